import type { ComponentChildren } from 'preact';
import { dollars } from '../../base/money.js';
import { counted, listed } from '../../base/words.js';
import type { Event, Schemas } from '../../client/index.js';
import type { Holding } from '../../engine/high-bid/types.js';
import { marketName } from '../../engine/high-bid/names.js';
import { tieNotes, unsoldNotes } from '../../engine/high-bid/words.js';
import type { Reader } from '../../engine/words.js';
import type { Recap } from '../kit.js';
import { Arriving, Passing, Payment } from '../table/travel.js';
import { isolated, readerOf, who } from '../words.js';
import { Dice, LotCards, PieceCard } from './cards.js';
import { cardName, pieceOf, type HighBid } from './catalogue.js';
import { holdingAfter, NOTHING, setsOnlyIn } from './holding.js';
import { setNames } from './wording.js';

type Draft = Omit<Recap, 'seq'>;

export function recaps(game: HighBid, events: Event[]): Recap[] {
  let holding = NOTHING;
  return events.flatMap((event, index) => {
    const before = holding;
    if (game.you) holding = holdingAfter(holding, game.you.seat, event);
    const draft = recapOf(game, readerOf(game, events, event.seq), event, events[index - 1]);
    if (!draft) return [];
    return { ...draft, seq: event.seq, notes: [...draft.notes, ...effects(game, before, holding)] };
  });
}

/** A roll or a reveal is always the event just before what it led to. */
function recapOf(
  game: HighBid,
  reader: Reader,
  { type, data }: Event,
  previous?: Event,
): Draft | null {
  const roll = previous?.type === 'diceRolled' ? previous.data : undefined;
  const reveal = previous?.type === 'sealedBidsRevealed' ? previous.data : undefined;
  switch (type) {
    case 'lotWon':
      return won(game, reader, data, reveal);
    case 'lotUnsold':
      return unsold(game, data);
    case 'cardSold':
      return roll ? rolled(game, reader, roll, data.price) : null;
    case 'lotOffered':
      return roll ? rolled(game, reader, roll, 0) : null;
    case 'cardsBought':
      return bought(game, reader, data);
    default:
      return null;
  }
}

function won(
  game: HighBid,
  reader: Reader,
  lot: Schemas['LotWon'],
  reveal?: Schemas['HighBidReveal'],
): Draft {
  const { seat, card, withBuyer, seller, paid } = lot;
  const you = game.you?.seat;
  const prize = `${cardName(game, card)}${withBuyer ? ' and a Buyer' : ''}`;
  const action =
    seller === null ? `won ${prize}` : `bought ${prize} from ${who(game, seller, 'you')}`;
  const ownBid = seat === you ? 0 : (reveal?.bids[you ?? -1] ?? 0);
  const bids = reveal ? [...reveal.bids.entries()] : [[seat, paid] as const];
  const shares = bids.map(([bidder, bid]) => ({
    seat: bidder,
    isBest: bidder === seat,
    amount: bid > 0 ? dollars(bid) : 'No bid',
  }));
  return {
    kind: 'auction',
    weight: seat === you || seller === you || ownBid > 0 ? 'own' : 'major',
    headline: `${reader.chooser(seat)} ${action} for ${dollars(paid)}.`,
    notes: [
      ...(reveal ? tieNotes(reveal, reader) : []),
      ...(ownBid > 0 ? [`Your bid of ${dollars(ownBid)} lost, and cost you nothing.`] : []),
    ],
    shares,
    picture: (
      <Outcome title={reveal ? 'The highest bid wins' : 'Sold'}>
        <Taken by={seat}>
          <LotCards game={game} card={card} withBuyer={withBuyer} />
        </Taken>
        <Payment later from={seat} to={seller} amount={paid} />
      </Outcome>
    ),
  };
}

