import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;
export type Schemas = Record<string, Schema>;

const PREFIX = '#/components/schemas/';

/** Converts schemas together, so that each named one becomes a single component. */
export function convert(schemas: readonly z.ZodType[]) {
  const all = z.object(Object.fromEntries(schemas.entries()));
  // As inputs, plain objects allow unknown fields and strict ones do not: open responses, strict requests.
  const json = JSON.stringify(z.toJSONSchema(all, { io: 'input' }), dropNoise);
  const root = JSON.parse(json.replaceAll('#/$defs/', PREFIX)) as {
    properties: Record<number, Schema>;
    $defs: Schemas;
  };

  const components = root.$defs;
  for (const [name, schema] of Object.entries(components)) {
    delete schema.id;
    if (schema.oneOf) discriminate(name, schema, components);
  }
  return {
    components: sortedByName(components),
    jsonOf: (schema: z.ZodType): Schema => root.properties[schemas.indexOf(schema)] ?? {},
  };
}

export function sortedByName(schemas: Schemas): Schemas {
  return Object.fromEntries(Object.entries(schemas).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function refTo(name: string): Schema {
  return { $ref: PREFIX + name };
}

export function nameIn({ $ref = '' }: Schema): string {
  return $ref.slice(PREFIX.length);
}

/** zod spells out what `format` and `integer` already say, which trips code generators. */
function dropNoise(this: Schema, key: string, value: unknown): unknown {
  const implied =
    (key === 'pattern' && ['uuid', 'date-time', 'email'].includes(this.format ?? '')) ||
    (key === 'maximum' && value === Number.MAX_SAFE_INTEGER) ||
    (key === 'minimum' && value === Number.MIN_SAFE_INTEGER) ||
    // It marks a list as frozen in our code, which says nothing about the wire.
    (key === 'readOnly' && value === true) ||
    (key === 'propertyNames' && JSON.stringify(value) === '{"type":"string"}');
  if (implied) return undefined;
  // Generators would make floats of a choice among whole numbers.
  return key === 'type' && value === 'number' && this.enum?.every(Number.isInteger)
    ? 'integer'
    : value;
}

function discriminate(name: string, union: Schema, components: Schemas): void {
  const members = union.oneOf ?? [];
  const mapping: Record<string, string> = {};
  for (const member of members) {
    const type = components[nameIn(member)]?.properties?.type;
    if (typeof type !== 'object' || typeof type.const !== 'string') {
      throw new Error(`Each member of ${name} needs an id and a literal \`type\``);
    }
    mapping[type.const] = PREFIX + nameIn(member);
  }
  union.discriminator = { propertyName: 'type', mapping };

  if (!union.open) return;
  delete union.open;
  // Not members, since one whose `type` is any string stops TypeScript from narrowing by `type`.
  components[`Known${name}`] = refTo(name);
  components[`Unknown${name}`] = {
    type: 'object',
    description: `A type from a later version, with the fields that every ${name} has.`,
    ...commonFields(members.map((member) => components[nameIn(member)] ?? {})),
  };
}

/** A field whose shape differs between the members may hold anything. */
function commonFields([first = {}, ...others]: readonly Schema[]) {
  const required = (first.required ?? []).filter((field) =>
    others.every((other) => other.required?.includes(field)),
  );
  const shapeOf = (field: string) => {
    const shape = first.properties?.[field] ?? {};
    return others.every((other) => isDeepStrictEqual(other.properties?.[field], shape))
      ? shape
      : {};
  };
  const properties = Object.fromEntries(required.map((field) => [field, shapeOf(field)]));
  return { properties: { ...properties, type: { type: 'string' as const } }, required };
}
