import { counted } from '../../base/words.js';
import type { Game } from '../../client/index.js';
import { hasAuctions, ownControl, type Dealt } from '../kit.js';
import { useRefocus } from '../ui/focus.js';
import { who } from '../words.js';
import { holdButtons } from './arming.js';
import { Deadline } from './deadline.js';
import { Decision } from './decision.js';
import type { GameProps } from './live.js';
import { NextGame } from './next-game.js';
import { StandingOrder } from './order.js';
import { recapMs } from './pacing.js';
import { RecapNotes } from './recap.js';
import { SeatControl } from './seat-control.js';

interface Props extends GameProps {
  game: Dealt;
  current: Game;
  hasRoomForTip: boolean;
}

/**
 * Whose turn it is, and the player's controls. On a phone it sticks to the bottom edge. A control is
 * offered only while what the table shows of it is still so in the `current` game.
 */
export function Dock({ kit, game, current, live, hasRoomForTip }: Props) {
  const { recap, playback } = live;
  const isBehind = game.seq < current.seq;
  const prompt = current.you?.prompt;
  const isMyTurn = prompt && prompt.id === game.you?.prompt?.id;
  const control = ownControl(current);
  useRefocus(`${isMyTurn ? prompt.id : ''} ${recap?.seq ?? isBehind} ${control ?? ''}`);
  function skip() {
    holdButtons();
    if (recap) playback.next();
    else playback.skip();
  }
  return (
    <section
      class={isMyTurn ? 'dock stack my-turn' : 'dock stack'}
      aria-label="Your move"
      tabIndex={-1}
      data-refocus
    >
      <header class="cluster">
        <h2 aria-live="polite">
          {recap?.headline ?? (isMyTurn ? 'Your turn' : whoseMove(game, isBehind))}
        </h2>
        {(isMyTurn || (!isBehind && !waitsOnBots(game))) && <Deadline game={current} />}
        {!recap && <b class="purse">{game.you ? kit.purse?.(game) : 'Watching'}</b>}
      </header>
      {recap && <RecapNotes recap={recap} />}
      {isMyTurn && (
        <Decision key={prompt.id} kit={kit} game={game} live={live} hasRoomForTip={hasRoomForTip} />
      )}
      {!prompt && !waitsOnBots(current) && <NextGame />}
      {hasAuctions(game) &&
        hasAuctions(current) &&
        current.state.auction === game.state.auction && (
          <StandingOrder
            key={`auction ${game.state.auction}`}
            kit={kit}
            game={current}
            live={live}
          />
        )}
      {isBehind && !isMyTurn && (
        <button
          key={`skip ${recap?.seq}`}
          type="button"
          class={recap ? 'skip timed' : 'skip'}
          style={recap && { '--ms': `${recapMs(recap)}ms` }}
          // The second half of a double click on a move would skip what the move brought.
          onClick={({ detail }) => detail < 2 && skip()}
        >
          {recap ? 'Continue' : 'Skip ahead'}
        </button>
      )}
      {current.status === 'active' && <SeatControl kit={kit} game={current} live={live} />}
    </section>
  );
}

function waitsOnBots({ waitingOn, players }: Game): boolean {
  return waitingOn.every((seat) => players[seat]?.level ?? players[seat]?.control !== 'player');
}

/** Says "Waiting for" only of a person who has yet to move: not of a bot, nor while catching up. */
function whoseMove(game: Game, isBehind: boolean): string {
  const [only, ...others] = game.waitingOn;
  const isMade = isBehind || waitsOnBots(game);
  if (only === undefined || others.length > 0) {
    const players = counted(game.waitingOn.length, 'player');
    return isMade ? `${players} to choose` : `Waiting for ${players}`;
  }
  if (!isMade) return `Waiting for ${who(game, only)}`;
  return only === game.you?.seat ? 'Playing your move' : `${who(game, only)} to play`;
}
