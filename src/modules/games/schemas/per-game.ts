import { z } from 'zod';
import { GAMES } from '../../../engine/registry.js';
import type { GameSchemas, Rules } from '../../../engine/rules.js';
import { componentName } from '../../../http/schemas.js';

export const gameType = z.enum(GAMES.map(({ type }) => type));

/** For responses, where a later version may name more games. */
export const anyGameType = z.string().meta({ examples: gameType.options });

/** The games' schemas of one kind, as components named after each game. */
function named(
  part: 'chosenOptions' | 'options' | 'view' | 'breakdown' | 'components',
  suffix: string,
) {
  const schemas = new Map(
    GAMES.map((rules) => [
      rules,
      rules.schemas[part].meta({ id: componentName(rules.type) + suffix }),
    ]),
  );
  return {
    of: (rules: Rules) => schemas.get(rules) ?? z.never(),
    any: z.union([...schemas.values()]),
  };
}

export const chosenOptions = named('chosenOptions', 'ChosenOptions');
export const options = named('options', 'Options');
export const states = named('view', 'State');
export const breakdowns = named('breakdown', 'Breakdown');
export const components = named('components', 'Components');

export interface Variant {
  readonly rules: Rules;
  readonly schema: z.ZodObject;
}

/** Each action, legal entry or event type once, with the distinct shapes that the games give it. */
export function byType(
  part: keyof Pick<GameSchemas, 'actions' | 'legal' | 'events'>,
): [string, [Variant, ...Variant[]]][] {
  const found = new Map<string, [Variant, ...Variant[]]>();
  for (const rules of GAMES) {
    for (const [type, schema] of Object.entries(rules.schemas[part])) {
      const variants = found.get(type);
      if (!variants) found.set(type, [{ rules, schema }]);
      else if (!variants.some((variant) => variant.schema === schema))
        variants.push({ rules, schema });
    }
  }
  return [...found];
}

/** For what a client sends or picks from, where `type` alone must determine the shape. */
export function soleShapes(part: 'actions' | 'legal'): [string, z.ZodObject][] {
  return byType(part).map(([type, [{ schema }, ...others]]) => {
    if (others.length > 0) throw new Error(`Games that share "${type}" must share its schema`);
    return [type, schema];
  });
}
