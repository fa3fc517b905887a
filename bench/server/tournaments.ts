import { randomInt } from 'node:crypto';
import { itemAt, range, sum } from '../../src/base/lists.js';
import type { Game, Tournament } from '../../src/client/index.js';
import { drawsFrom } from '../../src/engine/chance.js';
import { drawLeague, drawSwiss } from '../../src/modules/tournaments/draw/index.js';
import { tableSizes } from '../../src/modules/tournaments/draw/table-sizes.js';
import { Http } from './http.js';
import { followLeague } from './league-followers.js';
import { percentile, printTable, samplesOf, shown } from './measure.js';
import type { Postgres } from './postgres.js';
import { GAMES_AT_ONCE, SEATS } from './scripts.js';
import { startOutcry } from './servers.js';

const PLAYERS = GAMES_AT_ONCE * SEATS;
const TURNS = 5;
const SETTINGS = { type: 'for-sale', seats: SEATS, turnSeconds: 3600 };

/** How long the largest draws take, whether a move costs more in a tournament, and what followers cost. */
export async function tournaments(postgres: Postgres, seconds?: number): Promise<void> {
  await timeDraws();
  await compareMoves(await postgres.newDatabase());
  await followLeague(await postgres.newDatabase(), seconds);
}

async function timeDraws(): Promise<void> {
  const draws = drawsFrom(() => randomInt(2 ** 32));
  const playerIds = range(1, PLAYERS).map(String);
  const fieldAt = (seats: number) => ({
    playerIds,
    sizes: tableSizes(PLAYERS, seats, [seats - 1, seats]),
    past: [],
  });
  const past = await drawLeague(fieldAt(4), 20, draws);
  const points = playerIds.map((_, place) => (PLAYERS - place) / 16);
  const cases: [string, () => Promise<unknown>][] = [
    ['A league of 10 rounds, 4 seats', () => drawLeague(fieldAt(4), 10, draws)],
    ['A league of 78 rounds, 4 seats', () => drawLeague(fieldAt(4), 78, draws)],
    ['A league of 116 rounds, 6 seats', () => drawLeague(fieldAt(6), 116, draws)],
    ['The 21st Swiss round, 4 seats', () => drawSwiss({ ...fieldAt(4), past }, points, draws)],
  ];
  const rows = [];
  for (const [name, draw] of cases) {
    const samples = await samplesOf(TURNS, async () => {
      const began = performance.now();
      await draw();
      return performance.now() - began;
    });
    rows.push([name, shown(percentile(samples, 0.5)), shown(Math.max(...samples))]);
  }
  printTable([`Drawing ${PLAYERS} players`, 'Median, ms', 'Worst, ms'], rows);
}

async function compareMoves(url: string): Promise<void> {
  const server = await startOutcry(url);
  const http = new Http(server.url, PLAYERS);
  const organiser = await http.signUp();
  const tokens = await Promise.all(range(1, PLAYERS).map(() => http.signUp()));

  async function seatByHand(): Promise<void> {
    for (let first = 0; first < PLAYERS; first += SEATS) {
      const [creator, ...others] = tokens.slice(first, first + SEATS);
      const { id } = await http.call<Game>('/v1/games', SETTINGS, creator);
      for (const token of others) await http.call(`/v1/games/${id}/join`, {}, token);
    }
  }
  async function seatByTournament(): Promise<void> {
    const league = { ...SETTINGS, name: 'League', format: 'league', rounds: 1 };
    const { id } = await http.call<Tournament>('/v1/tournaments', league, organiser);
    for (const token of tokens) await http.call(`/v1/tournaments/${id}/join`, {}, token);
    await http.call(`/v1/tournaments/${id}/start`, {}, organiser);
  }
  /** Includes waiting for the turn, and counting the results. */
  async function microsPerMove(seat: () => Promise<void>): Promise<number> {
    await seat();
    const before = server.cpuMs();
    const moves = await Promise.all(tokens.map((token) => playOneGame(http, token)));
    return ((server.cpuMs() - before) * 1000) / sum(moves);
  }

  const samples: [number[], number[]] = [[], []];
  // Turn 0 warms up.
  for (let turn = 0; turn <= TURNS; turn++) {
    for (const [index, seat] of [seatByHand, seatByTournament].entries()) {
      const micros = await microsPerMove(seat);
      if (turn > 0) itemAt(samples, index).push(micros);
    }
  }
  const [plain = NaN, inTournament = NaN] = samples.map((micros) => percentile(micros, 0.5));
  printTable(
    ['Server CPU, µs', 'Ordinary game', 'Tournament game', 'Ratio'],
    [['A move', shown(plain), shown(inTournament), shown(inTournament / plain, 2)]],
  );
  await server.stop();
}

/** Passes, or sells the first property. Returns how many moves it made. */
async function playOneGame(http: Http, token: string): Promise<number> {
  const mine = await http.call<{ items: Game[] }>('/v1/games?mine=true&limit=1', undefined, token);
  const path = `/v1/games/${itemAt(mine.items, 0).id}`;
  for (let moves = 0; ; moves++) {
    const { you } = await http.call<Game>(`${path}?wait=60`, undefined, token);
    if (!you?.prompt) return moves;
    const sale = you.prompt.legal.find((legal) => legal.type === 'select');
    const action = sale ? { type: 'select', card: sale.cards[0] } : { type: 'pass' };
    await http.call(`${path}/actions`, { ...action, promptId: you.prompt.id }, token);
  }
}
