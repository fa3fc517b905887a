import { chown, mkdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import type { RandomSource } from '../../src/bots/random-source.js';
import { eventually } from '../support/eventually.js';
import { spawnServer } from '../support/process.js';
import { owner, type Cluster } from '../support/cluster.js';
import { smallDisk } from '../support/small-disk.js';

/** Twice the shortest turn, so that any clock that ran through an outage would run out. */
const OUTAGE_MS = 4000;
const LONG_STOP_MS = 3 * 24 * 3600_000;

/** Every time that a deadline is judged by. */
const TIMES = {
  events: ['at', 'deadline'],
  games: ['deadline', 'due_at'],
  tickets: ['created_at', 'expires_at'],
  heartbeat: ['at'],
  outages: ['began_at', 'ended_at'],
};

/** Two nodes in processes of their own, on one cluster, and the faults that befall them. */
export class Fleet {
  /** Only faults that were seen to take effect are counted. */
  readonly suffered = {
    nodeKills: 0,
    databaseCrashes: 0,
    databaseShutdowns: 0,
    listenerCuts: 0,
    readOnlySpells: 0,
    longStops: 0,
  };
  /** When, by the test's own reckoning, no node could take a move. */
  outages: { from: number; to: number }[] = [];
  /** A packed log's times cannot be moved back, so each keeps the outages as they then stood. */
  private readonly outagesOfPacked = new Map();
  private disk: Awaited<ReturnType<typeof smallDisk>>;
  private readonly running = [];
  private lastUrls: string[] = [];
  private readonly outputs = [];

  constructor(private readonly cluster: Cluster) {}

  get urls(): string[] {
    // With every node stopped, clients go on trying the last addresses.
    if (this.running.length > 0) this.lastUrls = this.running.map(({ url }) => url);
    return this.lastUrls;
  }

  /** Every line that any node has logged as an error, or printed outside its log. */
  get errors(): string[] {
    return this.outputs.flatMap(({ stdout, stderr }) => [
      ...stdout.split('\n').filter((line) => /"level":"(error|fatal)"/.test(line)),
      ...stderr.split('\n').filter(Boolean),
    ]);
  }

  outagesOf(gameId: string): Fleet['outages'] {
    return this.outagesOfPacked.get(gameId) ?? this.outages;
  }

  /** Call before adding nodes. The log of Postgres stays where it is, as a full one is a crash. */
  async keepTablesOnSmallDisk(megabytes: number) {
    const { uid, gid } = owner();
    this.disk = await smallDisk(megabytes, { uid, gid });
    const folder = `${this.disk.path}/tables`;
    await mkdir(folder);
    if (uid) await chown(folder, uid, gid);
    await this.cluster.sql(`CREATE TABLESPACE small LOCATION '${folder}'`);
    await this.cluster.sql('ALTER DATABASE postgres SET default_tablespace = small');
    this.suffered.fullDisks = 0;
  }

  async addNode() {
    const node = await spawnServer({ DATABASE_URL: this.cluster.url });
    this.outputs.push(node.output);
    this.running.push(node);
  }

  async killNode(random: RandomSource) {
    const [node] = this.running.splice(random.below(this.running.length), 1);
    // No exit code: the signal ended it, so it had not died by itself.
    expect((await node.kill('SIGKILL')).code).toBeNull();
    this.suffered.nodeKills++;
    await this.addNode();
  }

  async restartDatabase(how: 'shutdown' | 'crash') {
    await this.cluster.stop(how);
    for (const { api } of this.running) expect((await api.get('/readyz')).status).toBe(503);
    this.suffered[how === 'crash' ? 'databaseCrashes' : 'databaseShutdowns']++;
    await this.cluster.start();
    await this.ready();
  }

  async cutListeners() {
    const regains = () => this.running.map(({ output }) => output.stdout.split('Regained').length);
    const before = regains();
    await this.cluster.sql(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
       WHERE application_name = 'outcry listener'`,
    );
    await eventually(() => expect(regains().every((count, i) => count > before[i])).toBe(true));
    this.suffered.listenerCuts++;
    await this.ready();
  }

  async makeReadOnly() {
    const setReadOnly = async (value) => {
      await this.cluster.sql(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
      await this.cluster.sql('SELECT pg_reload_conf()');
    };
    await this.refuseWrites(
      /read-only transaction/,
      () => setReadOnly('on'),
      () => setReadOnly('off'),
    );
    this.suffered.readOnlySpells++;
  }

  async fillDisk() {
    await this.refuseWrites(/No space left on device/, this.disk.fill, this.disk.makeRoom);
    this.suffered.fullDisks++;
  }

  /** Three days pass with every node stopped: the stored times are moved back by that much. */
  async stopForDays() {
    await this.stop();
    for (const { game_id: id } of await this.cluster.sql('SELECT game_id FROM packed_logs'))
      this.outagesOfPacked.set(id, this.outagesOf(id));
    const from = Date.now();
    const shifts = Object.entries(TIMES).map(([table, columns]) => {
      const changes = columns.map((name) => `${name} = ${name} - interval '${LONG_STOP_MS} ms'`);
      return `UPDATE ${table} SET ${changes.join(', ')}`;
    });
    await this.cluster.sql(['SET session_replication_role = replica', ...shifts].join(';'));
    this.outages = [...this.outages, { from, to: Date.now() + LONG_STOP_MS }].map((outage) => ({
      from: outage.from - LONG_STOP_MS,
      to: outage.to - LONG_STOP_MS,
    }));
    await Promise.all([this.addNode(), this.addNode()]);
    this.suffered.longStops++;
  }

  /** Each node must say why, and stay alive but not ready, until it is mended. */
  private async refuseWrites(
    cause: RegExp,
    breakIt: () => Promise<unknown>,
    mend: () => Promise<unknown>,
  ) {
    const logged = this.running.map(({ output }) => output.stdout.length);
    const warnings = () =>
      this.running.map(
        ({ output }, node) =>
          output.stdout
            .slice(logged[node])
            .match(/"level":"warn".*/g)
            ?.join() ?? '',
      );
    await breakIt();
    await eventually(() =>
      expect(warnings()).toEqual(this.running.map(() => expect.stringMatching(cause))),
    );
    const from = Date.now();

    await sleep(OUTAGE_MS);
    for (const { api } of this.running) {
      const probes = await Promise.all([api.get('/healthz'), api.get('/readyz')]);
      expect(probes.map(({ status }) => status)).toEqual([200, 503]);
    }

    this.outages.push({ from, to: Date.now() });
    await mend();
    await this.ready();
  }

  async stop() {
    await Promise.all(this.running.splice(0).map((node) => node.kill()));
  }

  private async ready() {
    for (const { api } of this.running) await eventually(() => api.read('/readyz'));
  }
}
