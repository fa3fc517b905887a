import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

const TYPING_PAUSE_MS = 200;

type Events = WindowEventMap & DocumentEventMap;

export function useListener<Type extends keyof Events>(
  target: Window | Document,
  type: Type,
  listener: (event: Events[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (event: Event) => latest.current(event as Events[Type]);
    target.addEventListener(type, relay);
    return () => target.removeEventListener(type, relay);
  }, [target, type]);
}

/** A number to depend on, and a function that raises it. */
export function useCounter(): [number, () => void] {
  const [count, setCount] = useState(0);
  return [count, () => setCount((old) => old + 1)];
}

/** A counter that rises every `ms` while the page is visible, and when it becomes visible. */
export function usePollCount(ms: number): number {
  const [count, raise] = useCounter();
  const tick = () => document.hidden || raise();
  useListener(document, 'visibilitychange', tick);
  useEffect(() => {
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  }, [ms]);
  return count;
}

/** Calls `act` once `inputs` have stayed the same for `ms`. */
export function useTimeout(act: () => unknown, ms: number, inputs: unknown[]): void {
  useEffect(() => {
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** Passes on what was typed, trimmed, once the typing pauses. */
export function useTypingPause(typed: string, onPause: (text: string) => void): void {
  useTimeout(() => onPause(typed.trim()), TYPING_PAUSE_MS, [typed]);
}

/** A search field's text, kept in the history's entry so that Back returns to the same search. */
export function useKeptSearch() {
  const [name, setName] = useState(typeof history.state === 'string' ? history.state : '');
  const [typed, setTyped] = useState(name);
  useTypingPause(typed, (text) => {
    history.replaceState(text, '');
    setName(text);
  });
  return { typed, setTyped, name };
}
