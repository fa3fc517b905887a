import { counted } from '../../base/words.js';
import type { Schemas } from '../../client/index.js';
import { useSession } from '../session.js';
import { useTitle } from '../title.js';
import { Loading, Panel } from '../ui/layout.js';
import { dateAndTime } from '../words.js';
import { STATUSES } from './all-games.js';
import { adminLink } from './links.js';
import { useAdminLoad } from './loading.js';

export function Overview() {
  const { value: stats, error } = useAdminLoad((api) => api.get('/v1/admin/stats'));
  useTitle('Admin');
  return (
    <>
      <h1>Your club</h1>
      {(!stats || error !== undefined) && <Loading error={error} />}
      {stats && <Counts stats={stats} />}
    </>
  );
}

function Counts({ stats }: { stats: Schemas['Stats'] }) {
  const { server } = useSession();
  const { players, admins, suspended, games, openReports, failingChannels } = stats;
  return (
    <>
      <Panel title="People">
        <div class="counts">
          <a href={adminLink('members')}>
            <b>{players}</b> {players === 1 ? 'Member' : 'Members'}
            <small>
              {counted(admins, 'admin')}
              {suspended > 0 && `, ${suspended} suspended`}
            </small>
          </a>
          <a href={adminLink('reports')} class={openReports > 0 ? 'due' : ''}>
            <b>{openReports}</b> {openReports === 1 ? 'Open report' : 'Open reports'}
          </a>
        </div>
        {server?.signUp === 'invite' && (
          <a class="button primary" href={adminLink('sign-up')}>
            Let people in
          </a>
        )}
        {server?.signUp === 'open' && (
          <p class="hint">This server is open: anyone who knows its address can join.</p>
        )}
      </Panel>
      <Panel title="Games">
        <div class="counts">
          {STATUSES.map(([status, name]) => (
            <a key={status} href={adminLink('games', status)}>
              <b>{games[status]}</b> {name}
            </a>
          ))}
        </div>
      </Panel>
      <Panel title="Notices">
        {failingChannels === 0 ? (
          <p class="hint">No member's notices are failing.</p>
        ) : (
          <>
            <p class="fault">
              Notices are failing to reach {failingChannels}{' '}
              {failingChannels === 1 ? 'address' : 'addresses'}.
            </p>
            <p class="hint">
              Members can see why in their own settings. If every email fails, tell whoever runs the
              server.
            </p>
          </>
        )}
      </Panel>
      <Panel title="Backups">
        <Backups status={stats.backups} />
      </Panel>
    </>
  );
}

function Backups({ status }: { status: Schemas['Stats']['backups'] }) {
  if (!status) {
    return <p class="hint">This server makes none by itself. They are up to whoever runs it.</p>;
  }
  const { keep, last, failure } = status;
  return (
    <>
      {failure !== null && (
        <p class="fault">The latest backup failed. Tell whoever runs the server: {failure}</p>
      )}
      <p>
        {last ? `The last good one was made ${dateAndTime(last.at)}.` : 'None has been made yet.'}
      </p>
      <p class="hint">One is made each day, on the server. It keeps {counted(keep, 'backup')}.</p>
    </>
  );
}
