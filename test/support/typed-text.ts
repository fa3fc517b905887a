import { HOUSE_CATALOGUE } from '../../src/engine/high-bid/house-catalogue.js';

/** High Bid with a title, a set and a piece that all say `word`. */
export function named(word) {
  const [maps, ...rest] = HOUSE_CATALOGUE;
  const pieces = maps.pieces.with(1, { name: `${word} piece`, value: 100 });
  const catalogue = [{ ...maps, name: `${word} set`, pieces }, ...rest];
  return { type: 'high-bid', seats: 2, name: `${word} title`, options: { catalogue } };
}

export async function concede(id, loser, winner) {
  await loser.ok('POST', `/v1/games/${id}/resign`);
  await winner.ok('POST', `/v1/games/${id}/finish`);
}

export async function rematch(id, opener, other?) {
  const opened = await opener.ok('POST', `/v1/games/${id}/rematch`);
  await other?.ok('POST', `/v1/games/${id}/rematch`);
  return opened.id;
}
