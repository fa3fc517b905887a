"""High Bid as numbers, for one catalogue. docs/bots/gymnasium.md has the tables."""

from collections.abc import Iterable, Sequence
from typing import Literal, cast

from ..schema import Action, Event, Game, HighBidSet, HighBidState, LegalBuy
from ..turns import legal_of, seat_of
from .encoding import Basket, Fields, Move, bids, clockwise, flags

MONEY = 20_000
BUYERS = 20
SALES = 3
MARKETS: Sequence[Literal["25", "50", "75", "100"]] = ("25", "50", "75", "100")

PLAIN = {"pass": 0, "done": 1, "callEnd": 2}
BUY = 3
FIRST_BID = 4
BIDS = 101
FIRST_SELL = FIRST_BID + BIDS


class HighBidEncoding:
    def __init__(self, catalogue: Sequence[HighBidSet]) -> None:
        cards = [f"{one['id']}-{n + 1}" for one in catalogue for n in range(len(one["pieces"]))]
        self._places = {card: place for place, card in enumerate(cards)}
        self._first_pick = FIRST_SELL + len(cards)
        self.action_count = self._first_pick + len(cards)

    def moves(self, game: Game, basket: Basket) -> dict[int, Move]:
        moves: dict[int, Move] = {}
        for legal in legal_of(game):
            if legal["type"] == "buy":
                moves |= self._purchases(legal, basket)
            elif basket:
                continue
            elif legal["type"] == "bid" or legal["type"] == "sealedBid":
                moves |= bids(legal, FIRST_BID, BIDS)
            elif legal["type"] == "sell":
                for card in legal["cards"]:
                    moves[FIRST_SELL + self._places[card]] = {"type": "sell", "card": card}
            elif legal["type"] == "pass" or legal["type"] == "done" or legal["type"] == "callEnd":
                moves[PLAIN[legal["type"]]] = cast(Action, {"type": legal["type"]})
        return moves

    def fields(self, game: Game, events: Sequence[Event], basket: Basket) -> Fields:
        state = cast(HighBidState, game["state"])
        seats = clockwise(game)
        lot, trade, mine = state["lot"], state["trade"], state["mine"]
        assert mine is not None
        cash, hands = _count(game["seats"], events)
        hands[seat_of(game)] = set(mine["cards"])
        return {
            "phase": [state["phase"] == phase for phase in ("auction", "sealed", "trade")],
            "lots_left": [state["lotsLeft"] / len(self._places)],
            "buyers_left": [state["buyersLeft"] / BUYERS],
            "sales_left": [trade["salesLeft"] / SALES if trade else 0],
            "call_value": [mine["callValue"] / MONEY],
            "score": [mine["score"] / MONEY],
            "opener": [seat == state["opener"] for seat in seats],
            "seller": [lot is not None and seat == lot["seller"] for seat in seats],
            "bids": [state["bids"][seat] / MONEY for seat in seats],
            "passed": [state["passed"][seat] for seat in seats],
            "cash": [cash[seat] / MONEY for seat in seats],
            "buyers": [state["buyers"][seat] / BUYERS for seat in seats],
            "hand_sizes": [state["handSizes"][seat] / len(self._places) for seat in seats],
            "lot": self._flags([[lot["card"]] if lot else []]),
            "cards": self._flags(hands[seat] for seat in seats),
            "markets": self._flags(state["markets"][market] for market in MARKETS),
            "basket": self._flags([basket]),
        }

    def _purchases(self, legal: LegalBuy, basket: Basket) -> dict[int, Move]:
        moves: dict[int, Move] = {}
        for market in legal["markets"]:
            prices = {offer["card"]: offer["price"] for offer in market["offers"]}
            if any(card not in prices for card in basket):
                continue
            if basket:
                moves[BUY] = {"type": "buy", "market": market["market"], "cards": list(basket)}
            left = legal["budget"] - sum(prices[card] for card in basket)
            for card, price in prices.items():
                if len(basket) < legal["maxCards"] and card not in basket and price <= left:
                    moves[self._first_pick + self._places[card]] = (*basket, card)
        return moves

    def _flags(self, groups: Iterable[Iterable[str]]) -> list[float]:
        values: list[float] = []
        for cards in groups:
            values += flags((self._places[card] for card in cards), len(self._places))
        return values


def _count(seats: int, events: Sequence[Event]) -> tuple[list[int], list[set[str]]]:
    """Each seat's cash, and the cards that it has been seen to take and keep."""
    cash = [0] * seats
    hands: list[set[str]] = [set() for _ in range(seats)]
    for event in events:
        match event["type"]:
            case "dealt":
                cash = [event["data"]["cash"]] * seats
            case "lotWon":
                won = event["data"]
                cash[won["seat"]] -= won["paid"]
                hands[won["seat"]].add(won["card"])
                if won["seller"] is not None:
                    cash[won["seller"]] += won["paid"]
            case "lotUnsold":
                unsold = event["data"]
                if unsold["seller"] is not None:
                    hands[unsold["seller"]].add(unsold["card"])
            case "diceRolled":
                roll = event["data"]
                cash[roll["seat"]] += roll["bonus"]
                hands[roll["seat"]].discard(roll["card"])
            case "cardSold":
                cash[event["data"]["seat"]] += event["data"]["price"]
            case "cardsBought":
                bought = event["data"]
                cash[bought["seat"]] -= bought["paid"]
                hands[bought["seat"]].update(bought["cards"])
    return cash, hands
