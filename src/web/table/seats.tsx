import type { ComponentChild } from 'preact';
import { dollars } from '../../base/money.js';
import type { Game } from '../../client/index.js';
import type { AuctionGame, Dealt, Recap } from '../kit.js';
import { NameTag } from './name-tag.js';
import { Passing, Payment } from './travel.js';

export interface SeatStatus {
  readonly text: string;
  readonly tone?: 'leading' | 'bid' | 'out' | 'ready';
  readonly detail?: ComponentChild;
  readonly isWaitedOn?: boolean;
  /** What the seat has just pushed to the middle of the table. */
  readonly stake?: ComponentChild;
}

const CONTROL_NOTES = { player: null, standIn: 'Away: bot plays', resigned: 'Resigned' };

export function Seats({ game, statuses }: { game: Game; statuses: SeatStatus[] }) {
  return (
    <ol class={`seats of-${statuses.length}`} aria-label="Players">
      {statuses.map(({ text, tone = '', detail, isWaitedOn }, seat) => {
        const note = CONTROL_NOTES[game.players[seat]?.control ?? 'player'];
        return (
          <li
            key={seat}
            class={`seat stack ${tone}`}
            aria-current={isWaitedOn ?? game.waitingOn.includes(seat)}
          >
            <NameTag game={game} seat={seat} />
            <span class="chip" key={text}>
              {text}
            </span>
            {detail && <small class="detail">{detail}</small>}
            {note && <small>{note}</small>}
          </li>
        );
      })}
    </ol>
  );
}

export function statusInAuction({ state, waitingOn }: AuctionGame, seat: number): SeatStatus {
  const bid = state.bids[seat] ?? 0;
  if (state.passed[seat]) return { text: 'Passed', tone: 'out' };
  if (bid === 0) return { text: waitingOn.includes(seat) ? 'To bid' : 'In' };
  if (seat !== state.highBidder) return { text: dollars(bid), tone: 'bid' };
  const stake = <Payment key={`${seat} ${state.auction} ${bid}`} from={seat} amount={bid} />;
  return { text: dollars(bid), tone: 'leading', stake };
}

export function statusInSealedRound({ waitingOn }: Dealt, seat: number): SeatStatus {
  if (waitingOn.includes(seat)) return { text: 'Choosing' };
  const stake = (
    <Passing key={seat} from={seat}>
      <span class="card back" />
    </Passing>
  );
  return { text: '✓ Ready', tone: 'ready', stake };
}

export function statusInRecap({ shares }: Recap, seat: number): SeatStatus {
  const share = shares.find((one) => one.seat === seat);
  // A space keeps the seat's height.
  if (!share) return { text: '\u00a0', isWaitedOn: false };
  return { text: share.amount, tone: share.isBest ? 'leading' : 'bid', isWaitedOn: false };
}
