import { useState } from 'preact/hooks';
import type { Player, TournamentSummary } from '../../client/index.js';
import { PlayerPicker } from '../players/player-picker.js';
import { Button } from '../ui/controls.js';
import { DialogButton } from '../ui/dialog.js';
import { useRefocus } from '../ui/focus.js';
import { nameInText } from '../words.js';

interface Props {
  tournament: TournamentSummary;
  save: (changes: { organiserId: string }) => Promise<unknown>;
}

/** For an organiser or an admin. */
export function HandOver(props: Props) {
  return (
    <DialogButton
      opener="Hand over"
      lead="Who is to run it from now on? Only they or an admin can hand it back."
    >
      {(close) => <Successor {...props} close={close} />}
    </DialogButton>
  );
}

function Successor({ tournament, save, close }: Props & { close: () => void }) {
  const [chosen, setChosen] = useState<Player>();
  useRefocus(chosen);
  return (
    <>
      {!chosen && (
        <PlayerPicker verb="Choose" withMe without={[tournament.organiser]} onPick={setChosen} />
      )}
      {chosen && (
        <p tabIndex={-1} data-refocus>
          <b>{nameInText(chosen)}</b> will be its organiser.
        </p>
      )}
      <div class="row">
        <button type="button" onClick={close}>
          Go back
        </button>
        {chosen && (
          <Button primary task={() => save({ organiserId: chosen.id }).finally(close)}>
            Hand it over
          </Button>
        )}
      </div>
    </>
  );
}
