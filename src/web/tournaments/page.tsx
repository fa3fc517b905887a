import { useState } from 'preact/hooks';
import { counted } from '../../base/words.js';
import type { Game, Tournament } from '../../client/index.js';
import { SignInLink, useReturnTo } from '../account/return-to.js';
import { HowToPlay } from '../home/game-options.js';
import { PlayerName } from '../players/player-name.js';
import { kitOf } from '../registry.js';
import { ReportTournament } from '../reports/report.js';
import { useSession } from '../session.js';
import { Variant } from '../table/variant.js';
import { termsOf } from '../terms.js';
import { useTitle } from '../title.js';
import { isDeadLink } from '../ui/explain.js';
import { useRefocus } from '../ui/focus.js';
import { Loading } from '../ui/layout.js';
import { Message, Page } from '../ui/page.js';
import { isolated, namesInText } from '../words.js';
import { hasLiveTables, isUnfinished, kindOf } from './describe.js';
import { Entrants } from './entrants.js';
import { LiveTables, OwnTables } from './live-tables.js';
import { useLiveTournament, type TournamentProps } from './live.js';
import { Organiser } from './organiser.js';
import { OwnEntry } from './own-entry.js';
import { Plan } from './plan.js';
import { Rounds, type RoundChoice } from './rounds.js';
import { SettingsForm } from './settings-form.js';
import { Standings } from './standings.js';
import './tournaments.css';

const WINNERS_NAMED = 3;

export function TournamentPage({ id, invite }: { id: string; invite: string | undefined }) {
  const { me } = useSession();
  const [chosen, choose] = useState<number>();
  const { tournament, error, accept } = useLiveTournament(id, invite, chosen);
  const [isEditing, setEditing] = useState(false);
  useReturnTo();
  useRefocus(isEditing);
  if (tournament && isEditing) {
    const close = (saved?: Tournament) => {
      if (saved) accept(saved);
      setEditing(false);
    };
    return (
      <Page heading="Edit the tournament">
        <SettingsForm editing={{ tournament, close }} />
      </Page>
    );
  }
  if (tournament)
    return (
      <Overview
        {...{ tournament, invite, accept }}
        round={{ chosen, choose }}
        onEdit={() => setEditing(true)}
      />
    );
  if (!isDeadLink(error)) return <Loading error={error} />;
  return (
    <Message heading="This tournament is private, or does not exist">
      To join, ask its organiser for the link. {!me && <SignInLink>Sign in</SignInLink>}
      {!me && ' if you are in it already.'}
    </Message>
  );
}

function Overview({
  round,
  onEdit,
  ...props
}: TournamentProps & { round: RoundChoice; onEdit: () => void }) {
  const { tournament } = props;
  const { me } = useSession();
  const { name, type, seats, organiser, startedAt, heldUp } = tournament;
  const kit = kitOf(type);
  // The cast is safe once there is a kit: the options are of its game.
  const options = tournament.options as Game['options'];
  const controls = organiser.id === me?.id && <Organiser {...props} onEdit={onEdit} />;
  useTitle(isolated(name));
  return (
    <div class="stack tournament">
      <section class="panel">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p role="status">
          <b>{progressOf(tournament)}</b>
        </p>
        {isUnfinished(tournament) && <Plan tournament={tournament} />}
        {tournament.endedEarly && (
          <p>
            It ended early, after {tournament.rounds.length} of{' '}
            {counted(tournament.roundCount, 'round')}, as too few players were left for a table.
          </p>
        )}
        <div class="hint">
          <p>
            {kindOf(tournament)}, at tables of {seats}. Organised by{' '}
            <PlayerName player={organiser} />.
          </p>
          <p>{termsOf(tournament)}</p>
          {isUnfinished(tournament) && (
            <p>
              Miss your first move in a game, and a bot stands in
              {tournament.reserveSeconds > 0 && ': no time bank covers it'}. Miss two games in a
              row, and you are withdrawn.
            </p>
          )}
        </div>
        {kit && <Variant kit={kit} game={{ options }} />}
        {heldUp && (
          <p class="callout">
            The organiser has as many games as the server allows. The next ones start as soon as
            there is room.
          </p>
        )}
        {(isUnfinished(tournament) || hasLiveTables(tournament)) && <OwnEntry {...props} />}
        {kit && <HowToPlay kit={kit} options={options} />}
        <ReportTournament {...props} />
      </section>
      {startedAt === null ? (
        <div class="pair">
          {controls}
          <Entrants {...props} />
        </div>
      ) : (
        <div class="pair">
          <div class="stack">
            <OwnTables {...props} />
            <Standings {...props} />
          </div>
          <div class="stack">
            <Rounds {...props} {...round} />
            <LiveTables {...props} />
            {controls}
          </div>
        </div>
      )}
    </div>
  );
}

function progressOf({ status, rounds, roundCount, standings }: Tournament): string {
  if (status === 'open') return 'Not started yet';
  if (status === 'cancelled') return 'Cancelled';
  const played = rounds.filter((round) => round.status === 'finished').length;
  if (status === 'running') return `${played} of ${counted(roundCount, 'round')} played`;
  const winners = standings.filter(({ rank, points }) => rank === 1 && points > 0);
  if (winners.length === 0) return 'Finished, with no winner';
  if (winners.length > WINNERS_NAMED) return `${winners.length} players shared first place`;
  const names = namesInText(winners.map(({ player }) => player));
  return `${names} ${winners.length > 1 ? 'shared first place' : 'won'}`;
}
