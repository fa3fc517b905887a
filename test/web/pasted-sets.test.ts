import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HOUSE_CATALOGUE } from '../../src/engine/high-bid/house-catalogue.js';
import { highBid } from '../../src/engine/index.js';
import { readAmount } from '../../src/web/read-amount.js';
import { catalogueOf, draftOf, isFaulty } from '../../src/web/high-bid/sets/draft.js';
import { readText, writeText } from '../../src/web/high-bid/sets/read-text.js';

const PIECES = '\nLace fan $200\nPaper fan $100\nFeather fan $300';
const FANS = 'Fans=$1,500 Lace fan=$200 Paper fan=$100 Feather fan=$300';
const HATS = 'Hats=$2,000 Top hat=$400 Cap=$100 Fez=$200';

const TABLE = `Set,Set value,Piece,Piece value
Fans,1500,Lace fan,200
Fans,1500,Paper fan,100
Fans,1500,Feather fan,300`;

function read(text: string) {
  const { sets, notes } = readText(text);
  return {
    sets: sets.map((set) =>
      [set, ...set.pieces].map((one) => `${one.name}=${one.value}`).join(' '),
    ),
    notes: notes.map((note) => note.replace(/[\u2068\u2069]/g, '')),
    faulty: sets.some(isFaulty),
  };
}

/** Both sets, each line written by `line`, which is told its place in its set. */
function written(line: (name: string, value: number, place: number) => string, gap = '\n\n') {
  return [FANS, HATS]
    .map((set) =>
      [...set.matchAll(/ ?(.+?)=\$([\d,]+)/g)]
        .map(([, name, value], place) => line(name, Number(value.replace(',', '')), place))
        .join('\n'),
    )
    .join(gap);
}

it.each([
  ...['1500', '$1,500', '$ 1,500.00', '1.500', '1.500,00 €', '1 500', '1\u202f500,00 $', "1'500.-"],
  ...['1500,00', '1.5k', '($1500)', 'USD 1500', '1500 dollars', '＄１５００', ' $1,500.00 '],
])('%j is 1,500 dollars', (text) => expect(readAmount(text)).toBe(1500));

it.each(['', '$', '-1500', '15,00,0', '1,5000', '1.50E+03', '100-200', '15OO', '1500 each'])(
  '%j is not a sum',
  (text) => expect(readAmount(text)).toBeNull(),
);

describe('a line', () => {
  it.each([
    ...['Fans $1500', 'Fans 1500', 'Fans: $1,500', 'Fans - $1500', 'Fans, 1500', 'Fans,1500'],
    ...['Fans\t$1,500.00', 'Fans — $1,500.', 'Fans = 1500;', 'Fans ..... 1500', 'Fans ($1,500)'],
    ...['Fans $1 500', 'Fans: 1 500', 'Fans 1\u202f500', 'Fans$1500', 'Fans-1500', 'Fans;1.500,00'],
    ...['"Fans","$1,500"', '“Fans” $1500', '**Fans** $1500', '$1,500 Fans', '1500\tFans'],
    ...['Fans ($1,500):', '\ufeffFans\u00a0$1500\u200b', 'Fans,1,500', 'Fans\t\t1500\t\t'],
    ...['Fans -> $1500', 'Fans => 1500', 'Fans / $1500', 'Fans @ $1,500', '*Fans* $1500'],
  ])('%j is Fans at 1,500 dollars', (line) => {
    expect(read(line + PIECES)).toMatchObject({ sets: [FANS], faulty: false });
  });

  it.each([
    ['- Model T $200', 'Model T'],
    ['*Model T $200', 'Model T'],
    ['4.Model T $200', 'Model T'],
    ['- [x] Model T $200', 'Model T'],
    ['☐ Model T $200', 'Model T'],
    ['AC/DC poster $200', 'AC/DC poster'],
    ['Apollo 11 $200', 'Apollo 11'],
    ['Apollo 11\t200', 'Apollo 11'],
    ['Vase, blue, 200', 'Vase, blue'],
    ['Vase, blue $200', 'Vase, blue'],
    ['"Vase, ""blue""",200', 'Vase, "blue"'],
    ['"Mona Lisa" copy\t200', '"Mona Lisa" copy'],
    ['Tiffany & Co. $200', 'Tiffany & Co.'],
    ['A. Lincoln letter $200', 'A. Lincoln letter'],
    ['1920 Ford - $200', '1920 Ford'],
    ['Rolls-Royce (1907) $200', 'Rolls-Royce (1907)'],
    ['1920\t200', '1920'],
    ['מנורה $200', 'מנורה'],
    ['<b>Hat</b> $200', '<b>Hat</b>'],
  ])('%j keeps the name %j', (line, name) => {
    const { sets, notes } = readText(`Fans $1500${PIECES}\n${line}`);
    expect([sets.length, sets[0].pieces[3], notes]).toEqual([1, { name, value: '$200' }, []]);
  });

  it('is read when a long row of dots leads to no value', () => {
    // No machine could try every way to group so many. Vitest cannot stop a regular expression.
    const text = `Fans ${'.'.repeat(200)} tbc${PIECES}`;
    const { faulty } = runInNewContext('read(text)', { read, text }, { timeout: 60_000 });
    expect(faulty).toBe(true);
  });
});

