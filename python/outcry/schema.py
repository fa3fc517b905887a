"""The parts of the API's JSON that a bot reads and writes. openapi.yaml describes every field."""

from collections.abc import Callable
from typing import Literal, TypedDict

GameType = Literal["for-sale", "high-bid"]
Level = Literal["random", "steady", "expert"]

FEWEST_SEATS = {"for-sale": 3, "high-bid": 2}


class Bid(TypedDict):
    type: Literal["bid", "sealedBid"]
    amount: int


class Select(TypedDict):
    type: Literal["select"]
    card: int


class Sell(TypedDict):
    type: Literal["sell"]
    card: str


class Buy(TypedDict):
    type: Literal["buy"]
    market: int
    cards: list[str]


class Plain(TypedDict):
    type: Literal["pass", "callEnd", "done"]


Action = Bid | Select | Sell | Buy | Plain


class LegalBid(TypedDict):
    type: Literal["bid", "sealedBid"]
    min: int
    max: int
    step: int


class LegalSelect(TypedDict):
    type: Literal["select"]
    cards: list[int]


class LegalSell(TypedDict):
    type: Literal["sell"]
    cards: list[str]


class Offer(TypedDict):
    card: str
    price: int


class MarketOffers(TypedDict):
    market: int
    offers: list[Offer]


class LegalBuy(TypedDict):
    type: Literal["buy"]
    maxCards: int
    budget: int
    markets: list[MarketOffers]


class _PassTerms(TypedDict, total=False):
    card: int
    cost: int


class LegalPlain(_PassTerms):
    type: Literal["pass", "callEnd", "done"]


Legal = LegalBid | LegalSelect | LegalSell | LegalBuy | LegalPlain


class Sale(TypedDict):
    seat: int
    card: int
    check: int


class EventData(TypedDict, total=False):
    """Each type of event has a few of these."""

    seat: int
    by: str
    cash: int
    amount: int
    paid: int
    price: int
    bonus: int
    card: int | str
    cards: list[int] | list[str]
    checks: list[int]
    sales: list[Sale]
    bids: list[int]
    seller: int | None
    market: int | None
    withBuyer: bool


class Event(TypedDict):
    seq: int
    type: str
    data: EventData


class _Auction(TypedDict):
    opener: int
    bids: list[int]
    highBidder: int | None
    passed: list[bool]


class ForSaleHolding(TypedDict):
    cash: int
    properties: list[int]
    checks: list[int]


class ForSaleState(_Auction):
    phase: Literal["buying", "selling", "finished"]
    round: int
    rounds: int
    table: list[int]
    lastReveal: list[Sale] | None
    mine: ForSaleHolding | None


class Lot(TypedDict):
    card: str
    withBuyer: bool
    seller: int | None


class Trade(TypedDict):
    seat: int
    salesLeft: int
    offered: list[str]
    bought: bool


class HighBidHolding(TypedDict):
    cash: int
    cards: list[str]
    callValue: int
    score: int


class HighBidState(_Auction):
    phase: Literal["auction", "sealed", "trade", "finished"]
    lotsLeft: int
    buyersLeft: int
    lot: Lot | None
    trade: Trade | None
    markets: dict[str, list[str]]
    handSizes: list[int]
    buyers: list[int]
    mine: HighBidHolding | None


class ForSaleOptions(TypedDict):
    edition: str
    refundRounding: Literal["down", "up"]


class Piece(TypedDict):
    name: str
    value: int


class PropertySet(TypedDict):
    id: str
    name: str
    value: int
    pieces: list[Piece]


class _TournamentRules(TypedDict, total=False):
    holdNewLot: bool
    rainbowDeal: bool


class HighBidOptions(_TournamentRules):
    catalogue: list[PropertySet]
    buyerCards: int
    marketDie: list[int]


class Prompt(TypedDict):
    id: str
    legal: list[Legal]


class You(TypedDict):
    seat: int
    prompt: Prompt | None


class Player(TypedDict):
    seat: int
    id: str
    name: str
    level: Level | None
    control: Literal["player", "standIn", "resigned"]


class Standing(TypedDict):
    seat: int
    rank: int
    total: int
    cash: int


class Result(TypedDict):
    winners: list[int]
    standings: list[Standing]


class _Game(TypedDict):
    id: str
    status: Literal["lobby", "active", "finished", "cancelled"]
    seq: int
    seats: int
    players: list[Player]
    waitingOn: list[int]
    deadline: str | None
    you: You | None
    result: Result | None


class ForSaleGame(_Game):
    type: Literal["for-sale"]
    options: ForSaleOptions
    state: ForSaleState


class HighBidGame(_Game):
    type: Literal["high-bid"]
    options: HighBidOptions
    state: HighBidState


# A game that has started, and so has a state.
Game = ForSaleGame | HighBidGame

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
