# Generated from openapi.yaml, which describes every field, by `.ci/check-python --write`.
# Do not edit.

from __future__ import annotations

from typing import Literal, TypeAlias, TypedDict

from ._typing import Any, NotRequired


class BidAction(TypedDict):
    type: Literal["bid"]
    amount: int
    promptId: NotRequired[str]


class CallEndAction(TypedDict):
    type: Literal["callEnd"]
    promptId: NotRequired[str]


class DoneAction(TypedDict):
    type: Literal["done"]
    promptId: NotRequired[str]


class FieldError(TypedDict):
    field: str
    message: str


class PassAction(TypedDict):
    type: Literal["pass"]
    promptId: NotRequired[str]


class SealedBidAction(TypedDict):
    type: Literal["sealedBid"]
    amount: int
    promptId: NotRequired[str]


class SelectAction(TypedDict):
    type: Literal["select"]
    card: int
    promptId: NotRequired[str]


CardNames: TypeAlias = dict[str, str]


class Fairness(TypedDict):
    commitment: str
    seed: str | None
    chosenSeed: bool


class ForSaleOptions(TypedDict):
    edition: Literal["gryphon", "iello", "ravensburger"]
    refundRounding: Literal["down", "up"]


class Mine(TypedDict):
    cash: int
    properties: list[int]
    checks: list[int]
    selection: int | None


class Holding(TypedDict):
    cash: int
    properties: list[int]
    checks: list[int]


class GameText(TypedDict):
    stage: str
    position: list[str]
    legal: list[str]
    result: list[str]
    cards: CardNames
    howToPlay: str


class GameTournament(TypedDict):
    id: str
    round: int
    organiserId: str


HighBidCard: TypeAlias = str


HighBidMarket: TypeAlias = Literal[25, 50, 75, 100]


class Mine1(TypedDict):
    cash: int
    cards: list[HighBidCard]
    sealedBid: int | None
    callValue: int
    score: int


class LegalBid(TypedDict):
    type: Literal["bid"]
    min: int
    max: int
    step: int


class LegalCallEnd(TypedDict):
    type: Literal["callEnd"]


class LegalDone(TypedDict):
    type: Literal["done"]


class LegalPass(TypedDict):
    type: Literal["pass"]
    card: NotRequired[int]
    cost: NotRequired[int]


class LegalSealedBid(TypedDict):
    type: Literal["sealedBid"]
    min: int
    max: int
    step: int


class LegalSelect(TypedDict):
    type: Literal["select"]
    cards: list[int]


class LegalSell(TypedDict):
    type: Literal["sell"]
    cards: list[HighBidCard]


class PauseProposal(TypedDict):
    seat: int
    until: str
    awaiting: list[int]


QuietHours = TypedDict(
    "QuietHours",
    {
        "from": str,
        "to": str,
        "timeZone": str,
    },
)


class Reserve(TypedDict):
    seat: int
    seconds: int
    deadline: str | None


class SeatRange(TypedDict):
    min: int
    max: int


Status: TypeAlias = Literal["lobby", "active", "finished", "cancelled"]


class TurnClock(TypedDict):
    startedAt: str
    secondsPaused: int
    secondsGivenBack: int


Visibility: TypeAlias = Literal["public", "private"]


BotLevel: TypeAlias = Literal["random", "steady", "expert"]


class CardSold(TypedDict):
    seat: int
    card: HighBidCard
    market: HighBidMarket
    price: int


class ChecksOffered(TypedDict):
    checks: list[int]


Control: TypeAlias = Literal["player", "standIn", "resigned"]


class ControlChanged(TypedDict):
    seat: int
    control: Control
    byAdmin: NotRequired[Literal[True]]
    leftTournament: NotRequired[Literal[True]]


class DeadlineExtended(TypedDict):
    seconds: int


class Setup(TypedDict):
    seats: int
    cash: int
    removed: int


