import { useEffect, useRef, useState } from 'preact/hooks';
import type { Outcry } from '../../client/index.js';
import { useSession } from '../session.js';
import { explain } from './explain.js';
import { toast } from './toasts.js';

/** A request that takes longer than this is worth a word. */
const SLOW_MS = 2500;

/** Loads again when `inputs` change or the server comes back, and shows the old value meanwhile. */
export function useLoad<Value>(
  load: (api: Outcry) => Promise<Value> | null,
  inputs: unknown[] = [],
) {
  const { api, offline } = useSession();
  const [loaded, setLoaded] = useState<{ value?: Value; error?: unknown }>({});
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let wanted = true;
    const request = load(api);
    if (!request) setLoaded({});
    void request?.then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded((old) => ({ ...old, error })),
    );
    return () => void (wanted = false);
  }, [...inputs, api, offline, reloads]);
  const loading = !loaded.value && loaded.error === undefined;
  return { ...loaded, loading, reload: () => setReloads((count) => count + 1) };
}

/** Runs one request at a time, so that a double click sends one. A failure is shown as a toast. */
export function useTask(onFailure: (error: unknown) => void = (error) => toast(explain(error))) {
  const [busy, setBusy] = useState(false);
  const [slow, setSlow] = useState(false);
  const running = useRef(false);

  function run(task: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    void task()
      .catch(onFailure)
      .finally(() => {
        running.current = false;
        clearTimeout(timer);
        setBusy(false);
        setSlow(false);
      });
  }
  return { busy, slow, run };
}
