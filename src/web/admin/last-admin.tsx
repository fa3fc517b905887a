import { useSession } from '../session.js';
import { Loading } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';

/** For an admin who is about to lose the role. Shows nothing if another can take over. */
export function LastAdminWarning() {
  const { server } = useSession();
  const { value: stats, error } = useLoad((api) => api.get('/v1/admin/stats'));
  if (!stats) return <Loading error={error} />;
  if (stats.admins - stats.suspendedAdmins > 1) return null;
  return (
    <p class="fault" role="alert">
      You are the only admin{stats.suspendedAdmins > 0 && ' who is not suspended'}. Make someone
      else an admin first, or the club will need{' '}
      {server?.hasAdminKey ? "the server's admin key" : 'a new admin key on the server'} to have one
      again.
    </p>
  );
}
