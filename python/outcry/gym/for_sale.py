"""For Sale as numbers. The same for every edition. docs/bots/gymnasium.md has the tables."""

from collections.abc import Sequence
from typing import cast

from ..schema import Event, ForSaleState, Game
from ..turns import legal_of
from .encoding import Basket, Fields, Move, bids, clockwise, flags

# The most in any edition.
PROPERTIES = 30
CASH = 28_000
CHECK = 20_000
ALL_CHECKS = 150_000

PASS = 0
FIRST_BID = 1
BIDS = CASH // 1000
FIRST_SELECT = FIRST_BID + BIDS


class ForSaleEncoding:
    action_count = FIRST_SELECT + PROPERTIES

    def moves(self, game: Game, basket: Basket) -> dict[int, Move]:
        moves: dict[int, Move] = {}
        for legal in legal_of(game):
            if legal["type"] == "pass":
                moves[PASS] = {"type": "pass"}
            elif legal["type"] == "bid":
                moves |= bids(legal, FIRST_BID, BIDS)
            elif legal["type"] == "select":
                for card in legal["cards"]:
                    moves[FIRST_SELECT + card - 1] = {"type": "select", "card": card}
        return moves

    def fields(self, game: Game, events: Sequence[Event], basket: Basket) -> Fields:
        state = cast(ForSaleState, game["state"])
        seats = clockwise(game)
        count = _Count(game["seats"], events)
        is_buying = state["phase"] == "buying"
        table = [card / (PROPERTIES if is_buying else CHECK) for card in state["table"]]
        return {
            "selling": [not is_buying],
            "round": [state["round"] / state["rounds"]],
            "table": table + [0.0] * (len(seats) - len(table)),
            "bids": [state["bids"][seat] / CASH for seat in seats],
            "passed": [state["passed"][seat] for seat in seats],
            "cash": [count.cash[seat] / CASH for seat in seats],
            "checks": [count.checks[seat] / ALL_CHECKS for seat in seats],
            "properties": [flag for seat in seats for flag in flags(count.hands[seat], PROPERTIES)],
            "properties_seen": flags(count.properties_seen, PROPERTIES),
            "checks_seen": [count.checks_seen.count(k) / 2 for k in range(0, CHECK + 1, 1000)],
        }


class _Count:
    """What anyone can count from the public events. A property is its number less one."""

    def __init__(self, seats: int, events: Sequence[Event]) -> None:
        self.cash = [0] * seats
        self.checks = [0] * seats
        self.hands: list[set[int]] = [set() for _ in range(seats)]
        self.properties_seen: list[int] = []
        self.checks_seen: list[int] = []
        for event in events:
            match event["type"]:
                case "dealt":
                    self.cash = [event["data"]["cash"]] * seats
                case "propertiesOffered":
                    self.properties_seen += [card - 1 for card in event["data"]["cards"]]
                case "propertyTaken":
                    self.cash[event["data"]["seat"]] -= event["data"]["paid"]
                    self.hands[event["data"]["seat"]].add(event["data"]["card"] - 1)
                case "checksOffered":
                    self.checks_seen += event["data"]["checks"]
                case "propertiesSold":
                    for sale in event["data"]["sales"]:
                        self.checks[sale["seat"]] += sale["check"]
                        self.hands[sale["seat"]].remove(sale["card"] - 1)
