import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '../../src/base/lists.js';
import { sql } from '../../test/support/sql.js';
import { Http } from './http.js';
import { printTable, shown } from './measure.js';
import { cpuMsOf, ioBytesOf } from './meters.js';
import { overSockets, seater, subscribe } from './outcry.js';
import { startPostgres, type Postgres } from './postgres.js';
import { RELEASE, releasedBuild } from './released.js';
import { forSaleScripts, GAMES_AT_ONCE, type Script } from './scripts.js';
import { startOutcry, THIS_BUILD, type Running } from './servers.js';

const CLUB_GAMES = 48;
const CLUB_SOCKETS = 6;
const ROUNDS = 10;
/** The quick games' turns. Each stage settles for longer, so that their old deadlines have passed. */
const TURN_SECONDS = 30;
const SETTLE_MS = (TURN_SECONDS + 10) * 1000;
const SETTLE_POSTGRES = [
  'ALTER SYSTEM SET autovacuum = off',
  'SELECT pg_reload_conf()',
  'VACUUM ANALYZE',
  'CHECKPOINT',
];
const FIGURES = ['CPU, ms', 'Transactions', 'Written, kB', 'Read, kB'];

type Subject = Awaited<ReturnType<typeof startSubject>>;

/** What a minute costs a server that nobody plays on, beside the last release. */
export async function idle(_postgres: Postgres, seconds = 60): Promise<void> {
  const builds = [await releasedBuild(), THIS_BUILD];
  const subjects: Subject[] = [];
  for (const embedded of [true, false])
    for (const build of builds) subjects.push(await startSubject(build, embedded));

  const stages: [string, (server: Running) => unknown][] = [
    ['Empty', () => undefined],
    [`${CLUB_GAMES} slow games and ${CLUB_SOCKETS} sockets`, openClub],
    [`The same, after ${ROUNDS * GAMES_AT_ONCE} quick games`, playMany],
  ];
  for (const [stage, prepare] of stages) {
    for (const { server, settle } of subjects) {
      await prepare(server);
      await settle();
    }
    await sleep(SETTLE_MS);
    const read = () => Promise.all(subjects.map((subject) => subject.read()));
    const before = await read();
    await sleep(seconds * 1000);
    const used = (await read()).map((totals, subject) =>
      totals.map((total, at) => ((total - itemAt(itemAt(before, subject), at)) * 60) / seconds),
    );
    const rows = ['Embedded', 'Postgres'].flatMap((database, pair) =>
      FIGURES.flatMap((figure, at) => {
        const [old, now] = [
          itemAt(itemAt(used, 2 * pair), at),
          itemAt(itemAt(used, 2 * pair + 1), at),
        ];
        if (Number.isNaN(old)) return [];
        return [[`${database}: ${figure}`, shown(old), shown(now), shown(now / old, 2)]];
      }),
    );
    printTable([`${stage}, a minute`, RELEASE, 'This build', 'Ratio'], rows);
  }
  for (const subject of subjects) await subject.close();
}

/** Each has a Postgres of its own, whose CPU counts too. The embedded one's transactions are not known. */
async function startSubject(build: string, embedded: boolean) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'outcry-bench-'));
  const postgres = embedded ? undefined : await startPostgres();
  const url = (await postgres?.newDatabase()) ?? '';
  const server = await startOutcry(url, embedded ? { DATA_DIR } : {}, build);
  const count = 'SELECT xact_commit FROM pg_stat_database WHERE datname = current_database()';
  return {
    server,
    /** Autovacuum would take many minutes to finish with what the preparation wrote. */
    async settle() {
      if (postgres) for (const command of SETTLE_POSTGRES) await sql(url, command);
    },
    /** The running totals of `FIGURES`. */
    async read(): Promise<number[]> {
      const [row] = postgres ? ((await sql(url, count)) as { xact_commit: string }[]) : [];
      const { pid } = postgres ?? server;
      const cpuMs = server.cpuMs() + (postgres ? cpuMsOf(pid) : 0);
      return [
        cpuMs,
        Number(row?.xact_commit),
        ioBytesOf(pid, 'wchar') / 1e3,
        ioBytesOf(pid, 'rchar') / 1e3,
      ];
    },
    async close() {
      await server.stop();
      await postgres?.close();
      await rm(DATA_DIR, { recursive: true });
    },
  };
}

async function openClub({ url }: Running): Promise<void> {
  const seat = seater(new Http(url));
  for (const [index, script] of forSaleScripts(CLUB_GAMES).entries()) {
    const { id, tokens } = await seat(withTurns(script, (index + 2) * 3600));
    if (index < CLUB_SOCKETS) await subscribe(url, itemAt(tokens, 0), id);
  }
}

async function playMany(server: Running): Promise<void> {
  const { prepare } = overSockets('', server);
  const scripts = forSaleScripts().map((script) => withTurns(script, TURN_SECONDS));
  for (const round of range(1, ROUNDS)) {
    console.error(`Round ${round} of ${ROUNDS}`);
    const games = await Promise.all(scripts.map(prepare));
    await Promise.all(games.map((game) => game.play(() => undefined)));
    for (const game of games) game.close?.();
  }
}

function withTurns(script: Script, turnSeconds: number): Script {
  const game = { ...script.game, turnSeconds };
  return { ...script, game };
}
