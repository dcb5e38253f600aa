name: review
task: Check the order, price it, and confirm it.
tools:
  - {name: look_up, description: Look something up., parameters: {properties: {what: {type: string}}}}
  - {name: confirm, description: Confirm the order.}
steps:
  - {id: order, tool: look_up, arguments: {what: order}, result: {units: 12 crates}, facts: 12 crates}
  - {id: price, tool: look_up, arguments: {what: price}, needs: order, result: {each: 7 euros}}
  - {id: done, tool: confirm, needs: price, result: {code: code KX-4}, facts: code KX-4}
facts:
  - {text: 84 euros, from: [12 crates, 7 euros]}
team:
  roles:
    - {name: planner, description: Plans., instructions: You plan the work.}
    - {name: clerk, description: Handles orders., instructions: You handle orders., tools: [look_up, confirm], steps: order}
    - {name: pricer, description: Finds prices., instructions: You find prices., tools: look_up, steps: price}
    - {name: writer, description: Writes., instructions: You write the answer.}
