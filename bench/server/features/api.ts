import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pool, type Dispatcher } from 'undici';
import { parse } from 'yaml';
import type { You } from '../../../src/match/view.js';

interface Operation {
  readonly operationId: string;
  readonly parameters?: readonly { name: string; in: string }[];
  readonly requestBody?: object;
  readonly method: string;
  readonly path: string;
}

export type Operations = ReadonlyMap<string, Operation>;

/** Parameters and fields of the body alike: the spec says which is which. */
export type Arguments = Record<string, unknown>;

/** The fields that the benchmark reads of any answer. Each answer has only some. */
export interface Answer {
  readonly id: string;
  readonly type: string;
  readonly status: string;
  readonly seq: number;
  readonly number: number;
  readonly token: string;
  readonly code: string;
  readonly invite: string;
  readonly player: Answer;
  readonly players: readonly Answer[];
  readonly items: readonly Answer[];
  readonly waitingOn: readonly number[];
  readonly seats: number;
  readonly options: object;
  readonly state: object;
  readonly you: You | null;
  /** The whole body. */
  readonly raw: string;
}

export interface Identity {
  readonly id: string;
  readonly name: string;
  readonly token: string;
}

export function operationsOf(build: string): Operations {
  const { paths } = parse(readFileSync(join(build, 'openapi.yaml'), 'utf8')) as {
    paths: Record<string, Record<string, Operation>>;
  };
  return new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]): [string, Operation] => [
        operation.operationId,
        { ...operation, path, method: method.toUpperCase() },
      ]),
    ),
  );
}

/** A server's API, called by the names in its own spec. */
export class Api {
  readonly pool: Pool;
  readonly visitor = this.as({ id: '', name: '', token: '' });

  constructor(
    readonly url: string,
    readonly operations: Operations,
    readonly record: (row: string, ms: number) => void = () => undefined,
  ) {
    this.pool = new Pool(url, { connections: 32 });
  }

  as(identity: Identity): User {
    return new User(this, identity);
  }

  async signUp(name = randomUUID().slice(0, 18)): Promise<User> {
    const { player, token } = await this.visitor.call('signUp', { name });
    return this.as({ id: player.id, name, token });
  }

  async time<Result>(row: string, work: () => Promise<Result>): Promise<Result> {
    const began = performance.now();
    const result = await work();
    this.record(row, performance.now() - began);
    return result;
  }
}

export class User {
  readonly id: string;

  constructor(
    private readonly api: Api,
    readonly identity: Identity,
  ) {
    this.id = identity.id;
  }

  /** `row` begins with the operation. One that this build lacks is left out, and answers nothing. */
  time(row: string, given: Arguments = {}): Promise<Answer> {
    const name = subjectOf(row);
    const operation = this.api.operations.get(name);
    const isKnown = (key: string) => operation?.parameters?.some(({ name }) => name === key);
    if (!operation || !(operation.requestBody ?? Object.keys(given).every(isKnown)))
      return Promise.resolve({} as Answer);
    return this.api.time(row, () => this.call(name, given));
  }

  async call(name: string, given: Arguments = {}): Promise<Answer> {
    const operation = this.api.operations.get(name);
    if (!operation) throw new Error(`There is no operation ${name}`);
    const { method, parameters = [], requestBody } = operation;
    let { path } = operation;
    const query = new URLSearchParams();
    const fields: Arguments = {};
    for (const [key, value] of Object.entries(given)) {
      const place = parameters.find(({ name }) => name === key)?.in;
      if (place === 'path') path = path.replace(`{${key}}`, String(value));
      else if (place === 'query') query.set(key, String(value));
      else fields[key] = value;
    }
    const { token } = this.identity;
    const { statusCode, headers, body } = await this.api.pool.request({
      method: method as Dispatcher.HttpMethod,
      path: query.size > 0 ? `${path}?${query.toString()}` : path,
      body: requestBody && JSON.stringify(fields),
      headers: {
        ...(requestBody && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    const raw = await body.text();
    if (statusCode >= 300) throw new Error(`${name}: ${statusCode} ${raw}`);
    const isJson = String(headers['content-type']).startsWith('application/json');
    return Object.assign(isJson ? JSON.parse(raw) : {}, { raw }) as Answer;
  }
}

/** The operation, message or command that a row times: its name up to any comma. */
export function subjectOf(row: string): string {
  return row.replace(/,.*/, '');
}
