"""One client of the openai SDK for all of a job's conversations."""

from functools import cache

from openai import NOT_GIVEN, OpenAI

from tare_adapter import Job


def client(job: Job) -> OpenAI:
    return _client(job.base_url, job.api_key, job.request_timeout_s)


@cache
def _client(base_url: str, api_key: str, timeout_s: float | None) -> OpenAI:
    return OpenAI(base_url=base_url, api_key=api_key, timeout=timeout_s or NOT_GIVEN)
