import type { Event, Game } from '../../client/index.js';
import type { Line } from '../../engine/words.js';
import type { Kit, Recap } from '../kit.js';
import { dateAndTime, readerOf, who } from '../words.js';
import { LastRecap } from './recap.js';
import { Variant } from './variant.js';
import { endingOf, winnersOf } from './verdict.js';

export interface HistoryLine extends Line {
  readonly seq: number;
  readonly at: string;
}

const MOVER_NOTES = new Map([
  ['timeout', ' (Time ran out.)'],
  ['forced', ' (No other move.)'],
]);

export function historyOf(kit: Kit, game: Game, events: Event[]): HistoryLine[] {
  const start = events.findIndex(({ type }) => type === 'gameStarted');
  return (start < 0 ? [] : events.slice(start)).flatMap((event) => {
    const line =
      event.type === 'gameFinished'
        ? { text: `${endingOf(kit, game, events)} ${winnersOf(game)}.`, opens: true }
        : lineOf(kit, event, game);
    if (!line) return [];
    const note = 'by' in event.data ? MOVER_NOTES.get(event.data.by) : '';
    return { ...line, text: line.text + (note ?? ''), seq: event.seq, at: event.at };
  });
}

/** The events that every game has, and through the kit, its own. */
function lineOf(kit: Kit, event: Event, game: Game): Line | null {
  const { type, data } = event;
  switch (type) {
    case 'controlChanged': {
      const phrases = {
        player: 'came back to the table',
        standIn: data.byAdmin
          ? 'got suspended, so a bot stood in'
          : 'missed three moves, so a bot stood in',
        resigned: 'resigned, and a bot took the seat',
      };
      return { text: `${who(game, data.seat)} ${phrases[data.control]}.` };
    }
    case 'deadlineExtended':
      return { text: 'The server was down, so the lost time was given back.' };
    case 'pauseProposed':
      return { text: `${who(game, data.seat)} proposed a pause until ${dateAndTime(data.until)}.` };
    case 'pauseAgreed':
      return { text: `${who(game, data.seat)} agreed to the pause.` };
    case 'pauseDeclined':
      return data.seat === null
        ? null
        : { text: `${who(game, data.seat)} called off the proposed pause.` };
    case 'gamePaused':
      return { text: `The clocks stopped until ${dateAndTime(data.until)}.` };
    case 'gameResumed':
      return {
        text: data.seat === null ? 'The pause ended.' : `${who(game, data.seat)} ended the pause.`,
      };
    default:
      return kit.words.event(event, readerOf(game));
  }
}

interface LatestProps {
  kit: Kit;
  game: Game;
  lines: HistoryLine[];
  recaps: Recap[];
}

/** At the foot of the table: the last recap, the last few sentences, and the rules in use. */
export function Latest({ kit, game, lines, recaps }: LatestProps) {
  return (
    <div class="lately one-column">
      <LastRecap recaps={recaps} goal={kit.words.goal} />
      <div class="latest" role="log" aria-label="Latest moves">
        {lines.slice(-3).map(({ seq, text }) => (
          <p key={seq}>{text}</p>
        ))}
      </div>
      <Variant kit={kit} game={game} />
    </div>
  );
}

/** The newest round first, and each round in order. */
export function History({
  lines,
  isNew,
}: {
  lines: HistoryLine[];
  isNew: (entry: HistoryLine) => boolean;
}) {
  const rounds: HistoryLine[][] = [];
  for (const entry of lines) {
    if (entry.opens) rounds.unshift([]);
    rounds[0]?.push(entry);
  }
  if (rounds.length === 0) return <p class="hint">Nothing has happened yet.</p>;
  return (
    <div class="history">
      {rounds.map((round) => (
        <ol key={round[0]?.seq}>
          {round.map((entry, index) => (
            <li key={entry.seq} class={isNew(entry) ? 'new' : ''} title={dateAndTime(entry.at)}>
              {index === round.findIndex(isNew) && <span class="badge">New</span>} {entry.text}
            </li>
          ))}
        </ol>
      ))}
    </div>
  );
}
