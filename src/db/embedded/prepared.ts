import {
  parse,
  protocol,
  type PGlite,
  type QueryOptions,
  type Results,
} from '@electric-sql/pglite';

const { serialize } = protocol;

/** A plan made for a small table scans it whole, and no autovacuum would renew it as that grows. */
export const RUNS_PER_PLAN = 32;

interface Statement {
  readonly name: string;
  readonly parameterTypes: readonly number[];
}

/** PGlite's own `query` parses and plans a statement every time, which is much of a move's cost. */
export class PreparedStatements {
  private readonly bySql = new Map<string, Statement>();
  private runs = 0;

  constructor(private readonly pglite: PGlite) {}

  /** It takes the same two locks as PGlite's `query`, so it never runs inside a transaction. */
  async query<Row>(sql: string, parameters: unknown[] = [], options?: QueryOptions) {
    const { pglite } = this;
    await pglite._checkReady();
    if (++this.runs % RUNS_PER_PLAN === 0) await pglite.exec('DISCARD PLANS');
    const answer = await pglite._runExclusiveTransaction(() =>
      pglite._runExclusiveQuery(() => this.run(sql, parameters)),
    );
    return parse.parseResults(answer, pglite.parsers, options)[0] as Results<Row>;
  }

  private async run(sql: string, parameters: unknown[]) {
    try {
      const { name, parameterTypes } = this.bySql.get(sql) ?? (await this.prepare(sql));
      const values = parameterTypes.map((type, index) => this.textOf(parameters[index], type));
      return await this.send(
        serialize.bind({ statement: name, values }),
        serialize.describe({ type: 'P' }),
        serialize.execute(),
      );
    } finally {
      // This commits, and throws if that fails.
      await this.send(serialize.sync());
    }
  }

  private async prepare(text: string): Promise<Statement> {
    const name = `outcry_${this.bySql.size}`;
    const answer = await this.send(
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const statement = { name, parameterTypes: parse.parseDescribeStatementResults(answer) };
    this.bySql.set(text, statement);
    return statement;
  }

  private textOf(value: unknown, type: number): string | null {
    return value === null ? null : (this.pglite.serializers[type] ?? String)(value);
  }

  private send(...messages: Uint8Array[]) {
    return this.pglite.execProtocolStream(Buffer.concat(messages));
  }
}
