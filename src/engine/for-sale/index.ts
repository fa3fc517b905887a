import { sum } from '../../base/lists.js';
import type { Outcome, Rules, Ruleset } from '../rules.js';
import { rankScores, type Result } from '../standings.js';
import { advance } from './advance.js';
import { decide, moveOf } from './decide.js';
import { BID_STEP, EDITION_IDS, EDITIONS, seatRangeOf, type EditionId } from './editions.js';
import { encoding } from './encoding.js';
import { evolve, initial } from './evolve.js';
import { actions, forcedAction, harmlessAction, legal, orderedAction, waitingOn } from './legal.js';
import { schemas } from './schemas.js';
import { secrets } from './secrets.js';
import type { ForSale, Options, State } from './types.js';
import { showEvent, view } from './view.js';
import { words } from './words.js';

export const forSale: Rules<ForSale> = {
  type: 'for-sale',
  name: words.name,
  version: 1,
  rulesets: EDITION_IDS.map(rulesetOf),
  schemas,
  secrets,
  words,
  resolveOptions,
  seatRange: (options) => seatRangeOf(EDITIONS[options.edition]),
  initial,
  advance,
  decide,
  evolve,
  moveOf,
  outcome,
  endEarly: (state) => ({
    state: { ...state, phase: 'finished', table: [], auction: null, selections: null },
    result: resultOf(state),
  }),
  waitingOn,
  legal,
  actions,
  forcedAction,
  harmlessAction,
  openAuction: (state) => state.auction,
  orderedAction,
  view,
  showEvent,
  encoding,
};

function resolveOptions({
  edition = 'gryphon',
  refundRounding,
}: ForSale['chosenOptions']): Options {
  return { edition, refundRounding: refundRounding ?? EDITIONS[edition].refundRounding };
}

function rulesetOf(id: EditionId): Ruleset {
  const edition = EDITIONS[id];
  const { name, properties, checks, setups, bidMayMatch } = edition;
  return {
    edition: id,
    name: `For Sale (${name})`,
    seats: seatRangeOf(edition),
    components: { properties, checks, setups, bidStep: BID_STEP, bidMayMatch },
    defaultOptions: resolveOptions({ edition: id }),
  };
}

function outcome(state: State): Outcome | null {
  if (state.phase !== 'finished') return null;
  return { reason: 'allSold', result: resultOf(state) };
}

function resultOf({ holdings }: State): Result {
  const scores = holdings.map(({ cash, checks }, seat) => ({
    seat,
    total: cash + sum(checks),
    cash,
    breakdown: { checks: sum(checks) },
  }));
  return rankScores(scores);
}
