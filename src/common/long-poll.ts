/** Why a poll's signal aborts once it has waited for as long as was asked. */
export const TIME_IS_UP = 'time is up';

/** Whether its client or server has gone, or its token was revoked. It must be shown nothing later. */
export function isCutShort(until: AbortSignal | null): boolean {
  return until !== null && until.aborted && until.reason !== TIME_IS_UP;
}

/**
 * Reads, and reads again after each change, until the answer `isEnough` or `until` aborts.
 * It listens before it reads, so no change can slip between the two.
 */
export async function longPoll<T>(
  read: () => Promise<T>,
  isEnough: (answer: T) => boolean,
  listen: (changed: (known?: T) => void) => () => void,
  until: AbortSignal | null,
): Promise<T> {
  if (until === null) return read();

  const changes: (T | undefined)[] = [];
  let wake: (() => void) | undefined;
  const stop = listen((known) => {
    changes.push(known);
    wake?.();
  });
  until.addEventListener('abort', () => wake?.(), { once: true });
  try {
    let answer: T = await read();
    while (!isEnough(answer) && !until.aborted) {
      if (changes.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      else answer = changes.splice(0).at(-1) ?? (await read());
    }
    return answer;
  } finally {
    stop();
  }
}
