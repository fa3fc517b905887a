import { setTimeout as sleep } from 'node:timers/promises';
import { ascending, itemAt, sum } from '../../src/base/lists.js';
import { bytesReceived } from './meters.js';
import type { Postgres } from './postgres.js';
import type { Script } from './scripts.js';
import type { Running } from './servers.js';

const ROUND_LIMIT_MS = 120_000;
export const RUNS = 5;

/** A game that is created, joined and connected, so that only its moves are left to time. */
export interface ReadyGame {
  /** Reports how long each move's mover waited for the answer. */
  play(answered: (ms: number) => void): Promise<unknown>;
  close?(): void;
}

export interface Contender {
  readonly name: string;
  readonly server: Running;
  prepare(script: Script): Promise<ReadyGame>;
}

export interface Round {
  readonly latencies: readonly number[];
  readonly ms: number;
  readonly cpuMs: number;
  readonly postgresCpuMs: number;
  readonly bytes: number;
}

/** CPU and bytes are for each move. */
export interface Figures {
  readonly perSecond: number;
  readonly p50: number;
  readonly p99: number;
  readonly cpuMicros: number;
  readonly postgresCpuMicros: number;
  readonly bytes: number;
}

/** Plays every script at once, to its end. */
export async function playRound(
  { name, server, prepare }: Contender,
  scripts: readonly Script[],
  postgres: Postgres,
): Promise<Round> {
  const stuck = setTimeout(() => {
    throw new Error(`${name} did not finish a round`);
  }, ROUND_LIMIT_MS);
  const games = await Promise.all(scripts.map(prepare));
  await untilIdle(server, postgres);

  const latencies: number[] = [];
  const before = { cpu: server.cpuMs(), postgres: postgres.cpuMs(), bytes: bytesReceived() };
  const began = performance.now();
  await Promise.all(games.map((game) => game.play((ms) => latencies.push(ms))));
  const round = {
    latencies,
    ms: performance.now() - began,
    cpuMs: server.cpuMs() - before.cpu,
    postgresCpuMs: postgres.cpuMs() - before.postgres,
    bytes: bytesReceived() - before.bytes,
  };

  for (const game of games) game.close?.();
  await untilIdle(server, postgres);
  clearTimeout(stuck);
  const expected = sum(scripts.map(({ moves }) => moves.length));
  if (latencies.length !== expected)
    throw new Error(`${name} answered ${latencies.length} of ${expected} moves`);
  return round;
}

/**
 * Each contender's figures in each run. In a run they all play for `seconds`, one after another, so
 * that a change in the machine's speed affects them all.
 */
export async function compare(
  contenders: readonly Contender[],
  scripts: readonly Script[],
  postgres: Postgres,
  seconds = 4,
): Promise<Map<Contender, Figures[]>> {
  const figures = new Map(contenders.map((contender) => [contender, [] as Figures[]]));
  for (let run = 0; run <= RUNS; run++) {
    for (const [contender, runs] of figures) {
      console.error(`${run === 0 ? 'Warming up' : `Run ${run} of ${RUNS}`}: ${contender.name}`);
      const rounds: Round[] = [];
      while (sum(rounds.map(({ ms }) => ms)) < seconds * 1000)
        rounds.push(await playRound(contender, scripts, postgres));
      if (run > 0) runs.push(figuresOf(rounds));
    }
  }
  return figures;
}

export function medianOf<Figure extends string>(
  runs: readonly Record<NoInfer<Figure>, number>[],
  figure: Figure,
): number {
  return percentile(
    runs.map((run) => run[figure]),
    0.5,
  );
}

export function percentile(values: readonly number[], fraction: number): number {
  return itemAt(ascending(values), Math.floor((values.length - 1) * fraction));
}

export function printTable(heading: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [heading, heading.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.join(' | ')} |`,
  );
  console.log(`\n${lines.join('\n')}`);
}

/** Takes them one after another. */
export async function samplesOf(count: number, sample: () => Promise<number>): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < count) samples.push(await sample());
  return samples;
}

/** Each row's median, and its ratio to the first row's. */
export function printAgainstFirst(
  title: string,
  rows: readonly [name: string, ms: number[]][],
): void {
  const medians = rows.map(([name, ms]) => ({ name, median: percentile(ms, 0.5) }));
  const first = itemAt(medians, 0).median;
  printTable(
    [title, 'Median, ms', 'Ratio'],
    medians.map(({ name, median }) => [name, shown(median, 1), shown(median / first, 2)]),
  );
}

export function shown(value: number, digits = 0): string {
  return value.toLocaleString('en-US', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

function figuresOf(rounds: readonly Round[]): Figures {
  const latencies = rounds.flatMap((round) => round.latencies);
  const perMove = (total: Exclude<keyof Round, 'latencies'>) =>
    sum(rounds.map((round) => round[total])) / latencies.length;
  return {
    perSecond: 1000 / perMove('ms'),
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
    cpuMicros: perMove('cpuMs') * 1000,
    postgresCpuMicros: perMove('postgresCpuMs') * 1000,
    bytes: perMove('bytes'),
  };
}

/** Connecting, disconnecting and writing leave work behind, which must not be charged to anyone's moves. */
async function untilIdle(server: Running, postgres: Postgres): Promise<void> {
  const cpuMs = () => server.cpuMs() + postgres.cpuMs();
  let before: number;
  do {
    before = cpuMs();
    await sleep(100);
  } while (cpuMs() - before > 10);
}
