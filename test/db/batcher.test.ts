import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { batched } from '../../src/db/batcher.js';

/** A batcher whose batches end when the test says. */
function heldBatcher() {
  const batches = [];
  const send = batched(
    (inputs) => new Promise((resolve, reject) => batches.push({ inputs, resolve, reject })),
  );
  return { batches, send };
}

test('requests that come together share a batch, and later ones wait for the next', async () => {
  const { batches, send } = heldBatcher();
  const early = Promise.all([send('a'), send('b')]);
  await nextTurn();
  const late = send('c');
  await nextTurn();
  expect(batches.map(({ inputs }) => inputs)).toEqual([['a', 'b']]);

  batches[0].resolve(['A', 'B']);
  expect(await early).toEqual(['A', 'B']);
  while (batches.length < 2) await nextTurn();
  batches[1].resolve(['C']);

  expect([batches[1].inputs, await late]).toEqual([['c'], 'C']);
});

test('when the database is away nothing is run again, and those behind fail at once', async () => {
  const { batches, send } = heldBatcher();
  const sent = [send('a'), send('b')];
  await nextTurn();
  sent.push(send('c'));
  const away = new Error('Connection terminated unexpectedly');

  batches[0].reject(away);

  expect((await Promise.allSettled(sent)).map(({ reason }) => reason)).toEqual([away, away, away]);
  expect(batches).toHaveLength(1);
});