function unsold(game: HighBid, lot: Schemas['LotUnsold']): Draft {
  return {
    kind: 'auction',
    weight: lot.trader === game.you?.seat ? 'own' : 'major',
    headline: `Nobody bid for ${cardName(game, lot.card)}.`,
    notes: unsoldNotes(lot, readerOf(game)),
    shares: [],
    picture: (
      <Outcome title="No bids">
        <LotCards game={game} card={lot.card} withBuyer={lot.withBuyer} />
      </Outcome>
    ),
  };
}

function rolled(game: HighBid, reader: Reader, roll: Schemas['HighBidRoll'], price: number): Draft {
  const { seat, card, market, bonus } = roll;
  const [seller, piece] = [reader.chooser(seat), cardName(game, card)];
  const isOwn = seat === game.you?.seat;
  const extra = bonus > 0 ? `, plus a ${dollars(bonus)} bonus` : '';
  const amount = price + bonus > 0 ? `+${dollars(price + bonus)}` : 'No sale';
  const why =
    market === 0
      ? 'On a 0 the bank does not buy, so the other players may bid.'
      : `The die chose ${marketName(market)}, which pays that share of its ${dollars(pieceOf(game, card).value)}.`;
  return {
    kind: 'sale',
    weight: isOwn ? 'own' : 'minor',
    headline:
      market === 0
        ? `${seller} rolled a 0 for ${piece}${bonus > 0 ? `, and got a ${dollars(bonus)} bonus` : ''}.`
        : `${seller} sold ${piece} for ${dollars(price)}${extra}.`,
    notes: isOwn || market === 0 ? [why] : [],
    shares: [{ seat, isBest: price + bonus > 0, amount }],
    picture: (
      <Outcome title={market === 0 ? 'The bank declines' : `Sold to ${marketName(market)}`}>
        <div class="lot-cards">
          <Arriving from={seat}>
            <PieceCard game={game} card={card} />
          </Arriving>
          <Dice roll={roll} />
        </div>
        <Payment later to={seat} amount={price + bonus} />
      </Outcome>
    ),
  };
}

function bought(
  game: HighBid,
  reader: Reader,
  { seat, market, cards, paid }: Schemas['CardsBought'],
): Draft {
  return {
    kind: 'purchase',
    weight: seat === game.you?.seat ? 'own' : 'minor',
    headline: `${reader.chooser(seat)} spent a Buyer and ${dollars(paid)} on ${counted(cards.length, 'piece')}.`,
    notes: [],
    shares: [{ seat, isBest: true, amount: `−${dollars(paid)}` }],
    picture: (
      <Outcome title={`Bought from ${marketName(market)}`}>
        <Taken by={seat}>
          <div class="lot-cards">
            {cards.map((card) => (
              <PieceCard key={card} game={game} card={card} />
            ))}
          </div>
        </Taken>
        <Payment later from={seat} amount={paid} />
      </Outcome>
    ),
  };
}

function Outcome({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="outcome hstack">
      {children}
      <h2>{title}</h2>
    </div>
  );
}

/** Cards that go to a seat, and stay on show for the rest of the recap. */
function Taken({ by, children }: { by: number; children: ComponentChildren }) {
  return (
    <div class="taken">
      {children}
      <Passing to={by}>{children}</Passing>
    </div>
  );
}

/** What an event did to the viewer's sets and cash. */
function effects(game: HighBid, before: Holding, after: Holding): string[] {
  if (before === after) return [];
  const [made, broken] = [setsOnlyIn(game, after, before), setsOnlyIn(game, before, after)];
  const gained = after.cards.filter((card) => !before.cards.includes(card));
  const progress = [...new Set(gained.map((card) => pieceOf(game, card).set))]
    .filter(({ id }) => !made.some((set) => set.id === id))
    .map((set) => {
      const held = after.cards.filter((card) => pieceOf(game, card).set === set).length;
      return `${held} of ${set.pieces.length} ${isolated(set.name)}`;
    });
  return [
    ...(made.length > 0 ? [`That completed ${setNames(made)}.`] : []),
    ...(broken.length > 0 ? [`That broke ${setNames(broken)}.`] : []),
    `You now have ${listed([...progress, dollars(after.cash)])}.`,
  ];
}
