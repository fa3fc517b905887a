import { closeSync, openSync, readSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { parseBoundedJson } from '../base/json-bounds.js';
import type { BotSpec } from '../bots/arena/series.js';
import { isFile } from '../bots/arena/shell.js';
import { messageOf } from '../db/errors.js';
import { GAMES } from '../engine/registry.js';
import type { Rules } from '../engine/rules.js';
import { BOT_LEVELS } from '../match/events.js';
import { parseInput } from '../sim/input.js';
import { decodeText } from './text.js';
import { UserError } from './user-error.js';

// What `outcry arena` and `outcry bot` both take.

export const EXIT_FAULT = 2;
export const BOT_HELP =
  'random, steady or expert; a JS or TS module; or a program that speaks JSON lines: its path, or a command in quotes';

const MODULE_ENDING = /\.[cm]?[jt]s$/;
const LONGEST_OPTIONS_BYTES = 1024 * 1024;
const LONGEST_TIMEOUT_SECONDS = 86_400;

/** The parser of a flag that may be given many times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function typeOption(description: string): Option {
  return new Option('-t, --type <type>', description).choices(GAMES.map(({ type }) => type));
}

export function optionsOption(): Option {
  return new Option('-o, --options <json>', "the game's options: a JSON object, or a file of one");
}

export function timeoutOption(): Option {
  return new Option('--timeout <seconds>', "the time allowed for an outside bot's move")
    .argParser(parseSeconds)
    .default(10);
}

export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    const count = Number(text);
    if (/^\d+$/.test(text) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

export function specOf(name: string): BotSpec {
  const level = BOT_LEVELS.find((candidate) => candidate === name);
  if (level) return { kind: 'builtIn', name: level };
  if (name.trim() === '') throw new UserError("A bot's name cannot be blank.");
  if (MODULE_ENDING.test(name)) {
    if (isFile(name)) return { kind: 'module', name, path: resolve(name) };
    // With a space, it is a command such as "node bot.js".
    if (!/\s/.test(name)) throw new UserError(`There is no module at ${resolve(name)}.`);
  }
  return { kind: 'program', name };
}

export function parseOptions(rules: Rules, given: string | undefined): object {
  if (given === undefined) return {};
  let options: unknown;
  try {
    options = parseBoundedJson(/^\s*[{[]/.test(given) ? given : readOptionsFile(given));
  } catch (error) {
    throw new UserError(`--options takes a JSON object, or a file of one. ${messageOf(error)}`);
  }
  return parseInput(rules.schemas.chosenOptions, options, 'options');
}

/** It may be a pipe or a device, which has no size to check beforehand. */
function readOptionsFile(path: string): string {
  const bytes = Buffer.alloc(LONGEST_OPTIONS_BYTES + 1);
  const file = openSync(path, 'r');
  try {
    for (let length = 0; length < bytes.length;) {
      const read = readSync(file, bytes.subarray(length));
      if (read === 0) return decodeText(bytes.subarray(0, length));
      length += read;
    }
    throw new UserError(`The file may have ${LONGEST_OPTIONS_BYTES / 2 ** 20} MiB at most.`);
  } finally {
    closeSync(file);
  }
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give seconds above 0, up to ${LONGEST_TIMEOUT_SECONDS}.`);
}
