import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas, Summary } from '../../client/index.js';
import { serverNow } from '../clock.js';
import { gameLink } from '../routes.js';
import { useSession } from '../session.js';
import { PAUSE_FORM, PAUSE_TERMS, PauseAnswers } from '../table/pause.js';
import { titleOf } from '../terms.js';
import { DialogButton } from '../ui/dialog.js';
import { Panel } from '../ui/layout.js';
import { TextForm } from '../ui/text-form.js';
import { dateAndTime, namesInText } from '../words.js';

interface Props {
  /** The player's unfinished games. */
  games: readonly Summary[];
}

/** The proposals that wait on the player, and their own that are open or were refused. */
export function PauseProposals({ games }: Props) {
  const myId = useSession().me?.id;
  const rows = games.flatMap((game) => {
    const { id, players, pauseProposal: proposal, pauseRefusal: refusal } = game;
    const seat = players.findIndex((one) => one.id === myId && one.control !== 'resigned');
    const names = (seats: number[]) =>
      namesInText(players.filter((one) => seats.includes(one.seat)));
    if (refusal?.seat === seat && Date.parse(refusal.until) > serverNow()) {
      const text = `${names([refusal.refusedBy])} refused your pause until ${dateAndTime(refusal.until)}.`;
      return <Row key={id} game={game} text={text} />;
    }
    if (!proposal || ![proposal.seat, ...proposal.awaiting].includes(seat)) return [];
    const pause = `a pause until ${dateAndTime(proposal.until)}`;
    const text =
      proposal.seat === seat
        ? `You asked ${names(proposal.awaiting)} for ${pause}.`
        : `${names([proposal.seat])} proposed ${pause}.`;
    return (
      <Row key={id} game={game} text={text}>
        <PauseAnswers id={id} proposal={proposal} seat={seat} />
      </Row>
    );
  });
  if (rows.length === 0) return null;
  return (
    <Panel title="Proposed pauses">
      <ul class="list">{rows}</ul>
    </Panel>
  );
}

export function AwayUntil({ games }: Props) {
  if (!games.some(({ status, turnSeconds }) => status === 'active' && turnSeconds)) return null;
  return (
    <DialogButton opener="Away until…" lead={`Propose a pause in all your games. ${PAUSE_TERMS}`}>
      {(close) => <AwayForm games={games} close={close} />}
    </DialogButton>
  );
}

function AwayForm({ games, close }: Props & { close: () => void }) {
  const { api } = useSession();
  const [report, setReport] = useState<Schemas['AwayReport']>();
  const propose = (until: string) =>
    api.post('/v1/me/away', { body: { until: new Date(until).toISOString() } }).then(setReport);
  if (!report) return <TextForm {...PAUSE_FORM} class="stack" task={propose} onCancel={close} />;
  // Those that were not paused come first, as they need the player's attention.
  const outcomes = report.games.toSorted((a, b) => Number(!a.reason) - Number(!b.reason));
  return (
    <>
      <ul class="list" tabIndex={-1} ref={focus}>
        {outcomes.map(({ gameId, outcome, until, reason }) => {
          const game = games.find(({ id }) => id === gameId);
          const text = until
            ? `${outcome === 'paused' ? 'Paused' : 'Proposed'} until ${dateAndTime(until)}.`
            : `Not paused. ${reason}`;
          return game && <Row key={gameId} game={game} text={text} />;
        })}
      </ul>
      <div class="row">
        <button onClick={close}>Done</button>
      </div>
    </>
  );
}

/** The button that had the focus is gone. */
function focus(list: HTMLElement | null): void {
  list?.focus();
}

function Row({
  game,
  text,
  children,
}: {
  game: Summary;
  text: string;
  children?: ComponentChildren;
}) {
  const myId = useSession().me?.id;
  return (
    <li class="entry wrapping">
      <div>
        <a href={gameLink(game.id)}>{titleOf(game)}</a>
        <small class="name">{namesInText(game.players.filter(({ id }) => id !== myId))}</small>
        {text}
      </div>
      {children}
    </li>
  );
}