describe('a list', () => {
  const plain = (name, value) => `${name} $${value}`;
  const indented = (indent: string) => (name, value, place) =>
    (place > 0 ? indent : '') + plain(name, value);
  const setOf = (name) => (/fan/i.test(name) ? ['Fans', 1500] : ['Hats', 2000]);

  it.each([
    ['empty lines between sets', written(plain)],
    ['Windows line ends', written(plain).replaceAll('\n', '\r\n')],
    [
      'a line break in a cell',
      `Name\tValue\n${written((n, v) => `"${n.replace(' ', '\n')}"\t${v}`, '\n')}`,
    ],
    ['no gaps', written(plain, '\n')],
    ['values on lines of their own', written((n, v) => `${n}\n${v}`, '\n')],
    ['values first', written((n, v) => `${v} ${n}`)],
    [
      'labels',
      written((n, v, at) => (at ? `Piece ${at}: ${n}, worth $${v}` : `Set: ${n}\nValue: $${v}`)),
    ],
    [
      'a cell for all the pieces',
      'Set;Value;Pieces\nFans;1500;Lace fan 200, Paper fan 100, Feather fan 300\nHats;2000;Top hat 400, Cap 100, Fez 200',
    ],
    ['ruled lines between sets', written(plain, '\n-----\n')],
    ['a stray empty line', written(plain).replace('\n', '\n\n')],
    ['a stray space', written(plain).replace('Lace', ' Lace')],
    ['indented pieces', written(indented('  '), '\n')],
    ['double spacing', written(indented('\t'), '\n').replaceAll('\n', '\n\n')],
    ['a first line that lost its indent', written(indented('  ')).replaceAll('\n', '\n    ')],
    ...['- ', '* ', '•\t', '– ', 'o\t'].map((bullet) => [bullet, written(indented(bullet), '\n')]),
    ['numbered pieces', written((n, v, at) => `${at ? `${at}. ` : '## '}${n}: ${v}`, '\n')],
    ['nested bullets', written((n, v, at) => `${at ? '  ' : ''}- ${n}: ${v}`, '\n')],
    ['two columns', written((n, v) => `${n}\t$${v}.00`, '\n\t\n')],
    ['two columns of CSV', written((n, v) => `${n},${v}`, '\n,\n')],
    ['a Markdown table', written((n, v) => `| ${n} | ${v} |`, '\n| | |\n')],
    ['three columns', written((n, v, at) => (at ? `\t${n}\t${v}` : `${n}\t\t${v}`), '\n')],
    ['three filled columns', written((n, v, at) => `${setOf(n)[0]}\t${at ? n : ''}\t${v}`, '\n')],
    ...['\t', ',', ';'].map((mark) => [
      `four columns parted by ${JSON.stringify(mark)}`,
      written((n, v, at) => (at ? [...setOf(n), n, v].join(mark) : ''), '\n'),
    ]),
    [
      'merged cells',
      'Fans\t1500\tLace fan\t200\n\t\tPaper fan\t100\n\t\tFeather fan\t300\n' +
        'Hats\t2000\tTop hat\t400\n\t\tCap\t100\n\t\tFez\t200',
    ],
    ['a row for each set', written((n, v) => `${n}\t${v}`).replace(/(?<=\d)\n(?!\n)/g, '\t')],
    [
      'a sentence for each set',
      'Fans $1,500: Lace fan $200, Paper fan $100, Feather fan $300.\n' +
        'Hats ($2,000) - Top hat $400; Cap $100; Fez $200',
    ],
  ])('with %s is read in full', (_, text) => {
    expect(read(text)).toEqual({ sets: [FANS, HATS], notes: [], faulty: false });
  });

  it('loses its title, column titles and totals, and says so', () => {
    const text = `My box\n\nName\tValue ($)\nFans\t1500${PIECES}\nTotal\t600`;
    expect(read(text)).toEqual({
      sets: [FANS],
      notes: [
        'Line 1: “My box” was left out, as a heading.',
        'Line 3: “Name | Value ($)” was left out, as a heading.',
        'Line 8: “Total 600” was left out, as a total.',
      ],
      faulty: false,
    });
  });

  it.each([
    'High Bid 1965',
    '# High Bid (1970)',
    'High Bid, 1963 edition',
    'Sets, cards and values',
  ])('loses the title %j', (title) => {
    expect(read(`${title}\nFans $1500${PIECES}`)).toMatchObject({
      sets: [FANS],
      notes: [expect.stringMatching(/^Line 1: .* was left out, as a heading/)],
    });
  });

  it('loses the columns that it has no use for, and says so', () => {
    const text = TABLE.replace(/$/gm, ',1900,mint').replace('1900,mint', 'Year,Notes');
    expect(read(text)).toMatchObject({
      sets: [FANS],
      notes: ['Line 1: Column “Year” was left out.', 'Line 1: Column “Notes” was left out.'],
    });
  });

  it('may give one value for all the pieces of a set', () => {
    const text = 'Set,Set value,Piece value,Piece 1,Piece 2,Piece 3\nFans,1500,200,A,B,C';
    expect(read(text)).toMatchObject({ sets: ['Fans=$1,500 A=$200 B=$200 C=$200'], notes: [] });
  });

  it('in CSV may end a name in a number, and spell a repeated set another way', () => {
    const text =
      'Cars,9000,"Ford 8",200\nCARS,9000,Austin 7,100\nCars,9000,Fiat 500,1200\nTotal,9000,,1500';
    expect(read(text).sets).toEqual(['Cars=$9,000 Ford 8=$200 Austin 7=$100 Fiat 500=$1,200']);
  });

  it('of the standard sets is written and read back the same', () => {
    const { sets, notes } = readText(writeText(draftOf(HOUSE_CATALOGUE)));
    expect([catalogueOf(sets), notes]).toEqual([HOUSE_CATALOGUE, []]);
  });
});

