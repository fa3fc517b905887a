import { dollars } from '../../base/money.js';
import type { Schemas } from '../../client/index.js';
import { holderOf, type Dealt } from '../kit.js';
import { who } from '../words.js';
import { LotCards, progressOn } from './cards.js';
import { cardName, pieceOf, type HighBid } from './catalogue.js';
import { ownHolding } from './holding.js';
import { completionBy } from './wording.js';

interface Props {
  game: Dealt<HighBid>;
  lot: Schemas['HighBidLot'];
}

/** What is up for auction, what it would do for the viewer, and the bid to beat. */
export function Lot({ game, lot }: Props) {
  const { card, withBuyer, seller } = lot;
  const { name, set } = pieceOf(game, card);
  const { mine, highBidder, bids } = game.state;
  const seat = holderOf(game)?.seat ?? 0;
  const completion = seller !== seat && completionBy(game, ownHolding(game), lot);
  const sealedBid = mine?.sealedBid ?? null;
  return (
    <div class="lot hstack">
      <LotCards key={card} game={game} card={card} withBuyer={withBuyer} />
      <div class="one-column">
        <h2>
          <bdi>{name}</bdi>
          {withBuyer && ' and a Buyer'}
        </h2>
        <p>
          All {set.pieces.length} <bdi>{set.name}</bdi> score <b>{dollars(set.value)}</b>
        </p>
        {mine && (
          <p>
            {game.you ? 'You hold' : `${who(game, seat)} holds`} {progressOn(game, card)}
            {completion && <span class="gold">. {completion}</span>}
          </p>
        )}
        {seller !== null && <p class="name">Seller: {who(game, seller)}</p>}
        {highBidder === null ? (
          <p class="high-bid gold">
            {withBuyer ? 'Sealed bids' : 'Open auction: no bid yet'}
            {sealedBid !== null && `: ${dollars(sealedBid)} is in`}
          </p>
        ) : (
          <p class="high-bid hstack leading">
            <b class="chip">{dollars(bids[highBidder] ?? 0)}</b>
            <span class="name">{who(game, highBidder)}</span>
            <span>{highBidder === game.you?.seat ? 'lead' : 'leads'}</span>
          </p>
        )}
      </div>
    </div>
  );
}

/** On a phone, it lies under the table, and stays at the top once that is scrolled away. */
export function LotReminder({ game, lot: { card, withBuyer } }: Props) {
  const { highBidder, bids } = game.state;
  return (
    <p class="lot-reminder hstack leading" aria-hidden="true">
      <span>
        {cardName(game, card)}
        {withBuyer && ' and a Buyer'}
      </span>
      {highBidder !== null && <b class="chip">{dollars(bids[highBidder] ?? 0)}</b>}
    </p>
  );
}
