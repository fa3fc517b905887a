import { expect, test } from 'vitest';
import { verify } from '../../src/match/verify/index.js';
import { host, readExport, readExportLines } from './verify-games.js';

const recorded = () => readExportLines('tournament-rules')[0];
const played = (options) =>
  host({ type: 'high-bid', seats: 2, seed: 'a', options }).join('east').finish().exported();

function claiming(exported, change) {
  Object.assign(exported.game.options, change);
  Object.assign(exported.events[0].data.options, change);
  return exported;
}

test.each([{ holdNewLot: true }, { rainbowDeal: true }, { holdNewLot: false, rainbowDeal: false }])(
  'a game with %j verifies',
  (options) => expect(verify(played(options)).status).toBe('verified'),
);

test('a sale of the piece just won is wrong under holdNewLot', () => {
  const exported = claiming(readExport('high-bid-deck-empty'), { holdNewLot: true });
  expect(verify(exported).fault).toMatchObject({
    type: 'diceRolled',
    message: expect.stringContaining('You have just won'),
  });
});

test('a deal is wrong if it is not of the kind that the options name', () => {
  for (const exported of [
    claiming(readExport('high-bid-deck-empty'), { rainbowDeal: true }),
    claiming(recorded(), { rainbowDeal: false }),
  ])
    expect(verify(exported).fault).toMatchObject({ type: 'dealt' });
});

test.each(['holdNewLot', 'rainbowDeal'])('the Game cannot claim %s against its log', (option) => {
  const [plain, tournament] = [readExport('high-bid-end-called'), recorded()];
  plain.game.options[option] = true;
  tournament.game.options[option] = undefined;
  for (const exported of [plain, tournament])
    expect(verify(exported).fault).toMatchObject({ field: `game.options.${option}` });
});
