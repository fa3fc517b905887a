import { readFileSync } from 'node:fs';
import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { parse } from 'yaml';

const spec = readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8');
/** Parsed once for the process, as that is slow and the tests start many servers. */
const document = parse(spec) as StaticDocumentSpec['document'];

/** The OpenAPI document, and a browser for it that loads nothing from elsewhere. */
export async function docs(app: FastifyInstance): Promise<void> {
  app.get('/openapi.yaml', (_request, reply) =>
    reply.type('application/yaml; charset=utf-8').send(spec),
  );

  await app.register(swagger, { mode: 'static', specification: { document } });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'Outcry API' },
    uiConfig: { layout: 'BaseLayout' },
    staticCSP:
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  });
}
