import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build, defineConfig, type Plugin } from 'vite';
import { GAMES } from '../engine/registry.js';

/** Puts a .br and a .gz beside each file, so that the server never compresses anything. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle)) {
      const file = join(dir, name);
      const bytes = readFileSync(file);
      writeFileSync(`${file}.br`, brotliCompressSync(bytes));
      writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
    }
  },
};

/** One classic script with a fixed name, beside the page: its folder is the scope that it may have. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  async writeBundle({ dir }) {
    await build({
      configFile: false,
      root: this.environment.config.root,
      publicDir: false,
      logLevel: 'warn',
      build: {
        outDir: dir,
        emptyOutDir: false,
        rolldownOptions: {
          input: join(this.environment.config.root, 'worker/service-worker.ts'),
          output: { format: 'iife', entryFileNames: '[name].js' },
        },
      },
    });
  },
};

/** Every zod schema carries the code that writes it as JSON Schema, which only the server does. */
const withoutJsonSchema: Plugin = {
  name: 'zod-without-json-schema',
  transform: {
    filter: { id: /zod\/v4\/classic\/schemas\.js$/ },
    handler: (code) =>
      code
        .replace(/^ *inst\._zod\.processJSONSchema = .*;$/gm, '')
        .replace(/\bcreate(?:To|Standard)JSONSchemaMethod\(this, .*?\)/g, 'undefined'),
  },
};

export default defineConfig({
  // Relative, so that a proxy may serve Outcry under a path.
  base: './',
  define: { GAME_TYPES: GAMES.map(({ type }) => type) },
  plugins: [withoutJsonSchema, precompress, serviceWorker],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: false,
  },
  server: {
    proxy: {
      '/v1': { target: 'http://127.0.0.1:3000', ws: true },
      '/browser': 'http://127.0.0.1:3000',
    },
  },
});
