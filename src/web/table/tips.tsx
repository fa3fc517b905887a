import { useState } from 'preact/hooks';
import type { Tip } from '../kit.js';
import { recall, remember } from '../storage.js';
import { useRefocus } from '../ui/focus.js';

/** The ids of the tips that this browser has shown, or null if the player wants no more. */
function tipsRead(): unknown[] | null {
  const stored = recall('tips');
  if (stored === false) return null;
  return Array.isArray(stored) ? (stored as unknown[]) : [];
}

export function wantsTips(): boolean {
  return tipsRead() !== null;
}

/** Turning them on shows every tip afresh. */
export function setTips(wanted: boolean): void {
  remember('tips', wanted && []);
}

/** The first of `tips` that is new to the player. It counts as read once they have moved. */
export function useTip(tips: Tip[]) {
  const [read, setRead] = useState(tipsRead);
  const shown = read && tips.find(({ id }) => !read.includes(id));
  useRefocus(read);

  function markRead() {
    const before = tipsRead();
    if (shown && before) remember('tips', [...before, shown.id]);
  }
  function dismiss() {
    setTips(false);
    setRead(null);
  }
  const tip = shown && (
    <div class="aside tip" role="note" aria-label="Tip">
      {shown.text}{' '}
      <button type="button" class="quiet" onClick={dismiss}>
        No more tips
      </button>
    </div>
  );
  return { tip, markRead };
}
