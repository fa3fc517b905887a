import { listed } from '../../base/words.js';
import type { Game, Schemas } from '../../client/index.js';
import { serverNow } from '../clock.js';
import { useSession } from '../session.js';
import { Button, Confirm } from '../ui/controls.js';
import { onLocalClock } from '../ui/fields.js';
import { Sheet } from '../ui/sheet.js';
import { TextDialog } from '../ui/text-form.js';
import { dateAndTime, who } from '../words.js';
import type { GameProps } from './live.js';

const WEEK_MS = 7 * 24 * 3600_000;

/** What a form that proposes a pause asks. */
export const PAUSE_FORM = {
  field: { label: 'Until', name: 'until', kind: 'datetime-local' },
  initial: () => onLocalClock(serverNow() + WEEK_MS).replace(/\d\d$/, '00'),
  submit: 'Propose',
} as const;
export const PAUSE_TERMS =
  'The clocks stop once all the people at the table agree. Any of them can start them again.';

/** Whether the viewer may pause or resume the game. */
function mayPause({ you, players, status, turnSeconds, tournament }: Game): boolean {
  if (!you || status !== 'active' || turnSeconds === null || tournament) return false;
  return players[you.seat]?.control !== 'resigned';
}

/** Above the table: the pause that is in force, and the one that is proposed. */
export function PauseNotices({ game, live }: GameProps) {
  const { api } = useSession();
  const { id, you, pausedUntil, pauseProposal: proposal } = game;
  const resume = (until: string) =>
    api.post('/v1/games/{id}/resume', { path: { id }, query: { until } }).then(live.accept);
  const isAsked = you !== null && proposal?.awaiting.includes(you.seat) === true;
  return (
    <>
      {pausedUntil !== null && (
        <section class="callout entry wrapping wide pause" aria-label="Pause">
          <div>
            <b>Paused until {dateAndTime(pausedUntil)}</b>
            <small>No clock runs, and moves can still be made.</small>
          </div>
          {mayPause(game) && (
            <Confirm
              key={pausedUntil}
              warning="Every clock will run again, also for anyone who is away."
              task={() => resume(pausedUntil)}
            >
              End the pause
            </Confirm>
          )}
        </section>
      )}
      {proposal && (
        <section class="callout entry wrapping wide pause" aria-label="Proposed pause">
          <div>
            <b>
              {who(game, proposal.seat)} proposed a pause until {dateAndTime(proposal.until)}
            </b>
            <small>
              It begins once {listed(proposal.awaiting.map((seat) => who(game, seat, 'you')))}{' '}
              {proposal.awaiting.length > 1 || isAsked ? 'agree' : 'agrees'}.
            </small>
          </div>
          {mayPause(game) && (
            <PauseAnswers id={id} proposal={proposal} seat={you?.seat} onAnswer={live.accept} />
          )}
        </section>
      )}
    </>
  );
}

/** In the room's head. It takes the place of those notices where they would crowd out a move. */
export function PauseChip(props: GameProps) {
  const { pausedUntil, pauseProposal } = props.game;
  if (pausedUntil === null && !pauseProposal) return null;
  return (
    <Sheet class="badge pause-chip" opener={pauseProposal ? 'Pause?' : 'Paused'} title="Pause">
      <PauseNotices {...props} />
    </Sheet>
  );
}

interface AnswerProps {
  id: string;
  proposal: Schemas['PauseProposal'];
  /** The viewer's. */
  seat: number | undefined;
  onAnswer?: (game: Game) => void;
}

/** Each answer names the proposal that is on screen, so it cannot apply to another. */
export function PauseAnswers({ id, proposal, seat = -1, onAnswer }: AnswerProps) {
  const { api } = useSession();
  const path = { id };
  const shown = { until: proposal.until };
  const isAsked = proposal.awaiting.includes(seat);
  const agree = () => api.post('/v1/games/{id}/pause-proposal/agree', { path, body: shown });
  const decline = () => api.delete('/v1/games/{id}/pause-proposal', { path, query: shown });
  return (
    <div class="row">
      {/* It stays, or Refuse would slide under the finger that agreed. */}
      {proposal.seat !== seat && (
        <Button primary disabled={!isAsked} task={() => agree().then(onAnswer)}>
          {isAsked ? 'Agree' : 'Agreed'}
        </Button>
      )}
      <Button task={() => decline().then(onAnswer)}>
        {proposal.seat === seat ? 'Withdraw' : 'Refuse'}
      </Button>
    </div>
  );
}

export function ProposePause({ game, live }: GameProps) {
  const { api } = useSession();
  async function propose(until: string) {
    const body = { until: new Date(until).toISOString() };
    live.accept(await api.post('/v1/games/{id}/pause', { path: { id: game.id }, body }));
  }
  if (!mayPause(game)) return null;
  return (
    <TextDialog
      opener="Propose a pause"
      lead={`Going away? ${PAUSE_TERMS}`}
      {...PAUSE_FORM}
      task={propose}
      onDone={() => scrollTo(0, 0)}
    />
  );
}
