"""Plays over the JSON lines of `outcry arena` and `outcry bot`."""

import contextlib
import json
import os
import sys
import traceback

from .to_json import to_json
from .turns import Choose, OnGameOver


def answer_lines(choose: Choose, on_game_over: OnGameOver | None = None) -> None:
    """Returns when standard input ends."""
    # Nothing that the bot prints may be taken for an answer, so the descriptor itself is moved.
    # That also catches C libraries, child processes, and earlier prints still in the buffer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout.flush()

    def write(line: object) -> None:
        print(to_json(line), file=answers, flush=True)

    if on_game_over:
        write({"want": "results"})
    with answers, contextlib.redirect_stdout(sys.stderr):
        # As bytes, which are UTF-8 whatever the locale says.
        for line in sys.stdin.buffer:
            turn = json.loads(line)
            try:
                if on_game_over and turn["game"]["status"] != "active":
                    on_game_over(turn["game"], turn["events"])
                    write({})
                else:
                    write(choose(turn["game"], turn["events"]))
            except Exception:
                write({"error": traceback.format_exc()})
