import { dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catalogueOf } from '../../src/web/high-bid/sets/draft.js';
import { readText } from '../../src/web/high-bid/sets/read-text.js';

// Writes random boxes as people and spreadsheets would, and reads them back.

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: 150 };
const KINDS = ['Old', 'Tea', 'Ming', "Queen's", 'Rolls-Royce', 'Émail', '"Blue"', 'St. Ives', '青'];
const THINGS = [
  'fan',
  'set',
  'card table',
  'Mk II',
  'no. 5 vase',
  'cup & saucer',
  'pot (tin)',
  'jar, red',
];
const NAMES = KINDS.flatMap((kind) => THINGS.map((thing) => `${kind} ${thing}`));

const oneOf = fc.constantFrom;

/** Each set is worth more than its pieces, and no piece stands out enough to be asked about. */
const boxes = fc
  .tuple(
    fc.shuffledSubarray(NAMES, { minLength: 35 }),
    fc.array(
      fc.record({
        steps: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 3, maxLength: 6 }),

        bonus: fc.integer({ min: 4, max: 60 }),
      }),
      { minLength: 1, maxLength: 5 },
    ),
    oneOf(0, 100, 1100),
  )
  .map(([[...names], sets, base]) =>
    sets.map(({ steps, bonus }) => {
      const pieces = steps.map((step) => ({ name: names.pop(), value: base + step * 100 }));
      const value = pieces.reduce((total, piece) => total + piece.value, bonus * 50);
      return { name: names.pop(), value, pieces };
    }),
  )
  // A last piece that is the sum of the others is rightly asked about.
  .filter((box) =>
    box.every(({ pieces }) => pieces.map(({ value }) => value).join() !== '100,100,100,300'),
  );

const money = oneOf(
  (value) => `${value}`,
  (value) => `$${value.toLocaleString('en')}`,
  (value) => `$${value.toLocaleString('en')}.00`,
  (value) => `${value.toLocaleString('de')},00 €`,
);

const lists = fc
  .record({
    money,
    between: oneOf(' ', ': ', ' - ', '\t', ', ', ' = ', '    ', ' ... '),
    setMark: oneOf('', '## ', '1. '),
    pieceMark: oneOf('', '  ', '\t', '- ', '  * ', '• ', 'a) '),
    lineEnd: oneOf('\n', '\n\n', '\r\n'),
    gap: oneOf('', '\n', '\n\n', '-----\n'),
    perLine: oneOf(1, 1, 2, 6),
    comma: oneOf(', ', '; ', ' / '),
  })
  .map(({ money, between, setMark, pieceMark, lineEnd, gap, perLine, comma }) => (box) => {
    const write = ({ name, value }) => name + between + money(value);
    const linesOf = (set) => [
      setMark + write(set),
      ...set.pieces.flatMap((_, at) =>
        at % perLine
          ? []
          : pieceMark +
            set.pieces
              .slice(at, at + perLine)
              .map(write)
              .join(comma),
      ),
    ];
    return box.map((set) => linesOf(set).join(lineEnd) + lineEnd).join(gap);
  });

const quoteAll = (rows) =>
  rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(', ')).join('\n');
const markdown = ([first, ...rest]) =>
  [first, first.map(() => '---'), ...rest].map((row) => `| ${row.join(' | ')} |`).join('\n');
const formats = oneOf(
  ...[',', ';', '\t'].map((delimiter) => dsvFormat(delimiter).formatRows),
  (rows) => rows.map((row) => row.join('\t')).join('\r\n'),
  quoteAll,
  markdown,
);

const tables = fc
  .record({
    money,
    format: formats,
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    headings: oneOf(
      null,
      ['Set', 'Set value', 'Piece', 'Piece value'],
      ['SET', 'TOTAL', 'NAME', 'VALUE'],
      ['Collection', 'Value when complete', 'Item', 'Price ($)'],
      ['set_name', 'set_value', 'card_name', 'card_value'],
      ['Set', 'Value', 'Property', 'Value'],
      ['Theme', 'Bonus', 'Piece', 'Cost'],
    ),
    fill: oneOf('every row', 'first row', 'own row'),
    gap: fc.boolean(),
  })
  .map(({ money, format, order, headings, fill, gap }) => (box) => {
    const rows = box.flatMap(({ name, value, pieces }) => [
      ...(fill === 'own row' ? [[name, money(value), '', '']] : []),
      ...pieces.map((piece, at) => [
        ...(fill === 'every row' || (fill === 'first row' && at === 0)
          ? [name, money(value)]
          : ['', '']),
        piece.name,
        money(piece.value),
      ]),
      ...(gap ? [['', '', '', '']] : []),
    ]);
    return format(
      [...(headings ? [headings] : []), ...rows].map((row) => order.map((at) => row[at])),
    );
  });

const twoColumns = fc
  .record({ money, format: formats, isFlipped: fc.boolean(), hasHeadings: fc.boolean() })
  .map(({ money, format, isFlipped, hasHeadings }) => (box) => {
    const rows = box
      .flatMap((set) => [set, ...set.pieces])
      .map((one) => [one.name, money(one.value)]);
    if (hasHeadings) rows.unshift(['Name', 'Value']);
    return format(rows.map((row) => (isFlipped ? row.toReversed() : row)));
  });

const rowPerSet = fc
  .record({ money, format: formats, hasHeadings: fc.boolean() })
  .map(({ money, format, hasHeadings }) => (box) => {
    const rows = box.map((set) =>
      [set, ...set.pieces].flatMap((one) => [one.name, money(one.value)]),
    );
    const headings = [1, 2, 3, 4, 5, 6].flatMap((at) => [`Piece ${at}`, `Value ${at}`]);
    return format(hasHeadings ? [['Set', 'Set value', ...headings], ...rows] : rows);
  });

function read(text: string) {
  const { sets, notes } = readText(text);
  return {
    box: catalogueOf(sets).map(({ name, value, pieces }) => ({ name, value, pieces })),
    notes,
  };
}

describe.each([
  ['a list', lists],
  ['a table', tables],
  ['two columns', twoColumns],
  ['a row for each set', rowPerSet],
])('a box written as %s', (_, layouts) => {
  it('is read back with no note', () => {
    const property = fc.property(boxes, layouts, (box, write) => {
      expect(read(write(box)), write(box)).toEqual({ box, notes: [] });
    });
    fc.assert(property, RUNS);
  });

  it('is read back from between a title and a total', () => {
    const titles = oneOf('My box', 'High Bid 1965', 'High Bid, by 3M\n');
    const property = fc.property(boxes, layouts, titles, (box, write, title) => {
      const text = `${title}\n${write(box)}\nTotal $9,000`;
      const { box: found, notes } = read(text);
      expect([found, notes.length], text).toEqual([box, 2]);
    });
    fc.assert(property, RUNS);
  });

  it('has a repeated set or piece flagged', () => {
    const respell = oneOf(
      String,
      (name) => name.toUpperCase(),
      (name) => name.replace(' ', '-'),
    );
    const property = fc.property(
      boxes,
      layouts,
      respell,
      fc.boolean(),
      (box, write, spell, isSet) => {
        const [first] = box;
        const { pieces } = box.at(-1);
        const copy = { ...pieces.at(-1), name: spell(first.pieces[0].name) };
        const text = write(
          isSet
            ? [...box, { ...first, name: spell(first.name) }]
            : box.with(-1, { ...box.at(-1), pieces: pieces.with(-1, copy) }),
        );
        expect(read(text).notes.join('\n'), text).toMatch(
          /^Line \d+: .* is repeated from line \d/m,
        );
      },
    );
    fc.assert(property, RUNS);
  });
});