class ForSaleComponents(TypedDict):
    properties: list[int]
    checks: list[int]
    setups: list[Setup]
    bidStep: int
    bidMayMatch: bool


class Decks(TypedDict):
    properties: list[int]
    checks: list[int]
    removedProperties: list[int]
    removedChecks: list[int]


class ForSaleDealt(TypedDict):
    opener: int
    cash: int
    decks: NotRequired[Decks]


class ForSaleSale(TypedDict):
    seat: int
    card: int
    check: int


class GameCancelled(TypedDict):
    reason: Literal["creator", "expired", "admin"]


class GamePaused(TypedDict):
    until: str


class GameResumed(TypedDict):
    seat: int | None


class GameStarted(TypedDict):
    seats: int


MarketNames = TypedDict(
    "MarketNames",
    {
        "25": str,
        "50": str,
        "75": str,
        "100": str,
    },
)


class Lot(TypedDict):
    card: HighBidCard
    withBuyer: bool


class Decks1(TypedDict):
    lots: list[Lot]


class HighBidDealt(TypedDict):
    opener: int
    cash: int
    hands: NotRequired[list[list[HighBidCard] | None]]
    decks: NotRequired[Decks1]


class HighBidHolding(TypedDict):
    cash: int
    cards: list[HighBidCard]
    buyers: int


class HighBidLot(TypedDict):
    card: HighBidCard
    withBuyer: bool
    seller: int | None


HighBidMarketFace: TypeAlias = Literal[0, 25, 50, 75, 100]


HighBidMarkets = TypedDict(
    "HighBidMarkets",
    {
        "25": list[HighBidCard],
        "50": list[HighBidCard],
        "75": list[HighBidCard],
        "100": list[HighBidCard],
    },
)


class HighBidReveal(TypedDict):
    card: HighBidCard
    bids: list[int]
    winner: int | None


class HighBidRoll(TypedDict):
    seat: int
    card: HighBidCard
    market: HighBidMarketFace
    bonusDie: int
    bonus: int


class Piece(TypedDict):
    name: str
    value: int


class HighBidSet(TypedDict):
    id: str
    name: str
    value: int
    pieces: list[Piece]


class HighBidTrade(TypedDict):
    seat: int
    salesLeft: int
    offered: list[HighBidCard]
    bought: bool
    newLot: NotRequired[HighBidCard]


class InvitationDeclined(TypedDict):
    playerId: str


class InvitationWithdrawn(TypedDict):
    playerId: str


class LotOffered(TypedDict):
    card: HighBidCard
    withBuyer: bool
    seller: int | None


class LotUnsold(TypedDict):
    card: HighBidCard
    withBuyer: bool
    seller: int | None
    market: HighBidMarket | None
    trader: int


class LotWon(TypedDict):
    seat: int
    card: HighBidCard
    withBuyer: bool
    seller: int | None
    paid: int


class Order(TypedDict):
    auction: int
    max: int
    takeAtLeast: NotRequired[int]


class PauseAgreed(TypedDict):
    seat: int


class PauseDeclined(TypedDict):
    seat: int | None


class PauseProposed(TypedDict):
    seat: int
    until: str
    awaiting: list[int]


class PlayerInvited(TypedDict):
    playerId: str


class PlayerJoined(TypedDict):
    seat: int
    playerId: str
    entropy: str | None
    level: BotLevel | None


PlayerKind: TypeAlias = Literal["human", "bot"]


class PlayerLeft(TypedDict):
    seat: int
    playerId: str
    removed: NotRequired[Literal[True]]


class PropertiesOffered(TypedDict):
    cards: list[int]


class PropertiesSold(TypedDict):
    sales: list[ForSaleSale]


class PropertyTaken(TypedDict):
    seat: int
    card: int
    paid: int


class ReserveUsed(TypedDict):
    seat: int
    seconds: int


