"""What a bot is called with, and how it reads that."""

from collections.abc import Callable

from .schema import Action, BotLevel, Event, Game, Legal

Level = BotLevel
Choose = Callable[[Game, list[Event]], Action]
OnGameOver = Callable[[Game, list[Event]], object]


def seat_of(game: Game) -> int:
    """The seat that a Game is shown to."""
    if game["you"] is None:
        raise ValueError("This Game is a spectator's.")
    return game["you"]["seat"]


def legal_of(game: Game) -> list[Legal]:
    """What you may do now. Empty unless the game waits on you."""
    prompt = game["you"]["prompt"] if game["you"] else None
    return prompt["legal"] if prompt else []
