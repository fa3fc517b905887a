import type { Event } from '../../client/index.js';
import type { Recap } from '../kit.js';
import type { HistoryLine } from './history-line.js';

/** About four lines on a phone, which is the room between the cards and the dock. */
const DIGEST_CHARACTERS = 150;

/**
 * The seq of the last move that a seat made by hand, or 0. A standing order's moves count as the
 * player's too, but share their time with the move that set them off.
 */
export function lastMoveBy(seat: number | undefined, events: readonly Event[]): number {
  const moves = events.filter(({ data }) => 'by' in data);
  const own = moves.findLast(
    ({ data, at }, index) =>
      'by' in data && data.by === 'player' && data.seat === seat && at !== moves[index - 1]?.at,
  );
  return own?.seq ?? 0;
}

/**
 * A few sentences, in order, for all that was missed. A finished round is its recap's headline. If
 * they do not all fit, the last timeout or stand-in comes first, then the viewer's own, then the latest.
 */
export function digestOf(
  lines: readonly HistoryLine[],
  recaps: readonly Recap[],
): { sentences: string[]; isCut: boolean } {
  const recappedTo = recaps.at(-1)?.seq ?? 0;
  // What a round opened with is on the table.
  const isNews = ({ seq, weight, opens }: HistoryLine) =>
    weight === 'own' || (seq > recappedTo && weight === 'plain' && !opens);
  const news = lines.filter(isNews);
  const all = [
    ...recaps.map(({ seq, headline, weight }) => ({ seq, text: headline, weight })),
    ...news,
  ].sort((a, b) => a.seq - b.seq);

  const latestFirst = all.toReversed();
  const wanted = [...news.filter(isOwn).slice(-1), ...latestFirst.filter(isOwn), ...latestFirst];
  const told = new Set<unknown>();
  let room = DIGEST_CHARACTERS;
  for (const entry of new Set(wanted)) {
    room -= entry.text.length;
    if (room < 0 && told.size > 0) break;
    told.add(entry);
  }
  const sentences = (told.size > 0 ? all.filter((entry) => told.has(entry)) : lines.slice(-1)).map(
    ({ text }) => text,
  );
  return { sentences, isCut: sentences.length < all.length };
}

function isOwn({ weight }: { weight: string }): boolean {
  return weight === 'own';
}