describe('doubt', () => {
  it.each([
    [
      `Fans 1 500${PIECES}`,
      'Line 1: “Fans 1 500” could be “Fans” at $1,500 or “Fans 1” at $500. Put a $ just before the value.',
    ],
    [
      `Fans 1500${PIECES}\nSilk fan 150`,
      'Line 5: “Silk fan $150”: A piece is worth whole hundreds',
    ],
    [`Fans${PIECES}`, 'Line 1: “Fans”: Give it a value.'],
    ['Fans 1500\nLace fan 200', 'Line 1: “Fans” has 1 piece, and a set needs 3 to 6.'],
    [
      `Fans $1500${PIECES}\nHats $400\nCap $100\nFez $100\nHood $100`,
      'Line 1: “Fans” has 7 pieces',
    ],
    ['Set,Piece,Value\nFans,A,200\nFans,B,100\nFans,C,300', 'Line 2: “Fans”: Give it a value.'],
    [`${TABLE}\nFans,1500,Silk fan,tbc`, 'Line 5: “Silk fan tbc”: Write the value in figures'],
    [`${TABLE}\nFans,1500,,100`, 'Line 5: “$100”: Give it a name.'],
    [`${TABLE}\nFans,1500,Fan, blue,100`, 'Line 5: It has more cells than there are headings.'],
    // The headings are believed, though the cells would make sense the other way round.
    [TABLE.replace(/.*/, 'Set,Piece value,Piece,Set value'), 'Line 2: “Fans $200”: A set is worth'],
  ])('about %j is explained, and no game can start with it', (text, note) => {
    const { notes, faulty } = read(text);
    expect([notes.join('\n'), faulty]).toEqual([expect.stringContaining(note), true]);
  });

  it.each([
    ['Apollo 11 300', 'Line 5: Check that this is “Apollo 11” at $300.'],
    ['Paris 1900', 'Line 5: Check that this is “Paris” at $1,900.'],
    ['Silk fan $200 Bone fan $300', 'Line 5: “Silk fan $200 Bone fan” was read as one name.'],
    ['Silk fan 200 Bone fan $300', 'Line 5: “Silk fan 200 Bone fan” was read as one name.'],
    ['Silk fan, Bone fan $300', 'Line 5: “Silk fan, Bone fan” was read as one name.'],
    ['Silk fan x2 $300', 'Line 5: “Silk fan x2” was read as one name.'],
    ['Silk fan\tmint\t300', 'Line 5: “Silk fan | mint” was read as one name.'],
    ['Fiat 500, red 300', 'Line 5: Check that “Fiat” and “red” are two things.'],
    ['Hats $800\nCap $300\nFez $300', 'Line 5: “Hats” was read as a piece.'],
    ['Altogether $600', 'Line 1: “Fans” ends with the sum of its other pieces.'],
    ['  Gold fan $900', 'Line 1: “Fans” is worth no more than its pieces.'],
  ])('about %j is pointed out', (line, note) => {
    expect(read(`Fans $1500${PIECES}\n${line}`).notes.join('\n')).toContain(note);
  });

  it.each([
    [
      'Box 1965\nMaps 600\nA 200\nB 200\nC 300',
      'Line 1: Check that “Box” is a set, and not a title.',
    ],
    [`Box $5000\nFans $1500${PIECES}`, 'Line 2: “Fans” was read as a piece.'],
    [`${TABLE}\nFans,1600,Silk fan,100`, 'Line 5: “Fans” is worth 1600 here, but 1500 on line 2.'],
    [`${TABLE}\nHats,900,Cap,100\nFans,1500,Silk fan,100`, 'Line 6: “Fans” is also on line 2.'],
    ['Set,Pieces,Piece value,Set value\nMaps,3,100,1000', 'Line 1: A table needs these headings'],
    [
      'Set,Total,Piece,Value,Notes\nFans,1500,A,200,"torn,\nmended"\nFans,1500,a,100,',
      'Line 4: “a” is repeated from line 2.',
    ],
  ])('about %j names its line', (text, note) => {
    expect(read(text).notes.join('\n')).toContain(note);
  });

  it.each(['Fans', 'Fans\tlots', 'Fans1500', 'Fans 1.50E+03', 'Fans 1000-2000', 'Fans $1500.50'])(
    'about the value in %j leaves it to be mended',
    (line) => {
      const { sets } = readText(line + PIECES);
      expect(sets.map(isFaulty)).toEqual([true]);
      expect(sets[0].name).toMatch(/^Fans/);
    },
  );

  it.each([
    written((name, value) => `${name}\t${value}\tmint`),
    written((name, value) => `Box\t900\t${name}\t${value}\tmint`),
    written((name, value) => `Box,900,${name},${value},mint`),
  ])('about the columns of %j says which are wanted', (text) => {
    const { notes, faulty } = read(text);
    expect([faulty, notes[0]]).toEqual([
      true,
      expect.stringContaining('Line 1: A table needs these headings'),
    ]);
  });

  it('about a huge paste is said at once', () => {
    for (const text of ['Fans $1500\n'.repeat(5000), '1'.repeat(100_000)])
      expect(read(text)).toMatchObject({ sets: [], notes: [expect.stringContaining('too long')] });
  });
});

it('the editor and the server agree on which sets are allowed', () => {
  const entry = (values: string[]) =>
    fc.record({
      name: fc.oneof(
        { weight: 20, arbitrary: fc.constantFrom('Fans', 'fans', 'מנורות', 'W'.repeat(80)) },
        { weight: 1, arbitrary: fc.constantFrom(' ', 'W'.repeat(81), 'a\tb', '\ud800') },
      ),
      value: fc.oneof(
        { weight: 20, arbitrary: fc.constantFrom(...values) },
        { weight: 1, arbitrary: fc.constantFrom('', '0', '499', '550', '2100', '20001', '600.5') },
      ),
    });
  const set = fc
    .tuple(
      entry(['500', '$20,000']),
      fc.array(entry(['100', '2k']), { minLength: 3, maxLength: 7 }),
    )
    .map(([head, pieces]) => ({ ...head, pieces }));
  fc.assert(
    fc.property(fc.array(set, { minLength: 1, maxLength: 3 }), (sets) => {
      const { success } = highBid.schemas.chosenOptions.safeParse({ catalogue: catalogueOf(sets) });
      expect(success).toBe(!sets.some(isFaulty));
    }),
    { seed: 1, numRuns: 500 },
  );
});
