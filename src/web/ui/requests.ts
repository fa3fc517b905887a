import { useEffect, useRef, useState } from 'preact/hooks';
import type { Outcry } from '../../client/index.js';
import { useSession } from '../session.js';
import { explain } from './explain.js';
import { useCounter } from './hooks.js';
import { toast } from './toasts.js';

/** After this long, the player is told that the request is still being tried. */
const SLOW_MS = 2500;

/** Loads again when `inputs` change or the server comes back, and shows the old value meanwhile. */
export function useLoad<Value>(
  load: (api: Outcry) => Promise<Value> | null,
  inputs: unknown[] = [],
) {
  const { api, offline } = useSession();
  const [loaded, setLoaded] = useState<{ value?: Value; error?: unknown }>({});
  const [reloads, reload] = useCounter();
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
  return { ...loaded, loading, reload };
}

/** Runs one request at a time, so that a double click sends one. A failure is shown as a toast. */
export function useTask(onFailure: (error: unknown) => void = (error) => toast(explain(error))) {
  const [state, setState] = useState<'idle' | 'busy' | 'slow'>('idle');
  const running = useRef(false);

  function run(task: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setState('busy');
    const timer = setTimeout(() => setState('slow'), SLOW_MS);
    void task()
      .catch(onFailure)
      .finally(() => {
        running.current = false;
        clearTimeout(timer);
        setState('idle');
      });
  }
  return { busy: state !== 'idle', slow: state === 'slow', run };
}
