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

/** A counter that rises every `ms` while the page is visible, and when it becomes visible. */
export function useBeat(ms: number): number {
  const [beats, setBeats] = useState(0);
  const beat = () => {
    if (!document.hidden) setBeats((count) => count + 1);
  };
  useListener(document, 'visibilitychange', beat);
  useEffect(() => {
    const timer = setInterval(beat, ms);
    return () => clearInterval(timer);
  }, [ms]);
  return beats;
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
