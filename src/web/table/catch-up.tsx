import type { Game } from '../../client/index.js';
import type { Recap } from '../kit.js';
import { Sheet } from '../ui/sheet.js';
import type { HistoryLine } from './history-line.js';
import { digestOf } from './missed.js';
import { PastRecap } from './recap.js';

const TITLE = 'Since your last visit';
/** Older rounds are told in words alone. */
const MOST_PICTURED = 12;

interface Props {
  game: Game;
  lines: HistoryLine[];
  recaps: Recap[];
}

/** Under the cards: what the viewer missed, at a glance. It opens into the whole story. */
export function CatchUp({ game, lines, recaps }: Props) {
  const { sentences, isCut } = digestOf(lines, recaps);
  const opener = (
    <span>
      <b>{TITLE}:</b> {sentences.join(' ')} {isCut && <b>All {lines.length} events</b>}
    </span>
  );
  const pictured = recaps.slice(-MOST_PICTURED);
  return (
    <Sheet class="last-recap catch-up hstack" opener={opener} title={TITLE}>
      <ol class="story">
        {lines.map(({ seq, text, opens }) => {
          const recap = pictured.find((one) => one.seq === seq);
          return (
            <li key={seq} class={opens ? 'stack opens' : 'stack'}>
              {text}
              {recap && <PastRecap game={game} recap={recap} />}
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}