class SealedBidsRevealed(TypedDict):
    card: HighBidCard
    bids: list[int]
    winner: int | None


class SeatsDrawn(TypedDict):
    order: list[int]


class ForSaleBreakdown(TypedDict):
    checks: int


class HighBidOffer(TypedDict):
    card: HighBidCard
    price: int


Mover: TypeAlias = Literal["player", "forced", "timeout", "bot"]


UtcOffset = TypedDict(
    "UtcOffset",
    {
        "from": str,
        "seconds": int,
    },
)


class Versions(TypedDict):
    format: int
    rules: int
    chance: int


class HighBidScoredSet(TypedDict):
    id: str
    value: int
    wild: bool


class BuyAction(TypedDict):
    type: Literal["buy"]
    market: HighBidMarket
    cards: list[HighBidCard]
    promptId: NotRequired[str]


class SellAction(TypedDict):
    type: Literal["sell"]
    card: HighBidCard
    promptId: NotRequired[str]


class CardSoldEvent(TypedDict):
    seq: int
    at: str
    type: Literal["cardSold"]
    data: CardSold
    text: NotRequired[str | None]


class ChecksOfferedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["checksOffered"]
    data: ChecksOffered
    text: NotRequired[str | None]


class ControlChangedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["controlChanged"]
    data: ControlChanged
    text: NotRequired[str | None]


class DeadlineExtendedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["deadlineExtended"]
    data: DeadlineExtended
    text: NotRequired[str | None]


class DealtEvent(TypedDict):
    seq: int
    at: str
    type: Literal["dealt"]
    data: ForSaleDealt | HighBidDealt
    text: NotRequired[str | None]


class ForSaleState(TypedDict):
    phase: Literal["buying", "selling", "finished"]
    round: int
    rounds: int
    opener: int
    table: list[int]
    auction: int | None
    bids: list[int]
    highBidder: int | None
    passed: list[bool]
    lastReveal: list[ForSaleSale] | None
    mine: Mine | None
    holdings: list[Holding] | None


class GameCancelledEvent(TypedDict):
    seq: int
    at: str
    type: Literal["gameCancelled"]
    data: GameCancelled
    text: NotRequired[str | None]


class GamePausedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["gamePaused"]
    data: GamePaused
    text: NotRequired[str | None]


class GameResumedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["gameResumed"]
    data: GameResumed
    text: NotRequired[str | None]


class GameStartedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["gameStarted"]
    data: GameStarted
    text: NotRequired[str | None]


class HighBidOptions(TypedDict):
    catalogue: list[HighBidSet]
    buyerCards: int
    marketDie: list[HighBidMarketFace]
    holdNewLot: NotRequired[bool]
    rainbowDeal: NotRequired[bool]


class HighBidState(TypedDict):
    phase: Literal["auction", "sealed", "trade", "finished"]
    lotsLeft: int
    buyersLeft: int
    opener: int
    lot: HighBidLot | None
    auction: int | None
    bids: list[int]
    highBidder: int | None
    passed: list[bool]
    trade: HighBidTrade | None
    lastRoll: HighBidRoll | None
    lastReveal: HighBidReveal | None
    markets: HighBidMarkets
    handSizes: list[int]
    buyers: list[int]
    mine: Mine1 | None
    holdings: list[HighBidHolding] | None


class LotOfferedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["lotOffered"]
    data: LotOffered
    text: NotRequired[str | None]


class LotUnsoldEvent(TypedDict):
    seq: int
    at: str
    type: Literal["lotUnsold"]
    data: LotUnsold
    text: NotRequired[str | None]


class LotWonEvent(TypedDict):
    seq: int
    at: str
    type: Literal["lotWon"]
    data: LotWon
    text: NotRequired[str | None]


class PauseAgreedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["pauseAgreed"]
    data: PauseAgreed
    text: NotRequired[str | None]


class PauseDeclinedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["pauseDeclined"]
    data: PauseDeclined
    text: NotRequired[str | None]


class PauseProposedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["pauseProposed"]
    data: PauseProposed
    text: NotRequired[str | None]


class Player(TypedDict):
    id: str
    name: str
    kind: PlayerKind
    deleted: NotRequired[Literal[True]]


class PlayerInvitedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["playerInvited"]
    data: PlayerInvited
    player: NotRequired[Player]
    text: NotRequired[str | None]


class PlayerJoinedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["playerJoined"]
    data: PlayerJoined
    player: NotRequired[Player]
    text: NotRequired[str | None]


class PlayerLeftEvent(TypedDict):
    seq: int
    at: str
    type: Literal["playerLeft"]
    data: PlayerLeft
    player: NotRequired[Player]
    text: NotRequired[str | None]


class PropertiesOfferedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["propertiesOffered"]
    data: PropertiesOffered
    text: NotRequired[str | None]


class PropertiesSoldEvent(TypedDict):
    seq: int
    at: str
    type: Literal["propertiesSold"]
    data: PropertiesSold
    text: NotRequired[str | None]


class PropertyTakenEvent(TypedDict):
    seq: int
    at: str
    type: Literal["propertyTaken"]
    data: PropertyTaken
    text: NotRequired[str | None]


class ReserveUsedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["reserveUsed"]
    data: ReserveUsed
    text: NotRequired[str | None]


class SealedBidsRevealedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["sealedBidsRevealed"]
    data: SealedBidsRevealed
    text: NotRequired[str | None]


class SeatedPlayer(TypedDict):
    seat: int
    id: str
    name: str
    kind: PlayerKind
    deleted: NotRequired[Literal[True]]
    level: BotLevel | None
    control: Control


class SeatsDrawnEvent(TypedDict):
    seq: int
    at: str
    type: Literal["seatsDrawn"]
    data: SeatsDrawn
    text: NotRequired[str | None]


class BidPlaced(TypedDict):
    seat: int
    amount: int
    by: Mover


class CardsBought(TypedDict):
    seat: int
    market: HighBidMarket
    cards: list[HighBidCard]
    paid: int
    by: Mover


class DiceRolled(TypedDict):
    seat: int
    card: HighBidCard
    market: HighBidMarketFace
    bonusDie: int
    bonus: int
    by: Mover


class EndCalled(TypedDict):
    seat: int
    by: Mover


class ForSaleStanding(TypedDict):
    seat: int
    rank: int
    total: int
    cash: int
    breakdown: ForSaleBreakdown
    absent: NotRequired[bool]


class HighBidComponents(TypedDict):
    catalogue: list[HighBidSet]
    buyerCards: int
    marketDie: list[HighBidMarketFace]
    holdNewLot: NotRequired[bool]
    rainbowDeal: NotRequired[bool]
    cash: int
    handSize: int
    bidStep: int
    markets: list[HighBidMarket]
    marketNames: NotRequired[MarketNames]
    salesPerTrade: int
    cardsPerPurchase: int
    bonusFace: int
    bonus: int
    buyerValue: int
    callThreshold: int


class HighBidMarketOffers(TypedDict):
    market: HighBidMarket
    offers: list[HighBidOffer]


class Passed(TypedDict):
    seat: int
    by: Mover


class PropertySelected(TypedDict):
    seat: int
    card: NotRequired[int]
    by: Mover


class SealedBidPlaced(TypedDict):
    seat: int
    amount: NotRequired[int]
    by: Mover


class TradeEnded(TypedDict):
    seat: int
    by: Mover


class HighBidBreakdown(TypedDict):
    sets: list[HighBidScoredSet]
    wilds: list[HighBidCard]
    buyers: int


AnyBreakdown: TypeAlias = ForSaleBreakdown | HighBidBreakdown | dict[str, Any]


