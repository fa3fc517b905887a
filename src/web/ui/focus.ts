import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * When a change of `view` removes the focused control, moves the focus to the page's
 * `[data-refocus]`. That is never a button, so a key press meant for the old view does nothing.
 */
export function useRefocus(view: unknown): void {
  const shown = useRef(view);
  useLayoutEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    if (document.activeElement !== document.body) return;
    const target =
      document.querySelector<HTMLElement>('[data-refocus]') ?? document.querySelector('main');
    target?.focus({ preventScroll: true });
  }, [view]);
}
