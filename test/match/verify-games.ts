import { readdirSync, readFileSync } from 'node:fs';
import { rulesOf } from '../../src/engine/index.js';
import { exportOf } from '../../src/match/export.js';
import { create, join } from '../../src/match/lobby.js';
import { botOf, isOver, promptIdOf } from '../../src/match/match.js';
import { act, actAsBot, enforceDeadline } from '../../src/match/moves.js';
import { showGame } from '../../src/match/view.js';
import { diceFor, randomAction } from '../engine/simulation.js';

export const HANDLES = ['north', 'east', 'south', 'west', 'bidder-5', 'bidder-6'];
const DIRECTORY = new Map(HANDLES.map((name) => [name, { id: name, name, kind: 'human' }]));

export const entrant = (playerId, entropy = null, level = null) => ({ playerId, entropy, level });

export function fixturePath(name) {
  return new URL(`../fixtures/${name}`, import.meta.url);
}

export function readExport(name) {
  return JSON.parse(readFileSync(fixturePath(`${name}.export.json`), 'utf8'));
}

/** Every recorded export: the `*.export.json` fixtures, and one on each line of those below. */
export function keptExports() {
  const files = readdirSync(fixturePath('')).filter((name) => name.endsWith('.export.json'));
  return [
    ...files.map((name) => JSON.parse(readFileSync(fixturePath(name), 'utf8'))),
    ...[
      'timeouts',
      'outages',
      'clocks',
      'tournament-rules',
      'early-timeouts',
      'utc-offsets',
      'places',
    ].flatMap(readExportLines),
  ];
}

export function readExportLines(name) {
  return readFileSync(new URL(`fixtures/${name}.exports.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The code with which a command is refused. */
export function refusalOf(command) {
  try {
    command();
  } catch (error) {
    return error.code ?? error;
  }
  return 'accepted';
}

/** A hosted game in its lobby, with a clock that moves on by `stepMs` with each command. */
export function host(
  terms,
  creator = entrant('north'),
  { start = '2026-01-03T10:00:00Z', stepMs = 1000, versions = undefined } = {},
) {
  const game = {
    options: {},
    visibility: 'public',
    invite: null,
    turnSeconds: 60,
    autoplayForced: true,
    rated: false,
    chosenSeed: false,
    rematchOf: null,
    reservedFor: null,
    ...terms,
  };
  const dice = diceFor(terms.seed);
  let now = Date.parse(start);
  let position = create('game', game, [creator], now, versions);
  const events = [...position.events];

  const table = {
    events,
    match: () => position.match,
    game: (playerId = null) => showGame(position, DIRECTORY, playerId),
    now: () => now,
    wait(seconds) {
      now += seconds * 1000;
      return table;
    },
    run(command, ...args) {
      position = command(position, ...args, (now += stepMs));
      events.push(...position.events);
      return table;
    },
    join: (...who) => table.run(join, entrant(...who), game.invite),
    runOutOfTime() {
      now = position.match.deadline;
      return table.run(enforceDeadline);
    },
    move(seat = dice.pick(position.match.waitingOn)) {
      const { state, occupants } = position.match;
      const action = randomAction(rulesOf(game.type).legal(state, seat), dice, 5);
      const promptId = promptIdOf(position.match);
      return botOf(occupants[seat])
        ? table.run(actAsBot, { seat, promptId, action })
        : table.run(act, { playerId: occupants[seat].playerId, promptId, action });
    },
    playUntil(done) {
      while (!isOver(position.match) && !done(position.match)) table.move();
      return table;
    },
    finish: () => table.playUntil(() => false),
    exported: () => JSON.parse(JSON.stringify(exportOf(position.match, events, DIRECTORY))),
  };
  return table;
}
