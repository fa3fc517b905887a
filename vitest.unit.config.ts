import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import all from './vitest.config.js';

/** The helpers that start a server, a database, a browser or the built command. */
const SLOW_IMPORT = /\/(server|nodes|notices|database|store|cluster|browser|process)\.js'/;

const include = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && !SLOW_IMPORT.test(readFileSync(file, 'utf8')));

export default defineConfig({ test: { ...all.test, include } });
