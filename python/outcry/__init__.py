"""Write bots for Outcry. The environments are in `outcry.gym`, which needs gymnasium."""

from .client import Client
from .errors import OutcryError, RefusalError
from .runner import run
from .schema import Action, Event, Game, Legal
from .server import play_game
from .simulator import Playout, SimGame, Simulator
from .turns import Choose, Level, legal_of, seat_of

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
