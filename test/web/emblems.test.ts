import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUSE_CATALOGUE } from '../../src/engine/high-bid/house-catalogue.js';
import { cellOf } from '../../src/web/high-bid/emblems.js';

test('each house piece has the picture that was drawn for it', () => {
  const sheet = readFileSync('src/web/high-bid/pieces.svg', 'utf8');
  const drawn = [...sheet.matchAll(/aria-label="(.+)" transform="translate\((\d+) (\d+)\)"/g)];
  expect(
    HOUSE_CATALOGUE.flatMap((set) => set.pieces.map(({ name }) => [name, cellOf(set.name, name)])),
  ).toEqual(drawn.map(([, name, x, y]) => [name, { '--column': +x / 60, '--row': +y / 60 }]));
});

test('a custom piece has a picture only if it and its set have the names of house ones', () => {
  expect(cellOf('INSTRUMENTS', 'pedal harp')).toEqual({ '--row': 8, '--column': 3 });
  expect(cellOf('Instruments', 'Drum')).toBeNull();
  expect(cellOf('Festivals', 'Winter fair')).toBeNull();
});
