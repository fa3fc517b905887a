import unhomoglyph from 'unhomoglyph';
import { invalidField } from '../../base/refusal.js';
import { BOT_LEVELS } from '../../match/events.js';

// docs/play/account.md#names explains this file.

export const ERASED_NAME = 'Deleted player';

const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Drawn as a gap or as nothing, though Unicode calls them neither spaces nor ignorable. */
const BLANK = /[\s\u2800\ufff9-\ufffc\u{13441}\u{13442}\u{1d159}]+/gu;
/** Spaces that can be drawn too narrow to see. */
const NARROW_SPACE = /[\u2006\u2009\u200a\u202f]/g;
/** Ignorable, but drawn as a space by many fonts. */
const FILLER = /[\u115f\u1160\u3164\uffa0]/g;
const MAX_SEATS = 10;

/** Names in these scripts have no spaces, so any letter may begin a word. */
const UNSPACED = ['Hani', 'Hira', 'Kana', 'Hang', 'Thai', 'Laoo', 'Khmr', 'Mymr']
  .map((script) => `\\p{sc=${script}}`)
  .join('');
const WORD_START = new RegExp(
  [
    String.raw`(?<=\s)\S`,
    String.raw`(?<![\p{L}\p{N}\p{M}])[\p{L}\p{N}]`, // big_ned
    String.raw`(?<=\p{Ll}\p{M}*)\p{Lu}`, // BigNed
    String.raw`(?=[${UNSPACED}])\p{L}|(?<=[${UNSPACED}])\p{L}`,
  ].join('|'),
  'gu',
);

/** What the server and the web client call someone in place of a name. */
const RESERVED = new Set(
  ['You', ERASED_NAME, ...BOT_LEVELS.flatMap(botNames)].flatMap(skeletonsOf),
);

/** The same for names that differ only in case, Unicode form, spacing or invisible characters. */
export function nameKeyOf(name: string): string {
  return (
    name
      .replace(IGNORABLE, '')
      .normalize('NFKC')
      // Lower, upper and lower again also folds pairs that one pass leaves apart, such as ẞ and SS.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .normalize('NFKC')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/** The key of the rest of a name, from each word but the first: `ned kelly` and `kelly` for Big Ned Kelly. */
export function wordKeysOf(name: string): string[] {
  const visible = name.replace(IGNORABLE, '').normalize();
  const starts = Array.from(visible.matchAll(WORD_START), ({ index }) => index);
  return starts.filter((start) => start > 0).map((start) => nameKeyOf(visible.slice(start)));
}

/** Two names look alike if they share one of these: as typed, in lower case, or in upper case. */
export function skeletonsOf(name: string): string[] {
  const skeletons = [...new Set([name, asDrawn(name)])].flatMap((reading) => {
    const lower = nameKeyOf(reading);
    return [
      `typed ${skeletonOf(reading.replace(IGNORABLE, ''))}`,
      `lower ${skeletonOf(lower)}`,
      `upper ${skeletonOf(lower.toUpperCase())}`,
    ];
  });
  return [...new Set(skeletons)];
}

/** Refuses a name that passes for nothing, or for someone who is not a player. */
export function requireUsableName(name: string, skeletons: readonly string[]): void {
  if (nameKeyOf(name).replace(BLANK, '').replace(/\p{M}/gu, '') === '') {
    throw invalidField('name', 'must have a visible character');
  }
  if (skeletons.some((skeleton) => RESERVED.has(skeleton))) {
    throw invalidField('name', 'is reserved, as it would be taken for someone else');
  }
}

/** A second way to read a name, where common fonts differ from Unicode's data. */
function asDrawn(name: string): string {
  return name
    .replace(NARROW_SPACE, '')
    .replace(FILLER, ' ')
    .replace(/(?<=[ij])\u0307/g, '') // A dot on a letter that has one.
    .replace(/\u04cf|(?<=\p{Ll})I/gu, 'l'); // A bare stroke among small letters.
}

/** As in Unicode's UTS #39, but "m" is not "rn": Amie and Arnie are both honest names. */
function skeletonOf(text: string): string {
  const prototypes = Array.from(text.normalize('NFD'), (character) =>
    unhomoglyph(character).replace('rn', 'm'),
  );
  return prototypes.join('').normalize('NFD').replace(BLANK, ' ').trim();
}

function botNames(level: string): string[] {
  return Array.from({ length: MAX_SEATS }, (_, seat) => `${level} bot ${seat}`);
}
