"""Waits for as long as it takes, and says so."""

import sys
import time
import urllib.request

from .client import Client, _TransientError
from .errors import RefusalError

_LONGEST_GAP_MINUTES = 60
# A 500 may be a bug, which no wait would mend.
_TRIES_AFTER_A_500 = 12


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


class Wait:
    """Says what the bot is waiting for, and says it again less and less often."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._start = time.monotonic()
        self._due_minutes = 1
        say(f"Waiting {what}.")

    def remind(self) -> None:
        minutes = int(time.monotonic() - self._start) // 60
        if minutes >= self._due_minutes:
            say(f"Still waiting {self._what}, after {minutes} min.")
            self._due_minutes = minutes + min(2 * minutes, _LONGEST_GAP_MINUTES)


class PatientClient(Client):
    """Outlasts any outage."""

    def __init__(self, client: Client) -> None:
        super().__init__(client.url, client.token, retries=sys.maxsize)
        self._outage: Wait | None = None
        self._bugs_in_a_row = 0

    def _try(self, request: urllib.request.Request) -> bytes:
        try:
            answer = super()._try(request)
        except _TransientError as failure:
            error = failure.error
            is_bug = isinstance(error, RefusalError) and error.code == "internal"
            self._bugs_in_a_row = self._bugs_in_a_row + 1 if is_bug else 0
            if self._bugs_in_a_row > _TRIES_AFTER_A_500:
                raise error from None
            if outage := self._outage:
                outage.remind()
            else:
                say(str(error))
                self._outage = Wait(f"for {self.url} to come back")
            raise
        if self._outage:
            say(f"{self.url} is back.")
        self._outage, self._bugs_in_a_row = None, 0
        return answer
