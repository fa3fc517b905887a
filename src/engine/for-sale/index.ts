import { sum } from '../../base/lists.js';
import type { Outcome, Rules, Ruleset } from '../rules.js';
import { rankScores, type Score } from '../standings.js';
import { advance } from './advance.js';
import { decide, moveOf } from './decide.js';
import { BID_STEP, EDITION_IDS, EDITIONS, seatRangeOf, type EditionId } from './editions.js';
import { evolve, initial } from './evolve.js';
import { forcedAction, harmlessAction, legal, orderedAction, waitingOn } from './legal.js';
import { schemas } from './schemas.js';
import type { ForSale, Options, State } from './types.js';
import { showEvent, view } from './view.js';

export const forSale: Rules<ForSale> = {
  type: 'for-sale',
  name: 'For Sale',
  version: 1,
  rulesets: EDITION_IDS.map(rulesetOf),
  schemas,
  resolveOptions,
  seatRange: (options) => seatRangeOf(EDITIONS[options.edition]),
  checkOptions: () => [],
  initial,
  advance,
  decide,
  evolve,
  moveOf,
  outcome,
  endEarly: (state) => ({
    state: { ...state, phase: 'finished', table: [], auction: null, selections: null },
    scores: scoresOf(state),
  }),
  waitingOn,
  legal,
  forcedAction,
  harmlessAction,
  openAuction: (state) => state.auction,
  orderedAction,
  view,
  showEvent,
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
  return { reason: 'allSold', result: rankScores(scoresOf(state)) };
}

function scoresOf({ holdings }: State): Score[] {
  return holdings.map(({ cash, checks }, seat) => ({
    seat,
    total: cash + sum(checks),
    cash,
    breakdown: { checks: sum(checks) },
  }));
}
