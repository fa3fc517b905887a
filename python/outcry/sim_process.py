"""Starts and talks to `outcry sim`."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import threading
import weakref
from collections.abc import Mapping, Sequence
from io import BufferedReader
from pathlib import Path
from typing import IO, cast

from .errors import OutcryError, RefusalError
from .to_json import to_json

Request = Mapping[str, object]
Answer = dict[str, object]

_BUNDLE = Path(__file__).parent / "bundle" / "sim.cjs"
# Well under the simulator's own limit.
_LONGEST_LIST = 10_000
_GO_ON = "Its games are gone: call reset, or start new ones."


class SimProcess:
    """It ends when it is closed, or nothing refers to it."""

    def __init__(self, command: Sequence[str] | None = None) -> None:
        words = _command_line(command or os.environ.get("OUTCRY_COMMAND", "").strip())
        try:
            # In a session of its own, so that Ctrl-C in a prompt or a notebook leaves it running.
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise OutcryError(f"Cannot run `{shlex.join(words)}`: {error}") from error
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(BufferedReader, self._process.stdout)
        self._lock = threading.Lock()
        self._owner = os.getpid()
        self._kill = weakref.finalize(self, _kill, self._process, self._owner)
        self._why_ended: str | None = None
        # The ids of games and batches that nothing refers to any more.
        self.forgotten: list[int] = []

    @property
    def is_usable(self) -> bool:
        return self._why_ended is None and os.getpid() == self._owner

    def require_usable(self) -> None:
        if not self.is_usable:
            raise OutcryError(self._why_ended or f"The parent process has this simulator. {_GO_ON}")

    def ask(self, op: str, **fields: object) -> Answer:
        return checked(self.send([request(op, **fields)]))[0]

    def send(self, requests: Sequence[Request]) -> list[Answer]:
        """It first frees what is forgotten. The answer to a request that fails has an `error`."""
        answers: list[Answer] = []
        for first in range(0, len(requests) or 1, _LONGEST_LIST):
            ids = [self.forgotten.pop() for _ in range(len(self.forgotten))]
            asked = [{"op": "free", "ids": ids}, *requests[first : first + _LONGEST_LIST]]
            answered, _ = self._exchange(asked)
            answers += answered[1:] if isinstance(answered, list) else checked([answered])
        return answers

    def ask_for_bytes(self, asked: Request) -> tuple[Answer, bytearray]:
        answer, data = self._exchange(asked)
        return checked([cast(Answer, answer)])[0], data

    def close(self, why: str = "This Simulator is closed.") -> None:
        self._why_ended = why
        self._kill()

    def _exchange(self, asked: object) -> tuple[list[Answer] | Answer, bytearray]:
        line = to_json(asked).encode() + b"\n"
        with self._lock:
            self.require_usable()
            try:
                self._input.write(line)
                self._input.flush()
                return self._read_answer()
            except (BrokenPipeError, EOFError):
                why = f"`outcry sim` exited with {self._process.wait()}."
                self.close(f"{why} {_GO_ON}")
                raise OutcryError(why) from None
            except BaseException:
                # Its answer would be taken for that of the next request.
                self.close(f"The simulator was interrupted. {_GO_ON}")
                raise

    def _read_answer(self) -> tuple[list[Answer] | Answer, bytearray]:
        line = self._output.readline()
        if not line.endswith(b"\n"):
            raise EOFError
        answer = json.loads(line.decode())
        data = bytearray(answer.get("bytes", 0) if isinstance(answer, dict) else 0)
        if self._output.readinto(data) < len(data):
            raise EOFError
        return answer, data


def request(op: str, **fields: object) -> Request:
    return {"op": op, **{name: value for name, value in fields.items() if value is not None}}


def checked(answers: list[Answer]) -> list[Answer]:
    for answer in answers:
        if error := cast("dict[str, str] | None", answer.get("error")):
            raise RefusalError(error["code"], error["detail"])
    return answers


def _command_line(outcry: Sequence[str]) -> list[str]:
    if isinstance(outcry, str):
        outcry = [word.strip('"') for word in shlex.split(outcry, posix=os.name != "nt")]
    if outcry:
        return [*outcry, "sim"]
    if not _BUNDLE.is_file():
        raise OutcryError("The simulator was not built: run `npm run build`, then install this.")
    if not (node := shutil.which("node")):
        raise OutcryError("The simulator needs Node, from https://nodejs.org, on the PATH.")
    # With more room for new objects, a batch's games are copied less often, and step faster.
    return [node, "--max-semi-space-size=64", str(_BUNDLE)]


def _kill(process: "subprocess.Popen[bytes]", owner: int) -> None:
    if os.getpid() == owner:
        # Leaving the block closes the pipes, and waits.
        with contextlib.suppress(OSError), process:
            process.kill()
