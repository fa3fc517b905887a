import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import {
  clientMessage,
  problem,
  ROUTES,
  serverMessage,
  TAGS,
  webhookNotice,
} from '../../src/api.js';
import { statusOf, takesKey, type Operation } from '../../src/http/route.js';
import { idempotencyKey, secretIdempotencyKey } from '../../src/http/schemas.js';
import { convert, type Schema } from './components.js';
import { playedExamples } from './examples.js';
import { noticeOperation, otherPaths, WEBHOOKS_TAG } from './other-paths.js';
import { codesOf, headersTooLargeResponse, problemExamples, problemResponses } from './problems.js';
import { SECURITY_SCHEMES, securityOf } from './security.js';

const DESCRIPTION = `Play the auction board games For Sale and High Bid, by REST or over a WebSocket.

Sign up for a token, create or join a game, and answer each \`you.prompt\` with one of its \`legal\` actions.

- Money is in whole dollars, and times are ISO 8601 in UTC.
- Requests are strict: an unknown field is refused by name. A null field counts as left out.
- Responses are open: later versions add fields, event types, problem codes and games. Ignore those you do not know. To generate a validator that lets them through, use \`/openapi-tolerant.yaml\`.
- Errors are \`application/problem+json\` with a stable \`code\`.
- Every path takes OPTIONS, and HEAD if it takes GET. Another method that is not listed here gets 405 \`method_not_allowed\`, with \`Allow\`.
- Send an \`Idempotency-Key\` with a signed-in POST, or to sign up or in, and it is safe to retry.
- A GET's answer has an \`ETag\`, unless it is streamed. Send that as \`If-None-Match\` to get 304 if nothing has changed. Long answers are compressed if \`Accept-Encoding\` allows.
- Lists are \`{items, nextCursor}\`. A body may be 64 KiB at most, and is read as JSON whatever its content type.
- A token is sent as \`Authorization: Bearer <token>\`. Public games can be read without one, unless \`GET /v1/server\` says that \`publicView\` is false. A bad one is always a 401.
- An app gets a scoped token by OAuth. Each operation's \`security\` names the scope that it takes, and each socket message's \`x-scope\`. One that names none is closed to apps.
`;

const UNLESS_CLOSED = 'It needs a token on a server whose `publicView` is false.';

const PREFERENCE_APPLIED = {
  'Preference-Applied': {
    description: '`return=minimal`, if the answer is the minimal one.',
    schema: { type: 'string' },
  },
};

export type Document = ReturnType<typeof buildDocument>;

export function buildDocument() {
  const { version } = JSON.parse(
    readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
  ) as { version: string };
  const used = ROUTES.flatMap(({ params, query, body, response, minimal }) => [
    params,
    query,
    body,
    response,
    minimal,
  ]);
  const { components: schemas, jsonOf } = convert(
    [
      ...used,
      idempotencyKey,
      secretIdempotencyKey,
      problem,
      clientMessage,
      serverMessage,
      webhookNotice,
    ].filter((schema) => schema !== undefined),
  );
  for (const [name, example] of playedExamples()) {
    const schema = schemas[name];
    if (schema) schema.examples = [example];
  }

  const responses: Record<string, object> = {};
  const paths: Record<string, Record<string, object>> = {};
  for (const route of ROUTES) {
    const path = (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    path[route.method.toLowerCase()] = operationOf(route, jsonOf, responses);
  }

  return {
    openapi: '3.1.0',
    info: {
      title: 'Outcry',
      version,
      description: DESCRIPTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/', description: 'The server that this document came from.' }],
    tags: [
      ...Object.entries(TAGS).map(([name, description]) => ({ name, description })),
      WEBHOOKS_TAG,
    ],
    paths: { ...paths, ...otherPaths(responses) },
    webhooks: { notice: { post: noticeOperation(jsonOf(webhookNotice)) } },
    components: {
      securitySchemes: SECURITY_SCHEMES,
      parameters: {
        IdempotencyKey: {
          name: 'Idempotency-Key',
          in: 'header',
          description:
            'Any text of your own, new for each request. For at least 7 days, the same key and ' +
            'request give the first success again. `"abc"`, in quotes, is the same key as `abc`.',
          schema: jsonOf(idempotencyKey),
        },
        SecretIdempotencyKey: {
          name: 'Idempotency-Key',
          in: 'header',
          description:
            'A random secret of your own, such as a version 4 UUID. For at least 7 days, whoever ' +
            'sends the same key and request gets the same token, so guard it as you do the token.',
          schema: jsonOf(secretIdempotencyKey),
        },
      },
      schemas,
      responses,
      examples: problemExamples,
    },
  };
}

function operationOf(
  route: Operation,
  jsonOf: (schema: z.ZodType) => Schema,
  responses: Record<string, object>,
): object {
  const { operationId, tag, summary, description, access, params, query, body, response } = route;
  const content = (schema: z.ZodType, type = 'application/json') => ({
    [type]: { schema: jsonOf(schema) },
  });
  const keyName = route.secretKey ? 'SecretIdempotencyKey' : 'IdempotencyKey';
  const parameters = [
    ...(params ? parametersOf(jsonOf(params), 'path') : []),
    ...(query ? parametersOf(jsonOf(query), 'query') : []),
    ...(takesKey(route) ? [{ $ref: `#/components/parameters/${keyName}` }] : []),
    ...(route.minimal ? [preferParameter(route.minimal)] : []),
  ];
  return {
    operationId,
    tags: [tag],
    summary,
    description: access === 'anyone' ? `${description} ${UNLESS_CLOSED}` : description,
    security: securityOf(route),
    ...(parameters.length > 0 && { parameters }),
    ...(body && { requestBody: { required: !body.safeParse({}).success, content: content(body) } }),
    responses: {
      [statusOf(route)]: {
        description: 'Done.',
        ...(route.minimal && { headers: PREFERENCE_APPLIED }),
        ...(response && { content: content(response, route.file?.type) }),
      },
      ...problemResponses(codesOf(route), responses),
      ...headersTooLargeResponse(responses),
    },
  };
}

/** The response's schema stays the whole one, so that no generated client has to narrow a union. */
function preferParameter(minimal: z.ZodType): object {
  return {
    name: 'Prefer',
    in: 'header',
    description:
      `With \`return=minimal\` (RFC 7240), a success is answered with the schema \`${minimal.meta()?.id}\` ` +
      'in place of the one shown. A generated client must then read the raw response.',
    schema: { type: 'string' },
  };
}

function parametersOf(
  { properties = {}, required = [] }: Schema,
  place: 'path' | 'query',
): object[] {
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as Schema;
    return {
      name,
      in: place,
      required: place === 'path' || required.includes(name),
      description,
      schema,
    };
  });
}
