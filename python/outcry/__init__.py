"""Write and train bots for Outcry. `outcry.gym` and `outcry.pettingzoo` have the environments."""

import importlib
from typing import TYPE_CHECKING

from .client import Client
from .errors import OutcryError, RefusalError
from .runner import run
from .schema import Action, Event, Game, Legal
from .server import play_game
from .simulator import Playout, SimGame, Simulator
from .turns import Choose, Level, legal_of, seat_of

if TYPE_CHECKING:
    from . import pettingzoo as pettingzoo
    from .batch import Batch as Batch
else:
    # Loaded when first used, so that a bot starts quickly and needs neither numpy nor PettingZoo.
    def __getattr__(name: str) -> object:
        if name == "Batch":
            return importlib.import_module(".batch", __name__).Batch
        if name == "pettingzoo":
            return importlib.import_module(".pettingzoo", __name__)
        raise AttributeError(f"module 'outcry' has no attribute {name!r}")


__all__ = [
    "Action",
    "Choose",
    "Client",
    "Event",
    "Game",
    "Legal",
    "Level",
    "OutcryError",
    "Playout",
    "RefusalError",
    "SimGame",
    "Simulator",
    "legal_of",
    "play_game",
    "run",
    "seat_of",
]
