import { itemAt, sum } from '../../base/lists.js';
import { wilsonInterval } from '../../base/statistics.js';
import { counted } from '../../base/words.js';
import type { Schemas } from '../../client/index.js';
import { rulesOf } from '../../engine/registry.js';
import { columns, percent, percentRange } from '../arena-report.js';

interface Side {
  readonly playerId: string;
  readonly label: string;
}

const HEADINGS = ['Bot', 'Player', 'Wins', 'Win rate', '95% interval'];

/** The standings, and by the rounds' tables which side is stronger. Null if no game has ended. */
export function describeMatch(
  { type, seats, rounds, standings }: Schemas['Tournament'],
  sides: readonly [Side, Side],
): string | null {
  const leads = rounds
    .flatMap(({ tables }) => tables)
    .flatMap(({ playerIds, ranks }) => {
      const [one, other] = sides.map(({ playerId }) => ranks?.[playerIds.indexOf(playerId)]);
      return one === undefined || other === undefined ? [] : [(1 + Math.sign(other - one)) / 2];
    });
  const rows = standings.map(({ player, wins, games }) => [
    sides.find(({ playerId }) => playerId === player.id)?.label ?? '(other seat)',
    player.name,
    String(Number(wins.toFixed(2))),
    percent(wins / games),
    percentRange(wilsonInterval(wins, games)),
  ]);
  const table = columns([HEADINGS, ...rows]);
  if (leads.length === 0) return standings.some(({ games }) => games > 0) ? table : null;
  return [
    `${rulesOf(type).name}, ${seats} seats: ${counted(leads.length, 'game')}`,
    table,
    verdict(sides, sum(leads), leads.length),
  ].join('\n\n');
}

/** By who finished ahead, since at a larger table a third seat may win. A tie counts half. */
function verdict(sides: readonly Side[], firstAhead: number, games: number): string {
  const leader = firstAhead >= games / 2 ? 0 : 1;
  const ahead = Math.max(firstAhead, games - firstAhead);
  const interval = wilsonInterval(ahead, games);
  const share = `${percent(ahead / games)} of games (${percentRange(interval)})`;
  const [better, worse] = [itemAt(sides, leader).label, itemAt(sides, 1 - leader).label];
  const doubt = interval.low > 0.5 ? '' : ': too close to call';
  return `${better} finished ahead of ${worse} in ${share}${doubt}`;
}
