import { expect } from 'vitest';
import type { RandomSource } from '../../src/bots/random-source.js';
import { eventually } from '../support/eventually.js';
import { spawnServer } from '../support/process.js';
import type { Cluster } from '../support/cluster.js';

/** Two nodes in processes of their own, on one cluster, and the faults that befall them. */
export class Fleet {
  /** Only faults that were seen to take effect are counted. */
  readonly suffered = { nodeKills: 0, databaseCrashes: 0, databaseShutdowns: 0, listenerCuts: 0 };
  private readonly running = [];
  private readonly outputs = [];

  constructor(private readonly cluster: Cluster) {}

  get urls(): string[] {
    return this.running.map(({ url }) => url);
  }

  /** Every line that any node has logged as an error, or printed outside its log. */
  get errors(): string[] {
    return this.outputs.flatMap(({ stdout, stderr }) => [
      ...stdout.split('\n').filter((line) => /"level":"(error|fatal)"/.test(line)),
      ...stderr.split('\n').filter(Boolean),
    ]);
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

  async stop() {
    await Promise.all(this.running.splice(0).map((node) => node.kill()));
  }

  private async ready() {
    for (const { api } of this.running) await eventually(() => api.read('/readyz'));
  }
}
