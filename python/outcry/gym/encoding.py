"""What the two games' encodings share."""

from collections.abc import Iterable, Sequence
from typing import Protocol, cast

from ..schema import Action, Event, Game, LegalBid, LegalSealedBid
from ..turns import seat_of

# The cards picked so far for a purchase, which takes a step for each.
Basket = tuple[str, ...]
# An action, or the basket that picking another card leads to.
Move = Action | Basket
# The named parts of an observation, in order.
Fields = dict[str, Sequence[float]]


class Encoding(Protocol):
    action_count: int

    def moves(self, game: Game, basket: Basket) -> dict[int, Move]:
        """The legal moves, by their numbers in the action space."""
        ...

    def fields(self, game: Game, events: Sequence[Event], basket: Basket) -> Fields: ...


def bids(legal: LegalBid | LegalSealedBid, first: int, count: int) -> dict[int, Move]:
    """Numbered from `first`: the lowest bid, and then each step above it."""
    amounts = range(legal["min"], legal["max"] + 1, legal["step"])[:count]
    return {
        number: cast(Action, {"type": legal["type"], "amount": amount})
        for number, amount in enumerate(amounts, first)
    }


def clockwise(game: Game) -> list[int]:
    """Every seat, starting with your own."""
    return [(seat_of(game) + step) % game["seats"] for step in range(game["seats"])]


def flags(places: Iterable[int], size: int) -> list[float]:
    values = [0.0] * size
    for place in places:
        values[place] = 1.0
    return values