Action: TypeAlias = (
    BidAction
    | PassAction
    | SelectAction
    | SealedBidAction
    | SellAction
    | BuyAction
    | CallEndAction
    | DoneAction
)


AnyComponents: TypeAlias = ForSaleComponents | HighBidComponents | dict[str, Any]


AnyOptions: TypeAlias = ForSaleOptions | HighBidOptions | dict[str, Any]


class BidPlacedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["bidPlaced"]
    data: BidPlaced
    text: NotRequired[str | None]


class CardsBoughtEvent(TypedDict):
    seq: int
    at: str
    type: Literal["cardsBought"]
    data: CardsBought
    text: NotRequired[str | None]


class DiceRolledEvent(TypedDict):
    seq: int
    at: str
    type: Literal["diceRolled"]
    data: DiceRolled
    text: NotRequired[str | None]


class EndCalledEvent(TypedDict):
    seq: int
    at: str
    type: Literal["endCalled"]
    data: EndCalled
    text: NotRequired[str | None]


class ForSaleResult(TypedDict):
    winners: list[int]
    standings: list[ForSaleStanding]


class Invitation(TypedDict):
    player: Player
    status: str


class InvitationDeclinedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["invitationDeclined"]
    data: InvitationDeclined
    player: NotRequired[Player]
    text: NotRequired[str | None]


class InvitationWithdrawnEvent(TypedDict):
    seq: int
    at: str
    type: Literal["invitationWithdrawn"]
    data: InvitationWithdrawn
    player: NotRequired[Player]
    text: NotRequired[str | None]


class LegalBuy(TypedDict):
    type: Literal["buy"]
    maxCards: int
    budget: int
    markets: list[HighBidMarketOffers]


class PassedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["passed"]
    data: Passed
    text: NotRequired[str | None]


class PropertySelectedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["propertySelected"]
    data: PropertySelected
    text: NotRequired[str | None]


class SealedBidPlacedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["sealedBidPlaced"]
    data: SealedBidPlaced
    text: NotRequired[str | None]


class TradeEndedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["tradeEnded"]
    data: TradeEnded
    text: NotRequired[str | None]


class GameCreated(TypedDict):
    type: str
    seats: int
    options: AnyOptions
    visibility: Visibility
    turnSeconds: int | None
    autoplayForced: bool
    rated: bool
    rematchOf: str | None
    reservedFor: list[str] | None
    name: NotRequired[str]
    seating: NotRequired[str]
    reserveSeconds: NotRequired[int]
    quietHours: NotRequired[QuietHours]
    utcOffsets: NotRequired[list[UtcOffset]]
    tournament: NotRequired[GameTournament]
    hostId: NotRequired[str]
    commitment: str
    chosenSeed: bool
    seed: NotRequired[str]
    versions: Versions


class HighBidStanding(TypedDict):
    seat: int
    rank: int
    total: int
    cash: int
    breakdown: HighBidBreakdown
    absent: NotRequired[bool]


class Standing(TypedDict):
    seat: int
    rank: int
    total: int
    cash: int
    breakdown: AnyBreakdown
    absent: NotRequired[bool]


Legal: TypeAlias = (
    LegalBid
    | LegalPass
    | LegalSelect
    | LegalSealedBid
    | LegalSell
    | LegalBuy
    | LegalCallEnd
    | LegalDone
)


class Ruleset(TypedDict):
    type: str
    edition: str
    name: str
    seats: SeatRange
    components: AnyComponents
    defaultOptions: AnyOptions
    cards: CardNames
    howToPlay: str


class GameCreatedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["gameCreated"]
    data: GameCreated
    text: NotRequired[str | None]


class HighBidResult(TypedDict):
    winners: list[int]
    standings: list[HighBidStanding]


class Prompt(TypedDict):
    id: str
    legal: list[Legal]


class Result(TypedDict):
    winners: list[int]
    standings: list[Standing]


