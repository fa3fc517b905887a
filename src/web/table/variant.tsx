import type { Game } from '../../client/index.js';
import type { Kit } from '../kit.js';
import { listed } from '../words.js';

/** Which edition and rules this game is played by. */
export function Variant({ kit, game }: { kit: Kit; game: Pick<Game, 'options'> }) {
  const { facts, houseRules } = kit.variant(game);
  return (
    <p class="variant">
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
