import { dollars } from '../../base/money.js';
import { counted } from '../../base/words.js';
import type { Schemas } from '../../client/index.js';
import type { Dealt, TableProps } from '../kit.js';
import { Felt } from '../table/felt.js';
import { statusInAuction, statusInSealedRound, type SeatStatus } from '../table/seats.js';
import { who } from '../words.js';
import { LotCards, progressOn } from './cards.js';
import { pieceOf, type HighBid } from './catalogue.js';
import { Collection } from './collection.js';
import { holdingAfter, NOTHING, ownHolding } from './holding.js';
import { Markets } from './markets.js';
import { Trade } from './trade.js';
import { completionBy } from './wording.js';

export function Table(props: TableProps<HighBid>) {
  const { game, events, recap } = props;
  const { you } = game;
  const { lot } = game.state;
  // The Game has no state for the moment of a recap.
  const holding =
    recap && you
      ? events.reduce((held, event) => holdingAfter(held, you.seat, event), NOTHING)
      : ownHolding(game);
  return (
    <>
      <Felt {...props} statusOf={(seat) => statusOf(game, seat)}>
        {lot ? <Lot game={game} lot={lot} /> : <Trade game={game} events={events} />}
      </Felt>
      <div class="pair">
        {you && <Collection game={game} holding={holding} />}
        <Markets game={game} />
      </div>
    </>
  );
}

function statusOf(game: Dealt<HighBid>, seat: number): SeatStatus {
  const { phase, lot, trade, handSizes, buyers } = game.state;
  const held = buyers[seat] ?? 0;
  const detail = counted(handSizes[seat] ?? 0, 'card') + `\n${counted(held, 'Buyer')}`;
  if (phase === 'sealed') return { ...statusInSealedRound(game, seat), detail };
  if (lot?.seller === seat) return { text: 'Selling', tone: 'ready', detail };
  if (lot) return { ...statusInAuction(game, seat), detail };
  if (phase === 'finished') return { text: 'Finished', detail };
  return { text: trade?.seat === seat ? 'Trading' : 'Waiting', detail };
}

function Lot({ game, lot }: { game: Dealt<HighBid>; lot: Schemas['HighBidLot'] }) {
  const { card, withBuyer, seller } = lot;
  const { set } = pieceOf(game, card);
  const { mine } = game.state;
  const completion = completionBy(game, ownHolding(game), lot);
  const sealedBid = mine?.sealedBid ?? null;
  return (
    <div class="lot hstack">
      <LotCards key={card} game={game} card={card} withBuyer={withBuyer} />
      <div class="one-column">
        <h2>{withBuyer ? 'Sealed bids' : 'Open auction'}</h2>
        {seller !== null && <p class="name">Seller: {who(game, seller)}</p>}
        <p>
          All {set.pieces.length} <bdi>{set.name}</bdi> score <b>{dollars(set.value)}</b>
        </p>
        {mine && <p>You hold {progressOn(game, card)}</p>}
        {mine && completion && seller !== game.you?.seat && <p class="gold">{completion}</p>}
        {sealedBid !== null && <p class="gold">Sealed: {dollars(sealedBid)}</p>}
      </div>
    </div>
  );
}
