import { listed } from '../../base/words.js';
import type { Game } from '../../client/index.js';
import type { Kit } from '../kit.js';

/** Which edition and rules this game is played by. */
export function Variant({ kit, game }: { kit: Kit; game: Pick<Game, 'options'> }) {
  if (!kit.words.variant) return null;
  const { facts, houseRules } = kit.words.variant(game.options);
  return (
    <p class="variant wide">
      {facts.join(' · ')}
      {houseRules.length > 0 && (
        <>
          {' · '}
          <b>House rules:</b> {listed(houseRules)}
        </>
      )}
    </p>
  );
}
