import { z } from 'zod';
import { sum } from '../../base/lists.js';
import type { FieldError } from '../../base/refusal.js';
import { UNPRINTABLE } from '../../base/unprintable.js';
import { count, money } from '../schemas.js';
import { allowsRainbowDeal, type Catalogue } from './catalogue.js';
import {
  cardsNeeded,
  DEFAULT_BUYER_CARDS,
  DEFAULT_MARKET_DIE,
  DIE_FACES,
  HAND_SIZE,
  MARKETS,
  MAX_BUYER_CARDS,
  MAX_NAME_LENGTH,
  MAX_SET_ID_LENGTH,
  PIECE_VALUES,
  PIECES_IN_A_SET,
  RAINBOW_LIMIT,
  SET_VALUES,
  SETS_IN_A_GAME,
  type MarketFace,
} from './components.js';
import { HOUSE_CATALOGUE } from './house-catalogue.js';

export interface Options {
  readonly catalogue: Catalogue;
  readonly buyerCards: number;
  readonly marketDie: readonly MarketFace[];
  /** The tournament rules are stored only when on, so a missing one is off. */
  readonly holdNewLot?: boolean;
  readonly rainbowDeal?: boolean;
}

const SET_ID = new RegExp(`^[A-Za-z0-9][\\w-]{0,${MAX_SET_ID_LENGTH - 1}}$`);

const ABOUT = {
  catalogue:
    "The sets of properties. A card's id is its set's id and its number from 1: `clocks-2`.",
  setValue: 'What the complete set scores.',
  pieceValue: 'What the 100% market pays and asks for it.',
  buyerCards: `How many Buyers are shuffled in; ${DEFAULT_BUYER_CARDS} by default.`,
  marketDie: `The market die's six faces; ${DEFAULT_MARKET_DIE.join(', ')} by default.`,
  holdNewLot:
    'A tournament rule, off unless true: the piece just won cannot be sold in that trade.',
  rainbowDeal:
    'A tournament rule, off unless true: nobody starts with three or more pieces of one set.',
};

export const marketFace = z
  .literal([0, ...MARKETS], 'A face of the market die is 0, 25, 50, 75 or 100.')
  .meta({ id: 'HighBidMarketFace', description: 'A market, or 0: the bank does not buy.' });

const NAME_RULE = 'A name is text of 1 to 80 characters.';
const name = z
  .string(NAME_RULE)
  .min(1)
  .max(MAX_NAME_LENGTH)
  .refine((text) => text === '' || text.trim() !== '', 'A name cannot be blank.')
  .refine(
    (text) => !UNPRINTABLE.test(text),
    'A name cannot hold control characters or lone surrogates.',
  );

const chosenPiece = z.strictObject({
  name,
  value: wholeDollars("A piece's value is a multiple of $100, from $100 to $2,000.")
    .min(PIECE_VALUES.min)
    .max(PIECE_VALUES.max)
    .multipleOf(PIECE_VALUES.step)
    .describe(ABOUT.pieceValue),
});

// The length is not checked with `max`, for the reason given at `wholeDollars`.
const PIECES_RULE = 'A set has a list of 3 to 6 pieces.';
const chosenPieces = z
  .array(chosenPiece, PIECES_RULE)
  .min(PIECES_IN_A_SET.min)
  .refine((pieces) => pieces.length <= PIECES_IN_A_SET.max, PIECES_RULE)
  .meta({ maxItems: PIECES_IN_A_SET.max });

const chosenSet = z
  .strictObject({
    id: z
      .string(
        `An id is 1 to ${MAX_SET_ID_LENGTH} of A-Z, a-z, 0-9, "-" and "_", and starts with a letter or a digit.`,
      )
      .regex(SET_ID),
    name,
    value: wholeDollars("A set's value is whole dollars, from $500 to $20,000.")
      .min(SET_VALUES.min)
      .max(SET_VALUES.max)
      .describe(ABOUT.setValue),
    pieces: chosenPieces,
  })
  .superRefine(nameTheSet, { when: () => true })
  .meta({ id: 'HighBidChosenSet' });

