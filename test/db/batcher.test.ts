import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { batched } from '../../src/db/batcher.js';
import { DatabaseUnavailable, StatementError } from '../../src/db/errors.js';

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
  const away = new DatabaseUnavailable('Connection terminated');

  batches[0].reject(away);

  expect((await Promise.allSettled(sent)).map(({ reason }) => reason)).toEqual([away, away, away]);
  expect(batches).toHaveLength(1);
});

describe('a bad row in a full batch', () => {
  /** Sends 0 to 255 at once. `errorFor` says how a batch fails, if it does. */
  async function sendFullBatch(errorFor) {
    const seen = { statements: 0, inFlight: 0, mostInFlight: 0 };
    const send = batched(async (inputs) => {
      seen.statements++;
      seen.mostInFlight = Math.max(seen.mostInFlight, ++seen.inFlight);
      await nextTurn();
      seen.inFlight--;
      const error = errorFor(inputs);
      if (error) throw error;
      return inputs;
    });
    const results = await Promise.allSettled(Array.from({ length: 256 }, (_, n) => send(n)));
    return { ...seen, results };
  }

  test('fails alone, and is found by halving, one statement at a time', async () => {
    const bad = new StatementError('Bad row');

    const { results, ...seen } = await sendFullBatch((inputs) => inputs.includes(77) && bad);

    expect(results.map(({ value, reason }) => reason ?? value)).toEqual(
      results.map((_, n) => (n === 77 ? bad : n)),
    );
    expect(seen).toMatchObject({ statements: 1 + 2 * 8, mostInFlight: 1 });
  });

  test('is not looked for any further once the database is away', async () => {
    const away = new DatabaseUnavailable('Connection terminated');

    const { results, statements } = await sendFullBatch((inputs) =>
      inputs.length === 256 ? new StatementError('Bad row') : away,
    );

    expect(results.map(({ reason }) => reason)).toEqual(Array(256).fill(away));
    expect(statements).toBe(2);
  });
});
