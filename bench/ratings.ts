import { ordinal, rate, rating, type Rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { ascending, itemAt, range, sum } from '../src/base/lists.js';
import { seededChance } from '../src/engine/chance.js';
import { skillsAfter, type Contestant } from '../src/modules/ladder/skill.js';

// How well each way to rate orders simulated players by their true skill. The figures are in docs/contribute/tuning.md.

const PLAYERS = 2000;
const CHECKED_AFTER = [3, 10, 50];
/** Scores are rounded to this, in units of the spread of skill, so that ties are common. */
const SCORE_STEP = 0.5;

const byLibrary = (model?: typeof bradleyTerryFull) => (table: readonly Contestant[]) =>
  rate(
    table.map(({ skill }) => [skill]),
    { model, rank: table.map(({ rank }) => rank) },
  ).flat();

const MODELS = {
  Outcry: skillsAfter,
  'Plackett-Luce': byLibrary(),
  'Bradley-Terry': byLibrary(bradleyTerryFull),
};

const chance = seededChance('ratings', [])('bench');
const uniform = () => (chance.below(2 ** 30) + 1) / 2 ** 30;
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

/** Everyone plays once, at random tables of 2 to 6. Luck counts for as much as skill. */
function playRound(truth: readonly number[]) {
  const waiting = chance.shuffle(range(0, PLAYERS - 1));
  const tables = [];
  while (waiting.length > 1) {
    const players = waiting.splice(0, 2 + chance.below(5));
    const scores = players.map((player) =>
      Math.round((itemAt(truth, player) + normal()) / SCORE_STEP),
    );
    const rankAt = (seat: number) =>
      1 + scores.filter((score) => score > itemAt(scores, seat)).length;
    tables.push(players.map((player, seat) => ({ player, rank: rankAt(seat) })));
  }
  return tables;
}

/** Spearman's, with ties given their middle rank. */
function correlation(one: readonly number[], other: readonly number[]): number {
  const [a = [], b = []] = [one, other].map((values) => {
    const sorted = ascending(values);
    return values.map(
      (value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - PLAYERS + 1) / 2,
    );
  });
  const dot = (x: number[], y: number[]) => sum(x.map((value, index) => value * itemAt(y, index)));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

const truth = range(1, PLAYERS).map(normal);
const rounds = range(1, Math.max(...CHECKED_AFTER)).map(() => playRound(truth));
const tied = rounds
  .flat()
  .filter((table) => new Set(table.map(({ rank }) => rank)).size < table.length);
console.log(`${tied.length} of ${rounds.flat().length} games have a tie.`);

for (const [name, model] of Object.entries(MODELS)) {
  const skills: Rating[] = truth.map(() => rating());
  for (const [round, tables] of rounds.entries()) {
    for (const table of tables) {
      const after = model(
        table.map(({ player, rank }) => ({ skill: itemAt(skills, player), rank })),
      );
      table.forEach(({ player }, seat) => (skills[player] = itemAt(after, seat)));
    }
    if (!CHECKED_AFTER.includes(round + 1)) continue;
    const ratings = skills.map((skill) => ordinal(skill));
    const [low, high] = [0.1, 0.9].map((share) =>
      itemAt(ascending(ratings), share * PLAYERS).toFixed(1),
    );
    const order = correlation(truth, ratings).toFixed(3);
    console.log(
      `${name}, ${round + 1} games: correlation ${order}, middle 80% from ${low} to ${high}`,
    );
  }
}
