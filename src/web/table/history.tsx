import type { Event, Game } from '../../client/index.js';
import { narrator } from '../../match/words/events.js';
import { serverNow } from '../clock.js';
import type { Kit, Recap } from '../kit.js';
import { clockTime } from '../local-time.js';
import { dateAndTime } from '../words.js';
import { CatchUp } from './catch-up.js';
import { weightOf, type HistoryLine } from './history-line.js';
import { LastRecap } from './recap.js';
import { Variant } from './variant.js';

/** From the deal on. */
export function historyOf({ words }: Kit, game: Game, events: Event[]): HistoryLine[] {
  const start = events.findIndex(({ type }) => type === 'gameStarted');
  const lineOf = narrator({
    words,
    game,
    log: events,
    lastEvents: () => events,
    time: dateAndTime,
  });
  return (start < 0 ? [] : events.slice(start + 1)).flatMap((event) => {
    const line = lineOf(event);
    return line
      ? { ...line, seq: event.seq, at: event.at, weight: weightOf(game, event, events[event.seq]) }
      : [];
  });
}

interface LatestProps {
  kit: Kit;
  game: Game;
  lines: HistoryLine[];
  recaps: Recap[];
  /** Given while the viewer is catching up. */
  isMissed?: ((entry: { seq: number }) => boolean) | undefined;
}

/** At the foot of the table: what the viewer missed, or else the last recap and a few sentences. */
export function Latest({ kit, game, lines, recaps, isMissed = () => false }: LatestProps) {
  const missed = lines.filter(isMissed);
  return (
    <div class="lately one-column">
      {missed.length > 0 ? (
        <CatchUp game={game} lines={missed} recaps={recaps.filter(isMissed)} />
      ) : (
        <LastRecap game={game} recaps={recaps} goal={kit.words.goal} />
      )}
      <div class={missed.length > 0 ? 'unseen' : 'latest'} role="log" aria-label="Latest moves">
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
        <ol key={round[0]?.seq} data-began={round[0] && clockTime(round[0].at, serverNow())}>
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
