import type { Kit } from '../kit.js';

export function Cover({ kit }: { kit: Kit }) {
  return (
    <div class="cover felt" aria-hidden="true">
      {kit.Cover ? <kit.Cover /> : <b>{kit.words.name}</b>}
    </div>
  );
}
