import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';

const SPEC = new URL('../../openapi.yaml', import.meta.url);

/** The OpenAPI document, and a browser for it that loads nothing from elsewhere. */
export async function docs(app: FastifyInstance): Promise<void> {
  const spec = await readFile(SPEC);
  app.get('/openapi.yaml', (_request, reply) =>
    reply.type('application/yaml; charset=utf-8').send(spec),
  );

  await app.register(swagger, {
    mode: 'static',
    specification: { path: fileURLToPath(SPEC), baseDir: fileURLToPath(new URL('.', SPEC)) },
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'Outcry API' },
    uiConfig: { layout: 'BaseLayout' },
    staticCSP:
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  });
}
