import type { ComponentChild } from 'preact';
import { dollars } from '../../base/money.js';
import type { AuctionGame, Dealt } from '../kit.js';
import { NameTag } from './name-tag.js';

export interface SeatStatus {
  readonly text: string;
  readonly tone?: 'leading' | 'bid' | 'out' | 'ready';
  readonly detail?: ComponentChild;
}

const CONTROL_NOTES = { player: null, standIn: 'Away: bot plays', resigned: 'Resigned' };

export function Seats({ game, statusOf }: { game: Dealt; statusOf: (seat: number) => SeatStatus }) {
  return (
    <ol class={`seats of-${game.players.length}`} aria-label="Players">
      {game.players.map(({ seat, control }) => {
        const { text, tone = '', detail } = statusOf(seat);
        const waitedOn = game.waitingOn.includes(seat);
        return (
          <li key={seat} class={`seat stack ${tone}`} aria-current={waitedOn}>
            <NameTag game={game} seat={seat} />
            <span class="chip" key={text}>
              {text}
            </span>
            {detail && <small>{detail}</small>}
            {CONTROL_NOTES[control] && <small>{CONTROL_NOTES[control]}</small>}
          </li>
        );
      })}
    </ol>
  );
}

export function statusInAuction({ state, waitingOn }: AuctionGame, seat: number): SeatStatus {
  const bid = state.bids[seat] ?? 0;
  if (state.passed[seat]) return { text: 'Passed', tone: 'out' };
  if (bid > 0) return { text: dollars(bid), tone: seat === state.highBidder ? 'leading' : 'bid' };
  return { text: waitingOn.includes(seat) ? 'To bid' : 'In' };
}

export function statusInSealedRound({ waitingOn }: Dealt, seat: number): SeatStatus {
  return waitingOn.includes(seat) ? { text: 'Choosing' } : { text: '✓ Ready', tone: 'ready' };
}
