import { Prisma } from './generated/client.js';

/** Values of these types never need quoting in an array. */
const BARE_TYPES = ['uuid', 'int', 'float8', 'boolean', 'timestamp'] as const;
type BareValue = string | number | boolean | null;
type SqlType = (typeof BARE_TYPES)[number] | 'text' | 'json' | 'int[]';

/** The SQL type of each field of a row. A `timestamp` is given as ISO text, and `json` as an object. */
export type Columns<Row> = { readonly [Name in keyof Row]: SqlType };

/**
 * Returns a function that makes rows into a subquery, with the columns in the order given. Each
 * column is one parameter, which Prisma and Postgres read faster than a JSON list of objects.
 */
export function rowsWith<Row>(columns: Columns<Row>): (rows: readonly Row[]) => Prisma.Sql {
  const names = Object.keys(columns) as (keyof Row & string)[];
  const selected = names.map((name) => `${columnSql(columns[name])} AS "${name}"`);
  const strings = `(SELECT ${selected.join(', ')})`.split('?');
  return (rows) => {
    const valuesOf = (name: keyof Row) => rows.map((row) => row[name]);
    return Prisma.sql(strings, ...names.map((name) => parameterOf(columns[name], valuesOf(name))));
  };
}

function columnSql(type: SqlType): string {
  return isBare(type) ? `unnest(?::text::${type}[])` : `json_array_elements_text(?::json)::${type}`;
}

function parameterOf(type: SqlType, values: readonly unknown[]): string {
  if (isBare(type)) return arrayText(values as readonly BareValue[]);
  if (type !== 'int[]') return JSON.stringify(values);
  return JSON.stringify((values as (number[] | null)[]).map((list) => list && arrayText(list)));
}

function isBare(type: SqlType): boolean {
  return BARE_TYPES.some((bare) => bare === type);
}

function arrayText(values: readonly BareValue[]): string {
  return `{${values.map((value) => value ?? 'NULL').join()}}`;
}
