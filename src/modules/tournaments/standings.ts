import { itemAt, sum } from '../../base/lists.js';
import { wilsonInterval } from '../../base/statistics.js';
import { tablesOf, takesPart, type Tournament } from './tournament.js';

/** Points are added up in these parts, which divide exactly at any table of up to ten. */
const PARTS = 5040;
/** What the average player gets from a game, at a table of any size. */
const BYE_POINTS = 0.5;

/** Each version's are worked out once, for all its pages and notices. */
const known = new WeakMap<Tournament, readonly ReturnType<typeof rankPlayers>[number][]>();

/** Best first: by points, then wins, then opponents' points. Any still level share a rank. */
export function standingsOf(tournament: Tournament) {
  const standings = known.get(tournament) ?? rankPlayers(tournament);
  known.set(tournament, standings);
  return standings;
}

function rankPlayers(tournament: Tournament) {
  const tallies = talliesOf(tournament);
  const rows = [...tallies].map(([playerId, { points, wins, games, byes, missed, opponents }]) => ({
    playerId,
    points: points / PARTS,
    games,
    byes,
    missed,
    // A shared win counts as its share.
    wins: wins / PARTS,
    // The mean of `points` over the opponents faced, counted at each meeting.
    opponentPoints: sum(opponents.map((one) => one.points)) / (PARTS * opponents.length || 1),
    winRate: games > 0 ? wins / (PARTS * games) : null,
    interval: games > 0 ? wilsonInterval(wins / PARTS, games) : null,
  }));
  const compare = (a: (typeof rows)[number], b: (typeof rows)[number]) =>
    b.points - a.points || b.wins - a.wins || b.opponentPoints - a.opponentPoints;
  let rank = 1;
  return rows.sort(compare).map((row, index) => {
    if (compare(rows[index - 1] ?? row, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

/** `points` and `wins` are in PARTS. */
interface Tally {
  points: number;
  wins: number;
  games: number;
  byes: number;
  missed: number;
  readonly opponents: Tally[];
}

function talliesOf(tournament: Tournament): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { playerId } of tournament.entries.filter(takesPart)) {
    tallies.set(playerId, { points: 0, wins: 0, games: 0, byes: 0, missed: 0, opponents: [] });
  }
  const of = (ids: readonly string[]) => ids.flatMap((id) => tallies.get(id) ?? []);

  for (const tally of of(tournament.rounds.flatMap(({ begun, byes }) => (begun ? byes : [])))) {
    tally.byes++;
    tally.points += BYE_POINTS * PARTS;
  }
  for (const { playerIds, ranks, absent } of tablesOf(tournament)) {
    if (!ranks) continue;
    const seated = of(playerIds);
    for (const [seat, tally] of seated.entries()) {
      const rank = itemAt(ranks, seat);
      const sharing = ranks.filter((other) => other === rank).length;
      const beaten = ranks.filter((other) => other > rank).length + (sharing - 1) / 2;
      tally.games++;
      tally.opponents.push(...seated.toSpliced(seat, 1));
      if (absent?.includes(seat)) {
        tally.missed++;
        continue;
      }
      tally.points += (PARTS * beaten) / (ranks.length - 1);
      if (rank === 1) tally.wins += PARTS / sharing;
    }
  }
  return tallies;
}
