/** The weights of a HeuristicPolicy. Odds are its own estimates, from 0 to 1. */
export interface Style {
  /** Whether it remembers the cards and cash that have changed hands. */
  readonly counts: boolean;

  /** The odds of getting a missing piece that is in the deck, a rival's hand, or a market. */
  readonly deckOdds: number;
  readonly rivalOdds: number;
  readonly marketOdds: number;
  /** The odds of winning one of the Buyers to come, if there are plenty. */
  readonly buyerOdds: number;
  /** With this many lots left, a plan that needs time is half as likely to come off. */
  readonly horizon: number;
  /** The worth of keeping a piece of an incomplete set, as a multiple of its sale price. */
  readonly resale: number;
  /** The share of a set's value that buying all its pieces would cost. */
  readonly outlay: number;
  /** What it costs to tie up a Buyer in a set, in dollars. */
  readonly wildCost: number;
  /** What a Buyer is worth beyond its present use, early in the game, in dollars. */
  readonly buyerPromise: number;
  /** The extra gain that it demands of a purchase early in the game, in dollars. */
  readonly patience: number;

  /** The share of a lot's worth that it bids: a base, plus parts for its cash and lateness. */
  readonly bidShare: number;
  readonly wealthShare: number;
  readonly lateShare: number;
  /** More parts: for each seat beyond three, for a dear set, and for the richest rival's cash. */
  readonly crowdShare: number;
  readonly dearShare: number;
  readonly rivalWealthShare: number;
  /** The share of its cash to spare that it bids for a lot that would let it call the end. */
  readonly finishShare: number;
  /** A sealed bid is paid in full, so it is this share of the open one. */
  readonly sealedShare: number;
  /** What the right to trade is worth, for each single card to sell, in dollars. */
  readonly tradeWorth: number;
  /** How much more a dollar is worth when it has none. */
  readonly cashPremium: number;
  /** The share of a rival's gain from a piece that it pays to block. Needs `counts`. */
  readonly blockingShare: number;
}

/** From an evolutionary search, in self-play among variations of itself. */
export const STEADY: Style = {
  counts: false,
  deckOdds: 0.23,
  rivalOdds: 0.45,
  marketOdds: 0.21,
  buyerOdds: 0.83,
  horizon: 2.33,
  resale: 1.72,
  outlay: 0.73,
  wildCost: 590,
  buyerPromise: 290,
  patience: 100,
  bidShare: 0.2,
  wealthShare: 0.39,
  lateShare: 0.45,
  crowdShare: 0.04,
  dearShare: 0.04,
  rivalWealthShare: 0,
  finishShare: 0.79,
  sealedShare: 0.7,
  tradeWorth: 19,
  cashPremium: 2.45,
  blockingShare: 0,
};

/** The rules of thumb by which `expert` picks the moves to search, and plays its own later ones. */
export const CARD_COUNTER: Style = {
  ...STEADY,
  counts: true,
  deckOdds: 0.31,
  rivalOdds: 0.34,
  horizon: 3,
  outlay: 0.68,
  wildCost: 550,
  buyerPromise: 200,
  wealthShare: 0.43,
  crowdShare: 0.07,
  dearShare: 0.06,
  rivalWealthShare: -0.1,
  sealedShare: 0.76,
  tradeWorth: 15,
  cashPremium: 2.8,
  blockingShare: 0.05,
};

/**
 * A common way to play: it overrates its chances of completing sets, and sells the rest quickly.
 */
export const OPTIMIST: Style = {
  ...STEADY,
  deckOdds: 0.7,
  rivalOdds: 0.2,
  marketOdds: 0.6,
  resale: 0.8,
  outlay: 0.4,
  bidShare: 0.4,
  wealthShare: 0.15,
  lateShare: 0.1,
  finishShare: 0,
  sealedShare: 0.85,
  cashPremium: 0.3,
};