export const chosenOptions = z
  .strictObject({
    catalogue: z
      .array(chosenSet, 'A catalogue is a list of 1 to 20 sets.')
      .min(SETS_IN_A_GAME.min)
      .max(SETS_IN_A_GAME.max)
      .describe(
        `${ABOUT.catalogue} Ids are unique, and there must be ${HAND_SIZE} cards a seat, plus one ` +
          "for each Buyer (at least one). By default, Outcry's own twelve sets.",
      ),
    buyerCards: z
      .int(`There are 0 to ${MAX_BUYER_CARDS} Buyers.`)
      .min(0)
      .max(MAX_BUYER_CARDS)
      .describe(ABOUT.buyerCards),
    marketDie: z
      .array(marketFace, 'The market die is a list of six faces.')
      .length(DIE_FACES)
      .describe(ABOUT.marketDie),
    holdNewLot: z.boolean('holdNewLot is true or false.').describe(ABOUT.holdNewLot),
    rainbowDeal: z.boolean('rainbowDeal is true or false.').describe(ABOUT.rainbowDeal),
  })
  .partial();

const propertySet = z
  .object({
    id: z.string(),
    name: z.string(),
    value: money.describe(ABOUT.setValue),
    pieces: z.array(z.object({ name: z.string(), value: money.describe(ABOUT.pieceValue) })),
  })
  .meta({ id: 'HighBidSet' });

export const options = z.object({
  catalogue: z.array(propertySet).describe(ABOUT.catalogue),
  buyerCards: count.describe(ABOUT.buyerCards),
  marketDie: z.array(marketFace).describe(ABOUT.marketDie),
  holdNewLot: z.boolean().optional().describe(ABOUT.holdNewLot),
  rainbowDeal: z.boolean().optional().describe(ABOUT.rainbowDeal),
});

export function resolveOptions({
  catalogue = HOUSE_CATALOGUE,
  buyerCards = DEFAULT_BUYER_CARDS,
  marketDie = DEFAULT_MARKET_DIE,
  holdNewLot,
  rainbowDeal,
}: Partial<Options>): Options {
  return {
    catalogue,
    buyerCards,
    marketDie,
    ...(holdNewLot && { holdNewLot }),
    ...(rainbowDeal && { rainbowDeal }),
  };
}

export function checkOptions(
  { catalogue, buyerCards, rainbowDeal }: Options,
  seats: number,
): FieldError[] {
  const errors: FieldError[] = [];
  const ids = catalogue.map(({ id }) => id);
  ids.forEach((id, index) => {
    if (ids.indexOf(id) === index) return;
    const message = `Set "${id}": An earlier set has this id. Give each set its own.`;
    errors.push({ field: `options.catalogue.${index}.id`, message });
  });

  const cards = sum(catalogue.map(({ pieces }) => pieces.length));
  const needed = cardsNeeded(seats, buyerCards);
  if (cards < needed) {
    const message =
      `The catalogue has ${cards} cards, but ${seats} seats and ${buyerCards} Buyers need ` +
      `${needed}: add pieces, or lower seats or buyerCards.`;
    errors.push({ field: 'options.catalogue', message });
  } else if (rainbowDeal && !allowsRainbowDeal(catalogue, seats)) {
    const message =
      `These sets cannot give ${seats} seats ${HAND_SIZE} cards each with no more than ` +
      `${RAINBOW_LIMIT} of a set: add a set, or turn rainbowDeal off.`;
    errors.push({ field: 'options.catalogue', message });
  }
  return errors;
}

/** Avoids `z.int`, which aborts the parse on a fraction before `nameTheSet` can run. */
function wholeDollars(rule: string): z.ZodNumber {
  return z.number(rule).refine(Number.isInteger, rule).meta({ type: 'integer' });
}

/** Adds the set's id to each error, as a path like `catalogue.7.value` is hard to look up. */
function nameTheSet(set: unknown, { issues }: z.RefinementCtx): void {
  const id = typeof set === 'object' && set !== null && 'id' in set ? set.id : null;
  if (typeof id !== 'string' || !SET_ID.test(id)) return;
  const named = issues.map((issue) => {
    const { message } = z.core.util.finalizeIssue(issue, undefined, z.config());
    return { ...issue, message: `Set "${id}": ${message}` };
  });
  // One error per field: its message states the whole rule, whichever bounds were broken.
  const byField = new Map(named.map((issue) => [issue.path?.join('.'), issue]));
  issues.splice(0, issues.length, ...byField.values());
}
