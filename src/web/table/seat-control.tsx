import type { Game } from '../../client/index.js';
import { whyStoodIn } from '../../match/words/events.js';
import { ownControl } from '../kit.js';
import { Button, Confirm } from '../ui/controls.js';
import { holdButtons } from './arming.js';
import type { GameProps } from './live.js';

/** In the dock: that a bot has the player's seat, or that the player is the last one left. */
export function SeatControl({ game, live }: GameProps) {
  const { you } = game;
  const control = ownControl(game);
  if (control === 'resigned') return <p class="hint">You resigned. A bot is playing your seat.</p>;
  if (control === 'standIn') {
    const handover = live.events.findLast(
      ({ type, data }) => type === 'controlChanged' && data.seat === you?.seat,
    );
    const reclaim = () => {
      holdButtons();
      return live.send('reclaim');
    };
    return (
      <>
        <p class="hint">
          You {whyStoodIn(handover?.type === 'controlChanged' ? handover.data : {})}, so a bot is
          standing in.
        </p>
        <Button primary task={reclaim}>
          Take my seat back
        </Button>
      </>
    );
  }
  if (!you || !isLastLeft(game)) return null;
  return (
    <Confirm
      warning="The others have resigned. The game ends as it stands, and you take the win."
      task={() => live.send('finish')}
    >
      End the game and win
    </Confirm>
  );
}

function isLastLeft({ players, you }: Game): boolean {
  const others = players.filter(({ seat, level }) => seat !== you?.seat && !level);
  return others.length > 0 && others.every(({ control }) => control === 'resigned');
}
