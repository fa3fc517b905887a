import { z } from 'zod';

type Schema = z.core.$ZodType;

/**
 * The input less its null fields, for clients whose models write null for whatever is unset. A field
 * that no member of a union knows is kept, so that a misspelling is still refused.
 */
export function withoutNulls(input: unknown, schemas: readonly Schema[]): unknown {
  const shapes = schemas.flatMap(shapesOf);
  // This also bounds the depth by the schema's, however deep the input goes.
  if (typeof input !== 'object' || input === null || shapes.length === 0) return input;
  if (Array.isArray(input)) {
    const items = shapes.flatMap((shape) => (shape instanceof z.ZodArray ? shape.element : []));
    return input.map((item) => withoutNulls(item, items));
  }

  const objects = shapes.filter((shape) => shape instanceof z.ZodObject);
  const entries = Object.entries(input).flatMap(([key, value]): [string, unknown][] => {
    const fields = objects.flatMap(({ shape }: z.ZodObject<z.ZodRawShape>) =>
      Object.hasOwn(shape, key) ? (shape[key] ?? []) : [],
    );
    return value === null && fields.length > 0 ? [] : [[key, withoutNulls(value, fields)]];
  });
  return Object.fromEntries(entries);
}

/** What a schema takes, with wrappers taken off and unions opened. */
function shapesOf(schema: Schema): Schema[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return shapesOf(def.innerType);
  if (def.type === 'pipe') return [def.in, def.out].flatMap(shapesOf);
  return def.type === 'union' ? def.options.flatMap(shapesOf) : [schema];
}
