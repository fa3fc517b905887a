import type { Outcome, Rules, Ruleset } from '../rules.js';
import { rankScores, type Result } from '../standings.js';
import { advance } from './advance.js';
import * as components from './components.js';
import { decide, moveOf } from './decide.js';
import { encoding } from './encoding.js';
import { evolve, initial, stopPlay } from './evolve.js';
import { actions, forcedAction, harmlessAction, legal, orderedAction, waitingOn } from './legal.js';
import { checkOptions, resolveOptions } from './options.js';
import { schemas } from './schemas.js';
import { breakdownOf, scoreOf } from './scoring.js';
import { secrets } from './secrets.js';
import { withoutTypedText } from './typed-text.js';
import type { HighBid, State } from './types.js';
import { showEvent, view } from './view.js';
import { words } from './words.js';

export const highBid: Rules<HighBid> = {
  type: 'high-bid',
  name: words.name,
  version: 1,
  rulesets: [houseRuleset()],
  schemas,
  secrets,
  words,
  resolveOptions,
  seatRange: () => components.SEATS,
  checkOptions,
  withoutTypedText,
  initial,
  advance,
  decide,
  evolve,
  moveOf,
  outcome,
  endEarly,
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

function houseRuleset(): Ruleset {
  const defaultOptions = resolveOptions({});
  return {
    edition: 'house',
    name: "High Bid (3M, with Outcry's own cards and dice)",
    seats: components.SEATS,
    components: {
      ...defaultOptions,
      cash: components.STARTING_CASH,
      handSize: components.HAND_SIZE,
      bidStep: components.BID_STEP,
      markets: components.MARKETS,
      marketNames: components.MARKET_NAMES,
      salesPerTrade: components.SALES_PER_TRADE,
      cardsPerPurchase: components.CARDS_PER_PURCHASE,
      bonusFace: components.BONUS_FACE,
      bonus: components.BONUS,
      buyerValue: components.BUYER_VALUE,
      callThreshold: components.CALL_THRESHOLD,
    },
    defaultOptions,
  };
}

function outcome(state: State): Outcome | null {
  if (state.ending === null) return null;
  return { reason: state.ending, result: resultOf(state) };
}

function endEarly(state: State): { state: State; result: Result } {
  const stopped = stopPlay(state);
  return { state: stopped, result: resultOf(stopped) };
}

function resultOf({ options, holdings }: State): Result {
  const scores = holdings.map((holding, seat) => ({
    seat,
    total: scoreOf(options.catalogue, holding),
    cash: holding.cash,
    breakdown: breakdownOf(options.catalogue, holding),
  }));
  return rankScores(scores);
}
