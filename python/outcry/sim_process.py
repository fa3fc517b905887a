"""Finds, starts and talks to `outcry sim`."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, cast

from .errors import OutcryError

Request = Mapping[str, object]
Answer = dict[str, object]

# In a clone, and in the npm package, this folder is python/outcry.
_BUILT_BESIDE = Path(__file__).resolve().parents[2] / "dist" / "cli" / "main.js"


def outcry_command() -> list[str]:
    if given := os.environ.get("OUTCRY_COMMAND", "").strip():
        return _words(given)
    if _BUILT_BESIDE.is_file():
        return ["node", str(_BUILT_BESIDE)]
    if found := shutil.which("outcry") or shutil.which("outcry", path="node_modules/.bin"):
        return [found]
    raise OutcryError(
        "The simulator needs the `outcry` command. Run `npm run build` in the clone that this "
        "package is in, or set OUTCRY_COMMAND to, say, `node /path/to/outcry/dist/cli/main.js`."
    )


def _words(command: str) -> list[str]:
    return [word.strip('"') for word in shlex.split(command, posix=os.name != "nt")]


class SimProcess:
    def __init__(self, command: Sequence[str] | None = None) -> None:
        command = _words(command) if isinstance(command, str) else command
        words = [*(command or outcry_command()), "sim"]
        try:
            # In a session of its own, so that Ctrl-C in a prompt or a notebook leaves it running.
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise OutcryError(f"Cannot run `{shlex.join(words)}`: {error}") from error
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(IO[bytes], self._process.stdout)
        self._lock = threading.Lock()
        self._owner = os.getpid()

    def exchange(self, requests: Sequence[Request]) -> list[Answer] | Answer:
        """The answers to a batch, or one error about the whole of it."""
        line = json.dumps(requests, separators=(",", ":")).encode() + b"\n"
        if os.getpid() != self._owner:
            raise OutcryError("A Simulator cannot be shared by processes: make one in each.")
        with self._lock:
            if self._input.closed:
                raise OutcryError("This Simulator is closed.")
            try:
                self._input.write(line)
                self._input.flush()
                answer = self._output.readline()
            except OSError:
                answer = b""
            except BaseException:
                # Its answer would be taken for that of the next request.
                self.close()
                raise
        if not answer.endswith(b"\n"):
            raise OutcryError(f"`outcry sim` exited with {self._process.wait()}.")
        return cast("list[Answer] | Answer", json.loads(answer))

    def close(self) -> None:
        if os.getpid() != self._owner:
            return
        self._process.kill()
        with contextlib.suppress(OSError):
            self._input.close()
        self._output.close()
        self._process.wait()
