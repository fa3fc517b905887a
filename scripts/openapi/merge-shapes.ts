import { isDeepStrictEqual } from 'node:util';
import { nameIn, type Schema, type Schemas } from './components.js';

/**
 * Turns a choice among objects that no field tells apart, such as each game's options, into one
 * object with the fields of all. A decoder would take the first that fits, and drop the rest.
 */
export function mergeShapes(union: Schema, schemas: Schemas): Schema {
  const { anyOf: members = [], ...rest } = union;
  const shapes = members.map((member) => schemas[nameIn(member)] ?? member);
  const names = members.map(nameIn).filter(Boolean);
  if (names.length === 0 || !shapes.every(isObject)) return union;

  return {
    description: `The fields of ${names.join(' or ')}, according to the game.`,
    ...merged(shapes),
    ...rest,
    'x-shapes': names,
  };
}

function isObject({ type }: Schema): boolean {
  return type === 'object';
}

function merged(objects: readonly Schema[]): Schema {
  const fields = [...new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)))];
  const shapesOf = (field: string) =>
    objects.map(({ properties }) => properties?.[field]).filter((one) => typeof one === 'object');
  const required = fields.filter((field) => objects.every((one) => one.required?.includes(field)));
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map((field) => [field, mergedField(shapesOf(field))])),
    ...(required.length > 0 && { required }),
  };
}

/** A field that the games give different shapes, other than objects, may hold anything. */
function mergedField([first = {}, ...others]: readonly Schema[]): Schema {
  const isAlike = (other: Schema) =>
    isDeepStrictEqual({ ...other, description: '' }, { ...first, description: '' });
  if (others.every(isAlike)) return first;
  if (![first, ...others].every(isObject)) return {};
  return { description: first.description, ...merged([first, ...others]) };
}
