import { nameIn, refTo, sortedByName, type Schema } from './components.js';
import type { Document } from './document.js';
import { mergeShapes } from './merge-shapes.js';
import { rewriteSchemas } from './walk.js';

/** The same API, in the shapes that generators for other languages read correctly. */
export function portable(plain: Document): Document {
  // Through JSON, so that no two places share an object.
  const document = JSON.parse(JSON.stringify(plain), (key, value: unknown) =>
    // Our client reads YAML as text. Given that schema, others would decode it and expect a string.
    key === 'application/yaml' ? {} : value,
  ) as Document;
  const { schemas } = document.components;

  // `a.or(b)` nests one union in another.
  rewriteSchemas(document, (schema) => ({
    ...schema,
    ...(schema.anyOf && { anyOf: schema.anyOf.flatMap((member) => member.anyOf ?? [member]) }),
  }));
  rewriteSchemas(document, withNullAsType);
  rewriteSchemas(document, (schema) => mergeShapes(schema, schemas));
  rewriteSchemas(document, (schema, name, isComponent) => {
    if (isComponent || !needsName(schema)) return schema;
    if (name in schemas) throw new Error(`Two schemas would be named ${name}: give one an id`);
    schemas[name] = schema;
    return { ...(schema.description && { description: schema.description }), ...refTo(name) };
  });
  useNullableTwins(document);
  // Without a title, openapi-python-client ends a nullable class's name in `Type0`.
  for (const [name, schema] of Object.entries(schemas)) {
    if (Array.isArray(schema.type)) schema.title = name;
  }
  document.components.schemas = sortedByName(schemas);
  return document;
}

/** Generators make a class of each of these, and Modelina would number it. */
function needsName(schema: Schema): boolean {
  return [schema.type].flat().includes('object') || schema.enum !== undefined;
}

/** Splits `anyOf: [X, null]`, a field which Swift's generator leaves out, into X and the rest. */
function splitNullable({ anyOf = [], ...rest }: Schema): [Schema, Schema] | null {
  const [value, other, ...more] = anyOf;
  return value && other?.type === 'null' && more.length === 0 ? [value, rest] : null;
}

function orNull(schema: Schema): Schema {
  return {
    ...schema,
    type: [schema.type, 'null'] as never,
    ...(schema.enum && { enum: [...schema.enum, null] }),
  };
}

function withNullAsType(schema: Schema): Schema {
  const [value, { hideNull, ...rest } = {}] = splitNullable(schema) ?? [];
  if (!value?.type || value.const !== undefined) return schema;
  return { ...(hideNull ? value : orNull(value)), ...rest };
}

/** A reference cannot add null to its target, so it points to a copy. The original keeps its name. */
function useNullableTwins(document: Document): void {
  const { schemas } = document.components;
  const twinned = new Set<string>();
  rewriteSchemas(document, (schema) => {
    const [value = {}, rest] = splitNullable(schema) ?? [];
    const name = nameIn(value);
    // A union has no `type` to add null to.
    if (!schemas[name]?.type) return schema;
    twinned.add(name);
    return { ...rest, ...refTo(`${name}OrNull`) };
  });
  for (const name of twinned) schemas[`${name}OrNull`] = orNull(schemas[name] ?? {});
}
