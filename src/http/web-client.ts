import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyPluginAsync } from 'fastify';
import { Refusal } from '../base/refusal.js';

const BUILT = fileURLToPath(new URL('../../dist/web', import.meta.url));
const NOT_BUILT =
  'The web client is not built: run "npm run build" and restart. The API works without it.';

const PLAIN_HOST = /^[a-z\d.-]+(:\d+)?$/i;

/** The browser client. Its pages are told apart by the URL's hash, so `/` is the only one. */
export const webClient: FastifyPluginAsync<{ folder?: string }> = async (app, options) => {
  const { folder = BUILT } = options;
  if (!existsSync(join(folder, 'index.html'))) {
    app.log.warn(NOT_BUILT);
    app.get('/', () => Promise.reject(new Refusal('not_found', NOT_BUILT)));
    return;
  }

  await app.register(fastifyStatic, {
    root: join(folder, 'assets'),
    prefix: '/assets/',
    index: false,
    preCompressed: true,
    // Each file's name holds a hash of its content.
    immutable: true,
    maxAge: '1y',
  });
  app.get('/', (request, reply) =>
    reply
      .header('content-security-policy', policyFor(request.host))
      .header('cache-control', 'no-cache')
      .sendFile('index.html', folder, { cacheControl: false }),
  );
  // The files beside the page keep their names in every release, so each use checks for a newer one.
  for (const name of readdirSync(folder).filter((one) => !/^(index\.html|assets$|\.)/.test(one))) {
    app.get(`/${name}`, (_request, reply) =>
      reply.header('cache-control', 'no-cache').sendFile(name, folder, { cacheControl: false }),
    );
  }
};

function policyFor(host: string): string {
  // Older Safari does not count a WebSocket to the page's own host as 'self'.
  const sockets = PLAIN_HOST.test(host) ? ` ws://${host} wss://${host}` : '';
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    `connect-src 'self'${sockets}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
