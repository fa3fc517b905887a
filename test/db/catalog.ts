import { readdir, readFile } from 'node:fs/promises';

// The Prisma models and a database, each as the same sorted lines. Prisma's own comparison needs
// its schema engine, which is a download that closed networks refuse.

const FOLDER = new URL('../../prisma/', import.meta.url);
const SQL_TYPES = {
  String: 'text',
  Int: 'integer',
  BigInt: 'bigint',
  Float: 'double precision',
  Boolean: 'boolean',
  DateTime: 'timestamp(3) without time zone',
  Json: 'jsonb',
  Bytes: 'bytea',
  'db.Uuid': 'uuid',
  'db.Json': 'json',
  'db.SmallInt': 'smallint',
};
const INDEXES = { id: 'primary key', unique: 'unique', index: 'index' };

export async function catalogOfModels() {
  const files = (await readdir(FOLDER)).filter((name) => name.endsWith('.prisma'));
  const texts = await Promise.all(files.map((name) => readFile(new URL(name, FOLDER), 'utf8')));
  const source = texts.join('\n').replace(/\/\/.*/g, '');
  const models = [...source.matchAll(/^model (\w+) \{([^]*?)^\}/gm)];
  const tables = new Map(
    models.map(([, name, body]) => [name, /@@map\("(\w+)"/.exec(body)?.[1] ?? name]),
  );
  return models
    .flatMap(([, name, body]) =>
      factsOf(body, tables).map((fact) => `${tables.get(name)}: ${fact}`),
    )
    .sort();
}

function factsOf(body: string, tables: Map<string, string>) {
  const fields = [...body.matchAll(/^ *(\w+) +(\w+)(\?|\[\])?(.*)/gm)];
  const columnOf = new Map(
    fields.map(([, name, , , rest]) => [name, /@map\("(\w+)"/.exec(rest)?.[1] ?? name]),
  );
  const columns = (list: string) =>
    list
      .split(',')
      .map((item) => columnOf.get(/\w+/.exec(item)[0]))
      .join(', ');

  const facts = [...body.matchAll(/@@(id|unique|index)\(\[(.*?)\]/g)].map(
    ([, kind, list]) => `${INDEXES[kind]} (${columns(list)})`,
  );
  for (const [, name, type, mark, rest] of fields) {
    if (tables.has(type)) {
      const list = /fields: \[(.*?)\]/.exec(rest)?.[1];
      if (list) facts.push(`foreign key (${columns(list)}) to ${tables.get(type)}`);
      continue;
    }
    const sqlType = SQL_TYPES[/@(db\.\w+)/.exec(rest)?.[1] ?? type];
    const shape = { '[]': '[]', '?': '' }[mark] ?? ' not null';
    facts.push(`column ${columnOf.get(name)} ${sqlType}${shape}`);
    const kind = /@(id|unique)\b/.exec(rest)?.[1];
    if (kind) facts.push(`${INDEXES[kind]} (${columns(name)})`);
  }
  return facts;
}

/** Leaves out partial indexes, as Prisma does, and whether a list may be null, which it cannot say. */
export async function catalogOfDatabase(sql: (text: string) => Promise<{ line: string }[]>) {
  const columns = (numbers: string) => `(
    SELECT string_agg(attname, ', ' ORDER BY place)
    FROM unnest(${numbers}) WITH ORDINALITY AS key (attnum, place)
    JOIN pg_attribute USING (attnum) WHERE attrelid = tables.oid)`;
  const rows = await sql(`
    SELECT relname || ': ' || fact AS line FROM pg_class AS tables, LATERAL (
      SELECT 'column ' || attname || ' ' || format_type(atttypid, atttypmod)
        || CASE WHEN attnotnull AND attndims = 0 THEN ' not null' ELSE '' END
      FROM pg_attribute WHERE attrelid = tables.oid AND attnum > 0 AND NOT attisdropped
      UNION ALL
      SELECT CASE WHEN indisprimary THEN 'primary key' WHEN indisunique THEN 'unique' ELSE 'index' END
        || ' (' || ${columns('indkey')} || ')'
      FROM pg_index WHERE indrelid = tables.oid AND indpred IS NULL
      UNION ALL
      SELECT 'foreign key (' || ${columns('conkey')} || ') to ' || confrelid::regclass
      FROM pg_constraint WHERE conrelid = tables.oid AND contype = 'f'
    ) AS facts (fact)
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname <> '_prisma_migrations'`);
  return rows.map(({ line }) => line).sort();
}
