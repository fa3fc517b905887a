import type { Schemas } from '../../client/index.js';
import { initialOf } from '../words.js';

const SEAT_HUES = [212, 14, 280, 44, 176, 330];

export function seatColour(seat: number) {
  return { '--seat-hue': SEAT_HUES[seat] };
}

export function Avatar({ player }: { player: Schemas['SeatedPlayer'] }) {
  return (
    <span class="avatar" style={seatColour(player.seat)} aria-hidden="true">
      {player.level ? (
        <svg viewBox="0 0 20 20">
          <path d="M9 2h2v3h4a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2h4zM6 8v3h2.5V8zM11.5 8v3H14V8zM7 13v1h6v-1z" />
        </svg>
      ) : (
        initialOf(player.name)
      )}
    </span>
  );
}
