import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// The import rules are in .dependency-cruiser.js.

export default defineConfig(
  {
    ignores: [
      'dist',
      '.data',
      '.cache',
      '**/node_modules',
      'src/db/generated',
      'python/outcry/bundle',
      'src/client/schema.ts',
      'test/generated-clients/**/generated',
    ],
  },
  js.configs.recommended,
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.recommended] },
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['examples/app/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/db/**', 'src/modules/*/queries.ts', 'src/modules/*/queries/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression:matches([object.name=queries], [object.property.name=queries])',
          message: "Only db/ and a module's `queries` files use Prisma or SQL.",
        },
      ],
    },
  },
  {
    files: ['src/db/**', 'src/modules/*/queries.ts', 'src/modules/*/queries/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ObjectExpression > Property[key.name=/^(cursor|skip|distinct)$/]',
          message:
            'With this, Prisma may read every row to give one page. Compare with the last key in `where`, or in SQL.',
        },
      ],
    },
  },
  {
    files: ['src/base/**', 'src/engine/**', 'src/match/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw on the seeded Chance.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
);
