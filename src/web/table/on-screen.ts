import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useListener } from '../ui/hooks.js';

/** How long an element must stay in view to count as seen. */
export const DWELL_MS = 400;
const KEPT_IN_VIEW_MS = 5000;

/**
 * Reports which of a box's `selector` elements are on screen, when the page has been still for a
 * moment. Not those in a hidden page, scrolled out of view, or under the dock or a dialog.
 */
export function useOnScreen(
  box: RefObject<HTMLElement | null>,
  selector: string,
  inputs: unknown[],
  onShown: (elements: HTMLElement[]) => void,
): void {
  const timer = useRef<number>(undefined);
  const report = useRef(onShown);
  report.current = onShown;

  function look() {
    const elements = [...(box.current?.querySelectorAll<HTMLElement>(selector) ?? [])];
    const shown = document.hidden ? [] : elements.filter(isEndInView);
    if (shown.length > 0) report.current(shown);
  }
  function lookSoon() {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(look, DWELL_MS);
  }
  useListener(document, 'visibilitychange', lookSoon);
  useEffect(() => {
    lookSoon();
    // Captured, as `scroll` and a dialog's `close` do not bubble.
    const causes = ['scroll', 'resize', 'close'];
    for (const type of causes) addEventListener(type, lookSoon, true);
    // The box also moves when the table above it changes size.
    const layout = new ResizeObserver(lookSoon);
    layout.observe(document.body);
    return () => {
      for (const type of causes) removeEventListener(type, lookSoon, true);
      layout.disconnect();
      clearTimeout(timer.current);
    };
  }, inputs);
}

/** Holds an element in view while what loads above it pushes it down, until the user takes over. */
export function keepInView(element: HTMLElement): void {
  const layout = new ResizeObserver(() => element.scrollIntoView({ block: 'nearest' }));
  layout.observe(document.body);
  const release = () => layout.disconnect();
  const signal = AbortSignal.timeout(KEPT_IN_VIEW_MS);
  signal.addEventListener('abort', release);
  for (const type of ['pointerdown', 'wheel', 'keydown'])
    addEventListener(type, release, { signal });
}

function isEndInView(element: HTMLElement): boolean {
  const { left, width, bottom } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, bottom - 8));
}
