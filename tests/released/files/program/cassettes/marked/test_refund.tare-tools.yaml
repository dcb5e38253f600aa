interactions:
- request:
    body: '{"order": "A17"}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43291/refund
  response:
    body:
      string: '{"status": "A17 is refunded"}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
