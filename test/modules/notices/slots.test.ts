import { expect, test } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { DeliverySlots } from '../../../src/modules/notices/delivery-slots.js';

const HUNG_MS = 15_000;

function channelsOf(players: number, each: number, type = 'webhook') {
  return range(1, players).flatMap((player) =>
    range(1, each).map((nth) => ({ id: `${type} ${player}.${nth}`, playerId: `p${player}`, type })),
  );
}
const other = (type = 'webhook') => ({ id: `other's ${type}`, playerId: 'other', type });

test.each([
  ['webhook', 300, 556],
  ['discord', 19, 39],
  ['email', 3, 7],
])('%s channels of %i players, ten each, leave a slot for another', (type, players, taken) => {
  const slots = new DeliverySlots();
  const due = channelsOf(players, 10, type);
  expect(slots.take(due, Infinity)).toHaveLength(taken);
  expect(slots.take([...due, other(type)], Infinity)).toEqual([other(type)]);
});

test('channels that hung once leave the reserved slots free, however many players have them', () => {
  const slots = new DeliverySlots();
  const due = channelsOf(26, 1, 'email');
  for (let turn = 0; turn < 7; turn++) {
    for (const { id } of slots.take(due, Infinity)) slots.release(id, HUNG_MS);
  }
  expect(slots.take(due, Infinity)).toHaveLength(4);
  expect(slots.take([...due, other('email')], Infinity)).toEqual([other('email')]);
});

test('a channel that answers quickly again may have a reserved slot again', () => {
  const slots = new DeliverySlots();
  for (const tookMs of [HUNG_MS, 10]) {
    slots.take([other()], 1);
    slots.release(other().id, tookMs);
  }
  slots.take(channelsOf(100, 10), Infinity);
  expect(slots.take([other()], 1)).toEqual([other()]);
});

test('players take turns, and so do the channels of each', () => {
  const slots = new DeliverySlots();
  const due = [...channelsOf(2, 2), other()];
  const order = range(1, 7).map(() => {
    const [{ id }] = slots.take(due, 1);
    slots.release(id, 10);
    return id.replace(/ ?webhook ?/, '');
  });
  expect(order).toEqual(['1.1', '2.1', "other's", '1.2', '2.2', "other's", '1.1']);
});

test('each type of channel has slots of its own', () => {
  const slots = new DeliverySlots();
  expect(slots.take(channelsOf(100, 10, 'discord'), Infinity)).toHaveLength(40);
  const due = [other('discord'), other('webhook'), other('email')];
  expect(slots.take(due, Infinity)).toEqual(due.slice(1));
});
