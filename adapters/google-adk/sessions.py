"""Opens the session: in memory, or in SQLite with a clock around each write."""

from google.adk.events import Event
from google.adk.sessions import BaseSessionService, InMemorySessionService, Session
from google.adk.sessions.sqlite_session_service import SqliteSessionService

from tare_adapter import Job

APP = "tare"
USER = "user"
SESSION = "1"


class TimedSessions(SqliteSessionService):
    def __init__(self, job: Job) -> None:
        super().__init__(str(job.state_dir / "sessions.sqlite"))
        self._job = job

    async def append_event(self, session: Session, event: Event) -> Event:
        with self._job.saving():
            return await super().append_event(session, event)


async def open_session(job: Job) -> tuple[BaseSessionService, Session]:
    service = TimedSessions(job) if job.kind in ("approval", "crash") else InMemorySessionService()
    found = await service.get_session(app_name=APP, user_id=USER, session_id=SESSION)
    return service, found or await service.create_session(app_name=APP, user_id=USER, session_id=SESSION)
