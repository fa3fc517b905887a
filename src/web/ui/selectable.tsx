import type { ComponentChildren } from 'preact';

interface Props {
  picked: boolean;
  onPick: () => void;
  unavailable?: boolean;
  children: ComponentChildren;
}

/** A card that can be selected. Selecting it makes no move. */
export function Selectable({ picked, onPick, unavailable = false, children }: Props) {
  return (
    <button
      type="button"
      class="pick"
      aria-pressed={picked}
      disabled={unavailable}
      onClick={onPick}
    >
      {children}
    </button>
  );
}
