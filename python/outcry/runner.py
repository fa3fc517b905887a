"""The command line of a bot."""

import argparse
import os
import secrets
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import cast, get_args

from .arena import answer_lines
from .client import Client
from .errors import OutcryError
from .schema import RulesetList
from .server import wait_in_queue
from .session import Session
from .turns import Choose, Level, OnGameOver
from .waiting import PatientClient

_DEFAULT_TYPE = "for-sale"
_MOST_SEATS = 100
_MOST_GAMES = 10**9


def run(choose: Choose, on_game_over: OnGameOver | None = None) -> None:
    """Plays `choose` for the arena or, given --against, --queue or --game, on a server."""
    parser = _parser()
    flags = parser.parse_args()
    if not (flags.against or flags.queue or flags.game):
        if len(sys.argv) > 1 or sys.stdin.isatty():
            parser.error("give --against, --queue or --game, or run this from `outcry arena`")
        answer_lines(choose, on_game_over)
        return
    if flags.game and (flags.type or flags.seats or flags.games):
        parser.error("--type, --seats and --games do nothing with --game")
    flags.type = flags.type or _DEFAULT_TYPE

    try:
        client = Client(flags.url)
        # A wrong URL should fail at once, not after the retries that outlast a restart.
        fewest = _fewest_seats(Client(client.url, client.token, retries=0), flags.type)
        if flags.sign_in:
            app = Path(sys.argv[0]).name
            _keep_token(client, lambda: client.sign_in(app))
        elif not client.token:
            _sign_up(client)
        client = PatientClient(client)
        game_ids = _games(client, flags, flags.seats or fewest)
        Session(client, choose, on_game_over).play(game_ids, waits_out_pauses=bool(flags.game))
    except OutcryError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="An Outcry bot. With no options, it plays for `outcry arena` or `outcry bot`.",
        epilog="It plays as the player of OUTCRY_TOKEN, or else as a new one.",
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--against", choices=get_args(Level), help="play built-in bots")
    source.add_argument("--queue", action="store_true", help="play whoever else is waiting")
    source.add_argument("--game", metavar="ID", help="play a game that you sit in, by id or link")
    parser.add_argument("--sign-in", action="store_true", help="have a player approve this bot")
    parser.add_argument("--url", help="by default OUTCRY_URL, or http://127.0.0.1:3000")
    parser.add_argument("--type", help=f"the game; by default, {_DEFAULT_TYPE}")
    parser.add_argument("--seats", type=_count_up_to(_MOST_SEATS), help="by default, the fewest")
    parser.add_argument("--games", type=_count_up_to(_MOST_GAMES), help="how many; by default, 1")
    return parser


def _count_up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not (text.isdecimal() and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from 1 to {most}")
        return int(text)

    return count


def _fewest_seats(client: Client, type: str) -> int:
    rulesets = cast(RulesetList, client.get("/v1/rulesets"))["items"]
    for ruleset in rulesets:
        if ruleset["type"] == type:
            return ruleset["seats"]["min"]
    known = ", ".join(sorted({ruleset["type"] for ruleset in rulesets}))
    raise OutcryError(f"This server has no game {type}: give a --type of {known}.")


def _sign_up(client: Client) -> None:
    name, code = f"py-{secrets.token_hex(4)}", os.environ.get("OUTCRY_SIGN_UP_CODE")
    if code:
        # A code cannot be used again, so the token that it buys is not thrown away.
        _keep_token(client, lambda: client.sign_up(name, code))
    else:
        client.sign_up(name)


def _keep_token(client: Client, get_token: Callable[[], None]) -> None:
    file = Path.home() / ".outcry" / f"py-{secrets.token_hex(4)}.token"
    try:
        file.parent.mkdir(mode=0o700, exist_ok=True)
        file.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise OutcryError(f"Set OUTCRY_TOKEN, as a new token cannot be kept: {error}") from None
    try:
        get_token()
    except (OutcryError, KeyboardInterrupt):
        file.unlink()
        raise
    file.write_text(f"{client.token}\n")
    print(f"To be this player again, set OUTCRY_TOKEN to what is in {file}", file=sys.stderr)


def _games(client: Client, flags: argparse.Namespace, seats: int) -> Iterator[str]:
    if flags.game:
        yield flags.game.strip().split("/games/")[-1].split("/")[0]
        return
    for _ in range(flags.games or 1):
        if flags.queue:
            yield wait_in_queue(client, flags.type, seats)
        else:
            table = {"type": flags.type, "seats": seats, "bots": [flags.against] * (seats - 1)}
            yield cast(str, client.post("/v1/games", table)["id"])
