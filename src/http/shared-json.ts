import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { constants, crc32, deflateRawSync, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { acceptsGzip, COMPRESS_FROM_BYTES } from './compression.js';

/**
 * The fields of a large answer that are the same for all its readers. They are serialised, hashed and
 * compressed once.
 */
export class SharedJson<Shared extends object> {
  /** Without the closing brace. */
  readonly text: Buffer;
  readonly hash: string;
  private zipped?: Promise<Buffer>;
  private checksum?: number;

  /** `shared` must have a field. */
  constructor(shared: Shared) {
    this.text = Buffer.from(JSON.stringify(shared).slice(0, -1));
    this.hash = createHash('sha1').update(this.text).digest('base64');
  }

  /** One reader's answer. `own` must have a field. */
  with<Own extends object>(own: Own): JoinedJson<Shared & Own> {
    return new JoinedJson(this, Buffer.from(`,${JSON.stringify(own).slice(1)}`));
  }

  /** A flush leaves the stream open at a byte's end, so more blocks and the trailer (RFC 1952) can follow. */
  async gzipWith(ending: Buffer): Promise<Buffer> {
    this.zipped ??= promisify(gzip)(this.text, { finishFlush: constants.Z_SYNC_FLUSH });
    this.checksum ??= crc32(this.text);
    const trailer = Buffer.alloc(8);
    trailer.writeUInt32LE(crc32(ending, this.checksum), 0);
    trailer.writeUInt32LE(this.text.length + ending.length, 4);
    return Buffer.concat([await this.zipped, deflateRawSync(ending), trailer]);
  }
}

/** Shared fields, and then one reader's own. `Value` is what it parses to. */
export class JoinedJson<Value> {
  /** Only for the types. */
  declare readonly value: Value;

  constructor(
    private readonly shared: SharedJson<object>,
    private readonly ending: Buffer,
  ) {}

  /** It sets the headers for which the plugins of caching.ts would go through the whole body again. */
  async bodyFor(reply: FastifyReply): Promise<Buffer | Readable> {
    const { shared, ending } = this;
    const { method, headers } = reply.request;
    void reply.type('application/json; charset=utf-8');
    if (method === 'GET' || method === 'HEAD') {
      const tag = createHash('sha1').update(shared.hash).update(ending).digest('base64');
      void reply.header('etag', `W/"${tag}"`);
    }
    if (shared.text.length < COMPRESS_FROM_BYTES) return Buffer.concat([shared.text, ending]);
    if (acceptsGzip(headers['accept-encoding'])) {
      const zipped = await shared.gzipWith(ending);
      void reply.header('content-encoding', 'gzip');
      return zipped;
    }
    // A copy for each reader would cost more than sending it does.
    void reply.header('content-length', shared.text.length + ending.length);
    return Readable.from([shared.text, ending]);
  }
}
