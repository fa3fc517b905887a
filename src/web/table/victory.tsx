import { useEffect, useState } from 'preact/hooks';
import { range } from '../../base/lists.js';
import type { Game } from '../../client/index.js';
import { isStandInsPlace } from '../../match/words/verdict.js';
import { seenTo } from './seen.js';
import { playSound } from './sounds.js';

const CONFETTI = 36;

/** A cup for a viewer who won. The first time that they see it, it comes with confetti and a tune. */
export function Victory({ game }: { game: Game }) {
  const own = game.result?.standings.find(({ seat }) => seat === game.you?.seat);
  const hasWon = own?.rank === 1 && !isStandInsPlace(game, own);
  const [isNews] = useState(() => hasWon && seenTo(game.id) < game.seq);
  useEffect(() => {
    if (isNews) playSound('win');
  }, []);
  if (!hasWon) return null;
  return (
    <div class={isNews ? 'victory news' : 'victory'} aria-hidden="true">
      <svg viewBox="0 0 48 48">
        <path
          fill-rule="evenodd"
          d="M13 4h22v4h9v6c0 6-5 10-11 11-2 3-4 4-6 5v7h7v7H14v-7h7v-7c-2-1-4-2-6-5C9 24 4 20 4 14V8h9zM8 12v2c0 3 2 5 5 6v-8zm27 0v8c3-1 5-3 5-6v-2zM24 9l-2 5h-5l4 3-1 5 4-3 4 3-1-5 4-3h-5z"
        />
      </svg>
      {isNews && range(1, CONFETTI).map((piece) => <i key={piece} style={scatter(piece)} />)}
    </div>
  );
}

/** Multiples of odd numbers look random, and stay the same from one render to the next. */
function scatter(piece: number) {
  return {
    '--across': ((piece * 37) % 100) - 50,
    '--hue': (piece * 67) % 360,
    '--lag': (piece * 13) % 10,
  };
}
