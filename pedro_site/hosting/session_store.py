"""Django's sessions in the database, which also know when they are due for renewal."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    saved_at: datetime | None = None

    def _get_session_from_db(self) -> Any:
        if row := super()._get_session_from_db():  # type: ignore[misc]
            self.saved_at = row.expire_date - timedelta(seconds=self.get_session_cookie_age())
        return row
