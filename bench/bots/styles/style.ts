import type { RandomSource } from '../../../src/bots/random-source.js';
import type { Turn } from '../../../src/bots/strategy.js';
import type { GameTypes } from '../../../src/engine/rules.js';
import type { Player } from '../measure.js';

export type Parameter = readonly [low: number, usual: number, high: number];
export type Values<Name extends string = string> = Readonly<Record<Name, number>>;

/** A way to play one game. Any values within the parameters' bounds play legally. */
export interface Style {
  readonly name: string;
  readonly type: string;
  readonly parameters: Readonly<Record<string, Parameter>>;
  /** A parameter that is left out takes its usual value. */
  player(values?: Values): Player;
}

export function style<G extends GameTypes, Name extends string>(
  name: string,
  type: string,
  parameters: Readonly<Record<Name, Parameter>>,
  play: (turn: Turn<G>, rng: RandomSource, values: Values<Name>) => G['action'],
): Style {
  const entries = Object.entries<Parameter>(parameters);
  const usual = Object.fromEntries(entries.map(([key, [, value]]) => [key, value]));
  return {
    name,
    type,
    parameters,
    player(changes = {}): Player<G> {
      const values = { ...usual, ...changes } as Values<Name>;
      return (turn, rng) => play(turn, rng, values);
    },
  };
}
