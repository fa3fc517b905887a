"""Calls to a server, repeated where that is safe."""

from __future__ import annotations

import http.client
import itertools
import json
import os
import random
import re
import string
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import cast

from .errors import OutcryError, RefusalError
from .to_json import to_json

Body = dict[str, object]

# Longer than any `wait`.
_TIMEOUT_SECONDS = 70
_LONGEST_PAUSE_SECONDS = 10
_EXPORTS_A_CALL = 100
# Here the idempotency key is the only way to a token whose answer was lost.
_SECRET_KEY_PATHS = ("v1/players", "v1/sign-in")
_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
_SLOW_DOWN_SECONDS = 5


def _print_code(code: str, link: str) -> None:
    print(f"To approve the code {code}, open {link}", file=sys.stderr, flush=True)


class Client:
    """One player on one server: by default, those of OUTCRY_URL and OUTCRY_TOKEN."""

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        retries: int = 12,
        retry_delay: float = 0.25,
    ) -> None:
        self.url = (url or os.environ.get("OUTCRY_URL") or "http://127.0.0.1:3000").strip()
        self.url = self.url.rstrip("/")
        if not re.match("https?://[^/]", self.url, re.IGNORECASE):
            raise OutcryError("The server's URL must begin with http:// or https://.")
        # A file or a paste adds line ends, spaces or a BOM.
        self.token = re.sub("[^!-~]", "", token or os.environ.get("OUTCRY_TOKEN", ""))
        self.retries = retries
        self.retry_delay = retry_delay
        # By body: the keys of the sign-ups and sign-ins that failed, for when one is called again.
        self._unfinished: dict[bytes | None, str] = {}

    def sign_up(self, name: str, code: str | None = None) -> None:
        """Becomes a new player. Keep `token`: the server does not."""
        body = {"name": name, "kind": "bot", **({"signUpCode": code} if code else {})}
        self.token = ""
        self.token = cast(str, self.post("/v1/players", body)["token"])

    def sign_in(
        self,
        app: str,
        scopes: Sequence[str] = ("play",),
        on_code: Callable[[str, str], object] = _print_code,
    ) -> None:
        """Becomes whichever player approves `app`, by OAuth's device flow. Keep `token`."""
        scope = scopes if isinstance(scopes, str) else " ".join(scopes)
        try:
            started = self._oauth("device", client_id=app, scope=scope)
        except _TransientError as failure:
            raise failure.error from None
        on_code(str(started["user_code"]), str(started["verification_uri_complete"]))
        interval = cast(int, started["interval"])
        end = time.monotonic() + cast(int, started["expires_in"])
        grant = {"grant_type": _DEVICE_GRANT, "device_code": str(started["device_code"])}
        while True:
            time.sleep(interval)
            try:
                self.token = str(self._oauth("token", client_id=app, **grant)["access_token"])
                return
            except _TransientError as failure:
                if time.monotonic() > end:
                    raise failure.error from None
            except RefusalError as refusal:
                if refusal.code == "slow_down":
                    interval += _SLOW_DOWN_SECONDS
                elif refusal.code != "authorization_pending":
                    raise

    def get(self, path: str) -> Body:
        return self.call("GET", path)

    def post(self, path: str, body: Mapping[str, object] | None = None) -> Body:
        return self.call("POST", path, body or {})

    def call(self, method: str, path: str, body: Mapping[str, object] | None = None) -> Body:
        """The answer's body. Every try of a POST has the same key, so it takes effect once."""
        return cast(Body, json.loads(self._send(method, path, body) or b"{}"))

    def exports(self, limit: int | None = None, **filters: str | bool | None) -> Iterator[Body]:
        """Finished games, by `type`, `player`, `since`, `rated`, `tournament` and `after`."""
        return itertools.islice(self._all_exports(filters), limit)

    def _all_exports(self, filters: Mapping[str, str | bool | None]) -> Iterator[Body]:
        query = {name: value for name, value in filters.items() if value is not None}
        # In parts, so that a lost connection costs only one part, which is retried as any call is.
        while True:
            path = f"/v1/exports?limit={_EXPORTS_A_CALL}&{urllib.parse.urlencode(query)}"
            lines = self._send("GET", path).splitlines()
            for line in lines:
                export = json.loads(line)
                query["after"] = export["game"]["id"]
                yield export
            if len(lines) < _EXPORTS_A_CALL:
                return

    def _oauth(self, endpoint: str, **form: str) -> Body:
        data = urllib.parse.urlencode(form).encode()
        return _object_in(self._try(urllib.request.Request(f"{self.url}/oauth/{endpoint}", data)))

    def _send(self, method: str, path: str, body: Mapping[str, object] | None = None) -> bytes:
        data = None if body is None else to_json(body).encode()
        # Without its slash, a path would change the name of the host that is sent the token.
        quoted = urllib.parse.quote(path.removeprefix("/"), safe=string.punctuation)
        request = urllib.request.Request(f"{self.url}/{quoted}", data, method=method)
        is_entering = method == "POST" and quoted in _SECRET_KEY_PATHS
        is_keyed = is_entering or (method == "POST" and bool(self.token))
        key = self._unfinished.pop(data, uuid.uuid4().hex) if is_entering else uuid.uuid4().hex
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        if is_keyed:
            request.add_unredirected_header("Idempotency-Key", key)
        if data is not None:
            request.add_header("Content-Type", "application/json")
        is_repeatable = is_keyed or method in ("GET", "PUT")

        failures = 0
        while True:
            try:
                return self._try(request)
            except _TransientError as failure:
                if failures == self.retries or not (is_repeatable or failure.had_no_effect):
                    if is_entering:
                        self._unfinished[data] = key
                    raise failure.error from None
                backoff = min(self.retry_delay * 2 ** min(failures, 30), _LONGEST_PAUSE_SECONDS)
                # Not the global generator, which a bot may have seeded.
                time.sleep(failure.retry_after + backoff * random.SystemRandom().uniform(0.5, 1))
                failures += 1

    def _try(self, request: urllib.request.Request) -> bytes:
        try:
            try:
                response = urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS)
            except urllib.error.HTTPError as refused:
                response = refused
            with response:
                status, text = response.status, response.read()
        except http.client.InvalidURL as error:
            raise OutcryError(f"{self.url} is not a server's URL: {error}") from None
        except (OSError, http.client.HTTPException) as error:
            cause = OutcryError(f"The server at {self.url} cannot be reached: {error}")
            raise _TransientError(cause) from error

        if status == 204 or (status < 400 and "json" in response.headers.get_content_type()):
            return bytes(text)
        problem = _object_in(text)
        foreign = f"The answer was HTTP {status}, and not from Outcry: check the URL and any proxy."
        if "error_description" in problem:
            problem = {"code": problem.get("error"), "detail": problem["error_description"]}
        refusal = RefusalError(
            str(problem.get("code", "unexpected_response")), str(problem.get("detail", foreign))
        )
        if status != 429 and status < 500:
            raise refusal
        retry_after = response.headers.get("Retry-After", "")
        seconds = int(retry_after) if retry_after.isdecimal() else 0
        raise _TransientError(refusal, seconds, had_no_effect=status == 429)


class _TransientError(Exception):
    def __init__(self, error: OutcryError, retry_after: int = 0, had_no_effect: bool = False):
        self.error = error
        self.retry_after = retry_after
        self.had_no_effect = had_no_effect


def _object_in(text: bytes) -> Body:
    try:
        parsed: object = json.loads(text)
    except ValueError:
        return {}
    return parsed if isinstance(parsed, dict) else {}
