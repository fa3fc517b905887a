import { describe, expect, test } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

const server = useServer({ env: { ADMIN_KEY } });
const signUp = (name) => codeOf(server.api.post('/v1/players', { name }));
const rename = (player, name) => codeOf(player.send('PATCH', '/v1/me', { name }));
const namesFound = async (player, query) =>
  (await player.read(`/v1/players?name=${encodeURIComponent(query)}`)).items.map(
    ({ name }) => name,
  );

describe('a name', () => {
  test.each([
    ['Marlowe', ['M\u0430rlowe', 'MarIowe', 'Mar1owe', '\u041cARLOWE', 'Marlowe\u2800', '𝐌arlowe']],
    ['Hilda', ['hiIda', 'Hi\u04cfda', 'Hi\u0307lda', 'Hil\u200ada']],
    ['Zia Ray', ['Zia\u3164Ray', 'Zia\uffa0Ray', 'Zia\u200aRay', 'Z\u200aia\u3164Ray']],
    ['Coco', ['\u0421\u043e\u0441\u043e', 'C\u03bfc\u03bf']],
    ['Zoë Ray', ['Zo\u0451 Ray', 'Zoë\u2800Ray', 'Zoe\u0308\u200d Ray']],
  ])('that passes for %s is taken', async (name, lookAlikes) => {
    await server.api.signUp(name);
    const other = await server.api.signUp();

    for (const lookAlike of lookAlikes) {
      expect([lookAlike, await signUp(lookAlike)]).toEqual([lookAlike, 'name_taken']);
      expect(await rename(other, lookAlike)).toBe('name_taken');
    }
  });

  test.each([
    ...['\u2800', '\u3164', '\u2800 \u200b\u2800', '\u0301', '\ufffc', '\u{1d159}'],
    ...['You', 'YOU', 'Y\u043eu', 'steady bot 1', 'Expert  Bot l', 'deleted player'],
    ...['Y\u200aou', 'steady\u3164bot\u31641', 'DeIeted Player'],
  ])('%j passes for nothing, or for no player, and is refused', async (name) => {
    const { body } = await server.api.post('/v1/players', { name });

    expect(body).toMatchObject({ code: 'invalid_request', errors: [{ field: 'name' }] });
  });

  test('that is honest works, in any script, beside those that are merely similar', async () => {
    const names = [
      ...['Amie', 'Arnie', 'Ian', 'Lan', 'José', 'Jose', 'Young', 'steady', 'steady bot', 'bot 1'],
      ...[
        'Анна',
        'Anna',
        'Άννα',
        'Олег Smith',
        '山田太郎',
        'さくら',
        '민준',
        'محمد',
        'علی\u200cرضا',
      ],
      ...['McIntosh', 'Ірина', 'Ирина', 'İpek', 'Søren', 'Soren', 'حسن', 'حسين', 'ハル', 'はる'],
      ...['דוד', 'प्रिया', 'สมชาย', 'Nguyễn', 'Işık', "O'Neil", '⠁⠃', '🎲', '👩\u200d🚀'],
    ];

    for (const name of names) expect([name, await signUp(name)]).toEqual([name, 201]);
  });

  test('goes to one of those who race for it and its look-alikes', async () => {
    const outcomes = await Promise.all(
      ['Peach', 'P\u0435ach', 'Pe\u0430ch', '\u0420each'].map(signUp),
    );

    expect(outcomes.sort()).toEqual([201, 'name_taken', 'name_taken', 'name_taken']);
  });

  test('that an older release stored is kept, and protected', async () => {
    const [first, second, you, fourth] = await server.api.signUpMany(4);
    for (const [{ id }, name] of [
      [first, 'Oscar'],
      [fourth, 'Wild Bill'],
      [second, 'Osc\u0430r'],
      [you, 'You'],
    ]) {
      const data = { name, nameKey: name.toLowerCase(), skeletons: [] };
      await server.context.database.queries.player.update({ where: { id }, data });
    }
    await server.restart();

    expect(await signUp('Os\u0441ar')).toBe('name_taken');
    expect([await rename(second, 'Osc\u0430r'), await rename(you, 'You')]).toEqual([200, 200]);
    expect((await first.read('/v1/me')).name).toBe('Oscar');
    expect(await namesFound(first, 'bill')).toEqual(['Wild Bill']);
  });
});

