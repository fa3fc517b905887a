import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Which other folders of src/ each one may import. Everything points towards engine/. */
const MAY_IMPORT = {
  engine: [],
  match: ['engine'],
  bots: ['engine', 'match'],
  store: ['engine', 'match'],
  service: ['engine', 'match', 'bots', 'store'],
  api: ['engine', 'match', 'service'],
  client: [],
  web: ['client'],
  cli: ['engine', 'match', 'bots', 'store', 'service', 'api'],
};
const PURE = ['engine', 'match'];

function importRule(layer) {
  const banned = Object.keys(MAY_IMPORT).filter(
    (other) => other !== layer && !MAY_IMPORT[layer].includes(other),
  );
  const patterns = [];
  if (banned.length > 0) {
    patterns.push({
      regex: `^(\\.\\./)+(${banned.join('|')})/`,
      message: `${layer}/ may import only: ${MAY_IMPORT[layer].join(', ') || 'itself'}.`,
    });
  }
  if (layer !== 'store') {
    patterns.push({
      regex: '^(@prisma/|@electric-sql/|pg$)|/generated/',
      message: 'Only store/ knows Prisma or SQL.',
    });
  }
  if (PURE.includes(layer)) {
    patterns.push({
      regex: '^(?!\\.|zod$|node:(crypto|util)$)',
      message: `${layer}/ does no I/O.`,
    });
  }
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist', '.data', '**/node_modules', 'src/db/generated', 'src/client/schema.ts'] },
  js.configs.recommended,
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.recommended] },
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  Object.keys(MAY_IMPORT).map(importRule),
  {
    files: PURE.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw on the seeded Chance.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
);
