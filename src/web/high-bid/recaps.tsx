import { dollars } from '../../base/money.js';
import { counted, listed } from '../../base/words.js';
import type { Event, Schemas } from '../../client/index.js';
import type { Holding } from '../../engine/high-bid/types.js';
import { marketName } from '../../engine/high-bid/names.js';
import { tieNotes, unsoldNotes } from '../../engine/high-bid/words.js';
import type { Recap } from '../kit.js';
import { Shares } from '../table/recap.js';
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
    const draft = recapOf(game, event, events[index - 1]);
    if (!draft) return [];
    return { ...draft, seq: event.seq, notes: [...draft.notes, ...effects(game, before, holding)] };
  });
}

/** A roll or a reveal is always the event just before what it led to. */
function recapOf(game: HighBid, { type, data }: Event, previous?: Event): Draft | null {
  const roll = previous?.type === 'diceRolled' ? previous.data : undefined;
  const reveal = previous?.type === 'sealedBidsRevealed' ? previous.data : undefined;
  switch (type) {
    case 'lotWon':
      return won(game, data, reveal);
    case 'lotUnsold':
      return unsold(game, data);
    case 'cardSold':
      return roll ? rolled(game, roll, data.price) : null;
    case 'lotOffered':
      return roll ? rolled(game, roll, 0) : null;
    case 'cardsBought':
      return bought(game, data);
    default:
      return null;
  }
}

function won(game: HighBid, lot: Schemas['LotWon'], reveal?: Schemas['HighBidReveal']): Draft {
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
    title: reveal ? 'The sealed bids' : 'Sold',
    headline: `${who(game, seat)} ${action} for ${dollars(paid)}.`,
    notes: [
      ...(reveal ? tieNotes(reveal, readerOf(game)) : []),
      ...(ownBid > 0 ? [`Your bid of ${dollars(ownBid)} lost, and cost you nothing.`] : []),
    ],
    picture: (
      <>
        <LotCards game={game} card={card} withBuyer={withBuyer} />
        <Shares game={game} shares={shares} />
      </>
    ),
  };
}

function unsold(game: HighBid, lot: Schemas['LotUnsold']): Draft {
  return {
    kind: 'auction',
    weight: lot.trader === game.you?.seat ? 'own' : 'major',
    title: 'No bids',
    headline: `Nobody bid for ${cardName(game, lot.card)}.`,
    notes: unsoldNotes(lot, readerOf(game)),
    picture: <LotCards game={game} card={lot.card} withBuyer={lot.withBuyer} />,
  };
}

function rolled(game: HighBid, roll: Schemas['HighBidRoll'], price: number): Draft {
  const { seat, card, market, bonus } = roll;
  const [seller, piece] = [who(game, seat), cardName(game, card)];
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
    title: market === 0 ? 'The bank declines' : `Sold to ${marketName(market)}`,
    headline:
      market === 0
        ? `${seller} rolled a 0 for ${piece}${bonus > 0 ? `, and got a ${dollars(bonus)} bonus` : ''}.`
        : `${seller} sold ${piece} for ${dollars(price)}${extra}.`,
    notes: isOwn || market === 0 ? [why] : [],
    picture: (
      <>
        <div class="lot-cards">
          <PieceCard game={game} card={card} /> <Dice roll={roll} />
        </div>
        <Shares game={game} shares={[{ seat, isBest: price + bonus > 0, amount }]} />
      </>
    ),
  };
}

function bought(game: HighBid, { seat, market, cards, paid }: Schemas['CardsBought']): Draft {
  return {
    kind: 'purchase',
    weight: seat === game.you?.seat ? 'own' : 'minor',
    title: `Bought from ${marketName(market)}`,
    headline: `${who(game, seat)} spent a Buyer and ${dollars(paid)} on ${counted(cards.length, 'piece')}.`,
    notes: [],
    picture: (
      <>
        <div class="lot-cards">
          {cards.map((card) => (
            <PieceCard key={card} game={game} card={card} />
          ))}
        </div>
        <Shares game={game} shares={[{ seat, isBest: true, amount: `−${dollars(paid)}` }]} />
      </>
    ),
  };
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