test('a new name shows everywhere at once, and frees the old one', async () => {
  const table = await Table.start(server.api);
  const [player, other] = table.players;
  await player.ok('POST', `${table.path}/chat`, { text: 'Hello' });
  const socket = await other.socket();
  await socket.subscribe(table.id);

  expect(await rename(player, ' Quill ')).toBe(200);
  await other.ok('POST', `${table.path}/resign`);

  const shown = [
    await player.read('/v1/me'),
    (await socket.next('update')).game.players[0],
    (await table.game(1)).players[0],
    (await other.read('/v1/games?mine=true')).items[0].players[0],
    (await other.read(`${table.path}/chat`)).items[0].player,
  ];
  expect(shown.map(({ name }) => name)).toEqual(Array(5).fill('Quill'));
  expect(await rename(player, 'QUILL')).toBe(200);
  expect((await table.game(1)).players[0].name).toBe('QUILL');
  expect([await signUp('quill'), await signUp(player.name)]).toEqual(['name_taken', 201]);
  await socket.close();
});

test('players are found by how their names start', async () => {
  const names = ['Wren', 'wren%2', 'Wrenna', 'Wr_n', 'Οδυσσέας', 'Straße'];
  const [player] = await Promise.all(names.map((name) => server.api.signUp(name)));

  expect(await namesFound(player, ' WREN')).toEqual(['Wren', 'wren%2', 'Wrenna']);
  expect(await namesFound(player, 'wr_')).toEqual(['Wr_n']);
  expect(await namesFound(player, '%')).toEqual([]);
  expect(await namesFound(player, 'ΟΔΥΣ')).toEqual(['Οδυσσέας']);
  expect(await namesFound(player, 'strass')).toEqual(['Straße']);
  const { nextCursor } = await player.read('/v1/players?name=wren&limit=2');
  const last = await player.read(`/v1/players?name=wren&cursor=${nextCursor}`);
  expect(last).toMatchObject({ items: [{ name: 'Wrenna' }], nextCursor: null });
});

test.each([
  ['Big Ted', 'TED'],
  ['Big Ted Kelly', 'ted  kel'],
  ['Mary-Jane', 'jane'],
  ['old_tom', 'tom'],
  ['LittleJohn', 'john'],
  ['[club] Eve', 'club'],
  ['Lucky 🎲', '🎲'],
  ['Ｍｒ\u3000Ｗｉｄｅ', 'wide'],
  ['Jean E\u0301mile', 'ÉMI'],
  ['Herr Weiß', 'weiss'],
  ['Ο Κώστας', 'ΚΏΣ'],
  ['ليلى بنت', 'بنت'],
  ['佐藤花子', '花子'],
  ['김민수', '민수'.normalize('NFD')],
])('%s is found by the word %s', async (name, typed) => {
  expect(await namesFound(await server.api.signUp(name), typed)).toContain(name);
});

test('a search lists each match once, the best first, on pages of any size', async () => {
  const names = ['Ned', 'Ned Nedson', 'Nedra', 'Big Ned', 'Wee Ned', 'Old Ned Neddy', 'Al Nedry'];
  const [player] = await Promise.all(names.slice(0, 4).map((name) => server.api.signUp(name)));
  for (const name of [...names.slice(4), 'Kennedy', 'Sir Néd']) await server.api.signUp(name);
  const admin = await signUpAdmin(server.api);
  async function allPages(asker, path) {
    const found = [];
    for (let cursor = ''; cursor !== null;) {
      const { items, nextCursor } = await asker.read(path + (cursor && `&cursor=${cursor}`));
      found.push(...items.map((item) => (item.player ?? item).name));
      cursor = nextCursor;
    }
    return found;
  }

  for (const limit of [1, 2, 3, 50]) {
    const query = `players?name=ned&limit=${limit}`;
    expect(await allPages(player, `/v1/${query}`)).toEqual(names);
    expect(await allPages(admin, `/v1/admin/${query}&order=match`)).toEqual([...names, 'Kennedy']);
  }
  expect((await admin.read('/v1/admin/players?name=ned')).items[0].player.name).toBe('Kennedy');
});

test("a name's words go with it", async () => {
  const [player, other] = [await server.api.signUp('Tall Zed'), await server.api.signUp()];
  const found = () => Promise.all(['zed', 'yan'].map((typed) => namesFound(other, typed)));

  await rename(player, 'Tall Yan');
  expect(await found()).toEqual([[], ['Tall Yan']]);
  await player.ok('DELETE', '/v1/me');
  expect(await found()).toEqual([[], []]);
});

test('a search pages past the names that fold to the longest keys', async () => {
  const player = await server.api.signUp('\ufdfa'.repeat(39));
  const { id } = await server.api.signUp('\ufdfa'.repeat(40));
  const path = `/v1/players?name=${encodeURIComponent('\ufdfa')}&limit=1`;

  const { nextCursor } = await player.read(path);

  expect((await player.read(`${path}&cursor=${nextCursor}`)).items).toMatchObject([{ id }]);
});
