import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { counted } from '../../base/words.js';
import { useSession } from '../session.js';
import { useLoad } from '../ui/requests.js';
import { adminLink } from './links.js';

export const OpenReportCount = createContext(0);

/** Loaded again with the account, so at each page and twice a minute. 0 for anyone but an admin. */
export function useOpenReportCount(): number {
  const { account } = useSession();
  const { value } = useLoad(
    (api) => (account?.admin ? api.get('/v1/admin/report-count') : null),
    [account],
  );
  return value?.openReports ?? 0;
}

/** For the bar on every page. */
export function AdminLink() {
  const count = useContext(OpenReportCount);
  if (count === 0) {
    return (
      <a class="admin-link" href={adminLink()}>
        Admin
      </a>
    );
  }
  return (
    <a
      class="admin-link"
      href={adminLink('reports')}
      aria-label={`Admin ${counted(count, 'open report')}`}
    >
      Admin <span class="badge">{count}</span>
    </a>
  );
}

/** For the home page. */
export function OpenReports() {
  const count = useContext(OpenReportCount);
  if (count === 0) return null;
  return (
    <p class="callout">
      <a href={adminLink('reports')}>{counted(count, 'open report')}</a>{' '}
      {count === 1 ? 'waits' : 'wait'} for an admin.
    </p>
  );
}
