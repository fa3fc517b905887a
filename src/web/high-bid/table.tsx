import { holderOf, type Dealt, type TableProps } from '../kit.js';
import { Felt } from '../table/felt.js';
import { statusInAuction, statusInSealedRound, type SeatStatus } from '../table/seats.js';
import type { HighBid } from './catalogue.js';
import { Collection, OwnSets } from './collection.js';
import { holdingAfter, NOTHING, ownHolding } from './holding.js';
import { Lot, LotReminder } from './lot.js';
import { Markets } from './markets.js';
import { Trade } from './trade.js';

export function Table(props: TableProps<HighBid>) {
  const { game, events, recap, latest } = props;
  const holder = holderOf(game);
  const { lot } = game.state;
  // The Game has no state for the moment of a recap.
  const holding =
    recap && holder
      ? events.reduce((held, event) => holdingAfter(held, holder.seat, event), NOTHING)
      : ownHolding(game);
  return (
    <>
      <Felt
        {...props}
        latest={
          <>
            {holder && <OwnSets game={game} holding={holding} />}
            {latest}
          </>
        }
        statusOf={(seat) => statusOf(game, seat)}
      >
        {lot ? <Lot game={game} lot={lot} /> : <Trade game={game} events={events} />}
      </Felt>
      <div class="stack">
        {lot && !recap && <LotReminder game={game} lot={lot} />}
        <Markets game={game} />
        {holder && <Collection game={game} holding={holding} />}
      </div>
    </>
  );
}

function statusOf(game: Dealt<HighBid>, seat: number): SeatStatus {
  const { phase, lot, trade, handSizes, buyers } = game.state;
  const detail = (
    <>
      <Count of="card" count={handSizes[seat]} /> <Count of="Buyer" count={buyers[seat]} />
    </>
  );
  if (phase === 'sealed') return { ...statusInSealedRound(game, seat), detail };
  if (lot?.seller === seat) return { text: 'Selling', tone: 'ready', detail };
  if (lot) return { ...statusInAuction(game, seat), detail };
  if (phase === 'finished') return { text: 'Finished', detail };
  return { text: trade?.seat === seat ? 'Trading' : 'Waiting', detail };
}

/** On a phone, a symbol stands for the noun. */
function Count({ of, count = 0 }: { of: 'card' | 'Buyer'; count: number | undefined }) {
  return (
    <span class={`count of-${of.toLowerCase()}s`}>
      {count} <span class="if-room">{count === 1 ? of : `${of}s`}</span>
    </span>
  );
}
