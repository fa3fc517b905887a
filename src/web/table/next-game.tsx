import { useContext } from 'preact/hooks';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { titleOf } from '../terms.js';
import { WaitingElsewhere } from '../waiting.js';
import { namesInText } from '../words.js';
import { holdButtons } from './arming.js';
import { ArmedButton } from './move.js';

/** Leads to the most urgent of the other games that wait on the player, if there is one. */
export function NextGame() {
  const { me } = useSession();
  const { turns } = useContext(WaitingElsewhere);
  const [next] = turns;
  if (!next) return null;
  const people = next.players.filter(({ id, level }) => !level && id !== me?.id);
  const which = people.length > 0 ? `${titleOf(next)}, with ${namesInText(people)}` : titleOf(next);
  const open = () => {
    holdButtons();
    go(gameLink(next.id));
  };
  return (
    <div class="moves next-game">
      <ArmedButton primary effect={which} onPlay={open}>
        {turns.length > 1 ? `Next game (${turns.length} waiting)` : 'Next game (the last)'}
      </ArmedButton>
    </div>
  );
}
