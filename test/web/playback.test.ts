import { afterEach, expect, it, vi } from 'vitest';
import { range } from '../../src/base/lists.js';
import { Playback } from '../../src/web/table/playback.js';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("skips a very long run of moves, but none of the player's own recaps", () => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  const playback = new Playback(vi.fn(), () => true);
  const recaps = range(1, 6).map((round) => ({
    seq: round * 30,
    weight: 'own',
    headline: `Round ${round}`,
    notes: [],
  }));
  for (const seq of range(29, 181)) {
    const soFar = recaps.filter((recap) => recap.seq <= seq);
    playback.add({ seq, status: 'active', you: null } as never, soFar as never);
  }

  const shown = [];
  while (vi.getTimerCount() > 0) {
    shown.push(playback.shown.recap);
    vi.advanceTimersToNextTimer();
  }
  expect(shown.filter(Boolean)).toEqual(recaps);
  expect(shown.length).toBeLessThan(90);
  expect(playback.shown.game.seq).toBe(181);
});
