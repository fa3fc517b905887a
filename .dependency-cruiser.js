// The import rules. Type-only imports count too.

/** Which other folders of src/ each one may import, besides base/. */
const MAY_IMPORT = {
  base: [],
  engine: [],
  match: ['engine'],
  bots: ['engine', 'match'],
  sim: ['engine', 'match', 'bots', 'client'],
  db: [],
  common: ['match', 'db'],
  http: ['match', 'db', 'common'],
  modules: ['engine', 'match', 'db', 'common', 'http'],
  cli: ['engine', 'match', 'bots', 'sim', 'client', 'db', 'common', 'http', 'modules'],
  client: [],
  web: ['engine', 'match/words', 'client'],
};

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-cycles', 'Move what both files need to a third.', {}, { circular: true }),
    ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
      rule(
        `imports-of-${folder}`,
        `${folder}/ may import only: ${['base', ...others].join(', ')}.`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${['base', folder, ...others].join('|')})/` },
      ),
    ),
    rule(
      'modules-through-index',
      'From outside a module, import only its index.ts.',
      { path: '^src/modules/([^/]+)/' },
      { path: '^src/modules/[^/]+/', pathNot: '^src/modules/($1/|[^/]+/index\\.ts$)' },
    ),
    rule(
      'modules-through-index',
      'From outside a module, import only its index.ts.',
      { pathNot: '^src/modules/[^/]+/' },
      { path: '^src/modules/[^/]+/', pathNot: '^src/modules/[^/]+/index\\.ts$' },
    ),
    {
      ...rule(
        'no-mutual-modules',
        'No two modules need each other: use an extension point.',
        { path: '^src/modules/[^/]+$' },
        { path: '^src/modules/[^/]+$', circular: true },
      ),
      scope: 'folder',
    },
    rule(
      'imports-of-api',
      'api.ts only gathers the modules.',
      { path: '^src/api\\.ts$' },
      { pathNot: '^src/(http|modules)/' },
    ),
    rule(
      'sql-only-in-queries',
      "Only db/ and a module's `queries` files use Prisma or SQL.",
      { pathNot: '^src/(db/|modules/[^/]+/queries(/|\\.ts$))' },
      { path: '^src/db/generated/|node_modules/(@prisma|@electric-sql|pg|@types/pg)/' },
    ),
    rule(
      'pure',
      'base/, engine/ and match/ do no I/O.',
      { path: '^src/(base|engine|match)/' },
      { pathNot: '^src/|node_modules/(zod|temporal-polyfill)/|^(node:)?(crypto|util)$' },
    ),
    rule(
      'resolvable',
      'No rule can judge an import that is not found.',
      {},
      { couldNotResolve: true },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules|^src/db/generated/' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
