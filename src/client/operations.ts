import type { paths } from './schema.js';

// What each route takes and gives, worked out from the generated `paths`.

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

export type PathWith<M extends Method> = {
  [P in keyof paths]: paths[P] extends Record<M, object> ? P : never;
}[keyof paths];

export interface CallOptions {
  readonly signal?: AbortSignal;
  /**
   * By default a new one for each call. Pass one to repeat a call safely after your program
   * restarts.
   */
  readonly idempotencyKey?: string;
  /** Overrides the client's `retries`. */
  readonly retries?: number;
}

type ParametersOf<Operation> = Operation extends { parameters: infer All }
  ? Omit<All, 'header' | 'cookie'>
  : never;

type BodyOf<Operation> = Operation extends { requestBody: Json<infer Body> }
  ? { body: Body }
  : Operation extends { requestBody?: never }
    ? { body?: never }
    : Operation extends { requestBody?: Json<infer Body> }
      ? { body?: Body }
      : never;

interface Json<Body> {
  content: { 'application/json': Body };
}

/** A route's `path` and `query` parameters and its `body`. */
export type Input<M extends Method, P extends keyof paths> = ParametersOf<paths[P][M]> &
  BodyOf<paths[P][M]> &
  CallOptions;

/** The input may be left out when nothing in it is required. */
export type Arguments<M extends Method, P extends keyof paths> =
  CallOptions extends Input<M, P> ? [input?: Input<M, P>] : [input: Input<M, P>];

export type Answer<M extends Method, P extends keyof paths> = paths[P][M] extends {
  responses: infer Responses;
}
  ? ContentOf<Responses[keyof Responses & (200 | 201 | 202 | 204)]>
  : never;

type ContentOf<Response> = Response extends { content: infer Content }
  ? Content[keyof Content]
  : undefined;
