import type { Kit } from '../kit.js';
import { KITS } from '../registry.js';

export function GameTabs({ kit, onChange }: { kit: Kit; onChange: (kit: Kit) => void }) {
  return (
    <div class="tabs" role="group" aria-label="Game">
      {KITS.map((one) => (
        <button
          key={one.type}
          type="button"
          aria-pressed={one === kit}
          onClick={() => onChange(one)}
        >
          {one.words.name}
        </button>
      ))}
    </div>
  );
}
