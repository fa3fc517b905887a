import { useEffect } from 'preact/hooks';
import { isProblem, type Outcry } from '../../client/index.js';
import { useSession } from '../session.js';
import { usePollCount } from '../ui/hooks.js';
import { useLoad } from '../ui/requests.js';

const REFRESH_MS = 30_000;

/** Keeps up with what members and other admins do, which may be to end this admin's role. */
export function useAdminLoad<Value>(load: (api: Outcry) => Promise<Value>, inputs: unknown[] = []) {
  const { reloadAccount } = useSession();
  const loaded = useLoad(load, [...inputs, usePollCount(REFRESH_MS)]);
  useEffect(() => {
    if (isProblem(loaded.error, 'forbidden', 'unauthenticated', 'suspended')) reloadAccount();
  }, [loaded.error]);
  return loaded;
}
