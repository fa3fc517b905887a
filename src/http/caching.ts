import compress from '@fastify/compress';
import etag from '@fastify/etag';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { COMPRESS_FROM_BYTES } from './compression.js';
import type { Operation } from './route.js';

/**
 * For a scope that has only GET routes, so that a move pays for neither. A tag is a hash of the
 * body, and so tells a viewer nothing more: a game's version would reveal others' standing orders.
 */
export async function tagAndCompress(scope: FastifyInstance): Promise<void> {
  await scope.register(etag, { weak: true });
  await scope.register(compress, {
    encodings: ['gzip', 'br'],
    threshold: COMPRESS_FROM_BYTES,
    customTypes: /^text\/|json|yaml/,
    globalDecompression: false,
  });
}

/** No shared cache keeps any answer, and no browser keeps chat or the account on its disk. */
export function setCacheControl(reply: FastifyReply, { method, scope }: Operation): void {
  if (method !== 'GET' || scope !== 'read') {
    void reply.header('cache-control', 'no-store');
    return;
  }
  const vary = [reply.getHeader('vary') ?? [], 'authorization', 'accept-encoding'].flat();
  void reply.headers({ 'cache-control': 'private, no-cache', vary: vary.join(', ') });
}
