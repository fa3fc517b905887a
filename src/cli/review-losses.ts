import { sum } from '../base/lists.js';
import { toThousandths } from '../base/statistics.js';
import { counted } from '../base/words.js';
import { rulesOf } from '../engine/registry.js';
import type { Decider } from '../match/review.js';
import { columns, percent } from './arena-report.js';
import {
  byCost,
  costLine,
  costlyIn,
  DECIDER_NOTES,
  describeDecision,
  describeTally,
  type Costly,
  type ReviewedGame,
} from './review-report.js';

const COSTLIEST_KEPT = 10;
const HEADINGS = ['Played', 'Expert', 'Times', 'Mean cost', 'Cost a game'];

/** Costly decisions that share the type of the action played, and that of expert's. */
interface Mistake {
  readonly played: string;
  readonly expert: string;
  readonly by: Decider;
  count: number;
  cost: number;
}

/** What one player lost over the games of one type, as `--json` prints it. Lists are costliest first. */
export class Losses {
  games = 0;
  /** Those that none of its seats won. */
  gamesLost = 0;
  decisions = 0;
  cost = 0;
  readonly mistakes: Mistake[] = [];
  costliest: (Costly & { readonly place: string; readonly text: string })[] = [];

  constructor(readonly type: string) {}

  add({ place, game, seats, review }: ReviewedGame): void {
    this.games++;
    if (!game.match.result?.winners.some((seat) => seats.includes(seat))) this.gamesLost++;
    this.decisions += review.decisions.length;
    const costly = costlyIn(review.decisions);
    for (const decision of costly) {
      const mistake = this.mistakeLike(decision);
      mistake.count++;
      mistake.cost = addCosts(mistake.cost, decision.cost);
      this.cost = addCosts(this.cost, decision.cost);
    }
    this.mistakes.sort(byCost);
    const placed = costly.map((one) => ({ place, ...one, text: describeDecision(game, one) }));
    this.costliest = [...this.costliest, ...placed].sort(byCost).slice(0, COSTLIEST_KEPT);
  }

  lines(player: string): string[] {
    const { type, games, gamesLost, decisions, cost, mistakes, costliest } = this;
    const title = `${player} lost ${gamesLost} of ${counted(games, 'game')} of ${rulesOf(type).name}`;
    const tally = describeTally(decisions, sum(mistakes.map(({ count }) => count)));
    if (mistakes.length === 0) return [`${title}: ${tally}.`, ''];
    const rows = mistakes.map((one) => [
      one.played + (DECIDER_NOTES[one.by] ?? ''),
      one.expert,
      String(one.count),
      percent(one.cost / one.count),
      percent(one.cost / games),
    ]);
    return [
      `${title}: ${tally}, of ${percent(cost / games)} a game.`,
      '',
      ...columns([HEADINGS, ...rows]).split('\n'),
      '',
      'Costliest:',
      ...costliest.map((one) =>
        costLine(one, `${one.place}, seat ${one.seat}, event ${one.seq}: ${one.text}`),
      ),
      '',
    ];
  }

  private mistakeLike({ played, expert, by }: Costly): Mistake {
    const known = this.mistakes.find(
      (one) => one.played === played.type && one.expert === expert.type && one.by === by,
    );
    if (known) return known;
    const mistake = { played: played.type, expert: expert.type, by, count: 0, cost: 0 };
    this.mistakes.push(mistake);
    return mistake;
  }
}

/** Costs are whole thousandths, and so is their sum. */
function addCosts(one: number, other: number): number {
  return toThousandths(one + other);
}
