from smolagents import CodeAgent, OpenAIModel

import tare_adapter

job = tare_adapter.start()
model = OpenAIModel(job.model, api_base=job.base_url, api_key=job.api_key)
agent = CodeAgent([], model, additional_authorized_imports=["pathlib", "socket"], max_steps=1)
job.answer(str(agent.run(job.task)))
