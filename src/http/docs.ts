import { readFileSync } from 'node:fs';
import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance, FastifyPluginCallback } from 'fastify';
import { parse, stringify } from 'yaml';
import { limitedByAddress, type Limits, type Rate } from './limits.js';

const read = (name: string) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');

/** Each is half a megabyte to hash and compress. */
const DOCUMENT_RATE: Rate = {
  burst: 100,
  perSecond: 1,
  per: 'address',
  what: "requests for the API's documents from this address",
};

/** The top-level `servers` entry. It is replaced as text, as parsing a document is slow. */
const SERVERS = /^servers:\n(?: .*\n)+/m;

/** Each document, and its `servers` for a site at this URL. */
const SERVERS_OF = {
  'openapi.yaml': httpServers,
  'openapi-tolerant.yaml': httpServers,
  'asyncapi.yaml': socketServers,
};

/** The API's documents. */
export const documents: FastifyPluginCallback<{ limits: Limits; publicUrl?: () => string }> = (
  app,
  { limits, publicUrl },
  done,
) => {
  for (const [name, serversOf] of Object.entries(SERVERS_OF)) {
    const text = read(name);
    let served: string | undefined;
    app.get(`/${name}`, limitedByAddress(limits, DOCUMENT_RATE), (_request, reply) => {
      // At the first request, as the URL is not known until the server listens.
      served ??= publicUrl
        ? text.replace(SERVERS, () => stringify({ servers: serversOf(new URL(publicUrl())) }))
        : text;
      return reply
        .type('application/yaml; charset=utf-8')
        .header('cache-control', 'no-cache')
        .send(served);
    });
  }
  done();
};

/** A browser for openapi.yaml, which loads nothing from elsewhere. */
export async function docs(app: FastifyInstance): Promise<void> {
  // Every link is relative, so that a proxy may serve Outcry under a path. This one is from /docs/json.
  const servers = [{ url: '..', description: 'This server.' }];
  const source = read('openapi.yaml');
  // Filled in at the first visit, as parsing it would hold up every start.
  const document = {} as StaticDocumentSpec['document'];
  await app.register(swagger, { mode: 'static', specification: { document } });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    indexPrefix: '.',
    uiHooks: {
      onRequest({ raw }, _reply, done) {
        if (!('paths' in document)) Object.assign(document, parse(source), { servers });
        // The page's links depend on whether its URL ends in a slash, which a query would hide.
        raw.url = raw.url?.split('?')[0];
        done();
      },
    },
    theme: { title: 'Outcry API' },
    uiConfig: { layout: 'BaseLayout' },
    staticCSP:
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  });
}

/** Null at the root of a host, where the file is right as it is. */
function httpServers({ pathname }: URL) {
  return pathname === '/' ? null : [{ url: pathname, description: 'This server.' }];
}

function socketServers({ protocol, host, pathname }: URL) {
  const scheme = protocol === 'https:' ? 'wss' : 'ws';
  return { outcry: { host, protocol: scheme, ...(pathname !== '/' && { pathname }) } };
}