class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: str
    detail: str
    requestId: str
    errors: NotRequired[list[FieldError]]
    legal: NotRequired[list[Legal]]
    scope: NotRequired[str]
    retryAfter: NotRequired[int]


class RulesetList(TypedDict):
    items: list[Ruleset]
    nextCursor: str | None


class You(TypedDict):
    seat: int
    prompt: Prompt | None
    order: Order | None


class GameFinished(TypedDict):
    reason: str
    result: Result


class ForSaleGame(TypedDict):
    id: str
    type: Literal["for-sale"]
    status: Status
    seq: int
    seats: int
    players: list[SeatedPlayer]
    host: Player | None
    visibility: Visibility
    turnSeconds: int | None
    autoplayForced: bool
    rated: bool
    rematchOf: str | None
    reservedFor: list[str] | None
    name: str | None
    tournament: GameTournament | None
    invitations: list[Invitation]
    seating: str
    reserveSeconds: int
    quietHours: QuietHours | None
    pausedUntil: str | None
    pauseProposal: PauseProposal | None
    createdAt: str
    expiresAt: str | None
    waitingOn: list[int]
    deadline: str | None
    turnClock: TurnClock | None
    turnEndsAt: str | None
    reserves: list[Reserve] | None
    options: ForSaleOptions
    invite: str | None
    you: You | None
    state: ForSaleState | None
    result: ForSaleResult | None
    fairness: Fairness
    text: NotRequired[GameText]


class HighBidGame(TypedDict):
    id: str
    type: Literal["high-bid"]
    status: Status
    seq: int
    seats: int
    players: list[SeatedPlayer]
    host: Player | None
    visibility: Visibility
    turnSeconds: int | None
    autoplayForced: bool
    rated: bool
    rematchOf: str | None
    reservedFor: list[str] | None
    name: str | None
    tournament: GameTournament | None
    invitations: list[Invitation]
    seating: str
    reserveSeconds: int
    quietHours: QuietHours | None
    pausedUntil: str | None
    pauseProposal: PauseProposal | None
    createdAt: str
    expiresAt: str | None
    waitingOn: list[int]
    deadline: str | None
    turnClock: TurnClock | None
    turnEndsAt: str | None
    reserves: list[Reserve] | None
    options: HighBidOptions
    invite: str | None
    you: You | None
    state: HighBidState | None
    result: HighBidResult | None
    fairness: Fairness
    text: NotRequired[GameText]


class GameFinishedEvent(TypedDict):
    seq: int
    at: str
    type: Literal["gameFinished"]
    data: GameFinished
    text: NotRequired[str | None]


Game: TypeAlias = ForSaleGame | HighBidGame


Event: TypeAlias = (
    GameCreatedEvent
    | PlayerJoinedEvent
    | PlayerLeftEvent
    | PlayerInvitedEvent
    | InvitationDeclinedEvent
    | InvitationWithdrawnEvent
    | SeatsDrawnEvent
    | GameStartedEvent
    | ControlChangedEvent
    | DeadlineExtendedEvent
    | ReserveUsedEvent
    | PauseProposedEvent
    | PauseAgreedEvent
    | PauseDeclinedEvent
    | GamePausedEvent
    | GameResumedEvent
    | GameCancelledEvent
    | GameFinishedEvent
    | DealtEvent
    | PropertiesOfferedEvent
    | BidPlacedEvent
    | PassedEvent
    | PropertyTakenEvent
    | ChecksOfferedEvent
    | PropertySelectedEvent
    | PropertiesSoldEvent
    | LotOfferedEvent
    | SealedBidPlacedEvent
    | SealedBidsRevealedEvent
    | LotWonEvent
    | LotUnsoldEvent
    | DiceRolledEvent
    | CardSoldEvent
    | CardsBoughtEvent
    | TradeEndedEvent
    | EndCalledEvent
)


class EventList(TypedDict):
    items: list[Event]
    nextCursor: str | None
