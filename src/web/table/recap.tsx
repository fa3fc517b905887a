import type { ComponentChild } from 'preact';
import type { Game } from '../../client/index.js';
import type { Recap } from '../kit.js';
import { Sheet } from '../ui/sheet.js';
import { NameTag } from './name-tag.js';

export function RecapPicture({ recap: { title, picture } }: { recap: Recap }) {
  return (
    <div class="recap stack">
      <h2>{title}</h2>
      {picture}
    </div>
  );
}

export function RecapNotes({ recap: { notes } }: { recap: Recap }) {
  return notes.length > 0 ? <p class="notes">{notes.join(' ')}</p> : null;
}

/** Stays on the table, for a player who missed the recap: in a fast game, or a day later. */
export function LastRecap({ recaps, goal }: { recaps: Recap[]; goal: string }) {
  const recap = recaps.findLast(({ weight }) => weight !== 'minor');
  if (!recap) {
    return (
      <p class="last-recap hstack">
        <span>
          <b>Goal:</b> {goal}
        </span>
      </p>
    );
  }
  const opener = (
    <span>
      <b>Last {recap.kind}:</b> {recap.headline}
    </span>
  );
  return (
    <Sheet class="last-recap hstack" opener={opener} title={`Last ${recap.kind}`}>
      <div class="felt">
        <RecapPicture recap={recap} />
      </div>
      <p>
        <b>{recap.headline}</b>
      </p>
      <RecapNotes recap={recap} />
    </Sheet>
  );
}

/** One seat's part in a recap. */
interface Share {
  seat: number;
  /** What the seat paid, got or bid. */
  amount: string;
  isBest: boolean;
  card?: ComponentChild;
}

export function Shares({ game, shares }: { game: Game; shares: Share[] }) {
  return (
    <ol class={`shares cluster of-${shares.length}`}>
      {shares.map(({ seat, amount, isBest, card }, index) => (
        <li
          key={seat}
          class={`one-column ${isBest ? 'leading' : 'bid'} ${seat === game.you?.seat ? 'own' : ''}`}
          style={{ '--place': index }}
        >
          {card}
          <NameTag game={game} seat={seat} />
          <b class="chip">{amount}</b>
        </li>
      ))}
    </ol>
  );
}
