import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/registry.js';
import { Api, codeOf } from '../support/api.js';
import { useServer } from '../support/server.js';
import { staticSite } from '../support/static-site.js';
import { meekAction, Table } from '../support/table.js';
import { audit, button, confirm, inBrowser, sees, useBrowser } from './browser.js';

const FOLDER = 'examples/app';

test('the example app names no game, move or event', () => {
  const source = readdirSync(FOLDER).map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'));
  const names = GAMES.flatMap(({ type, name, schemas: { actions, events } }) => [
    ...[type, name],
    ...Object.keys({ ...actions, ...events }),
  ]);

  // The one `select` is an HTML element.
  const quoted = names.filter((name) => name !== 'select' && source.join().includes(`'${name}`));
  expect(quoted).toEqual([]);
});

async function playMeekly(player: Api, id: string) {
  for (;;) {
    const game = await player.read(`/v1/games/${id}?wait=50`);
    if (game.result) return;
    if (game.you.prompt) await player.ok('POST', `/v1/games/${id}/actions`, meekAction(game));
  }
}

inBrowser('the example app', () => {
  const server = useServer();
  const visit = useBrowser(server);

  async function approved(context, player) {
    const page = await visit(context, await staticSite(context, FOLDER), { failedRequests: true });
    const { code } = await player.ok('POST', '/v1/me/sign-in-codes');
    await page.getByLabel('Server').fill(`${server.url}/`);
    await button(page, 'Sign in').click();
    await page.getByRole('link', { name: 'sign in on this device' }).click();
    await page.getByLabel('Sign-in code').fill(code);
    await button(page, /^Sign in$/).click();
    await button(page, 'Approve').click();
    await page.getByRole('heading', { name: player.name }).waitFor();
    return page;
  }

  /** Sends each kind of form in turn, in the page, as a game takes hundreds of moves. */
  function playOut(page) {
    return page.evaluate(async () => {
      const used = new Map();
      const kindOf = (form) => form.querySelector('button').textContent.split(/\W/)[0];
      for (let answered = ''; document.querySelector('h1')?.textContent !== 'Game over';) {
        await new Promise((resolve) => setTimeout(resolve));
        const moves = document.querySelector('#moves');
        if (!moves?.dataset.prompt || moves.dataset.prompt === answered) continue;
        answered = moves.dataset.prompt;
        const uses = (form) => used.get(kindOf(form)) ?? 0;
        const [form] = [...moves.querySelectorAll('form')].sort((a, b) => uses(a) - uses(b));
        used.set(kindOf(form), uses(form) + 1);
        form.querySelector('[type=checkbox]')?.click();
        form.querySelector('[min="0"]')?.stepUp();
        form.querySelector('button').click();
      }
    });
  }

  test.for([
    ['for-sale', ['bidPlaced', 'passed', 'propertySelected']],
    ['high-bid', ['bidPlaced', 'sealedBidPlaced', 'diceRolled', 'cardsBought', 'tradeEnded']],
  ])('plays %s to its end', async ([type, kinds], context) => {
    const player = await server.api.signUp(`<i>${type}</i>`);
    const rivals = await server.api.signUpMany(2);
    const { id } = await Table.start(server.api, { type, seed: 'example' }, [player, ...rivals]);
    const page = await approved(context, player);
    await page.getByRole('link', { name: type }).click();
    await sees(page, 'Your cash');
    await audit(page, 'the table');

    await Promise.all([playOut(page), ...rivals.map((rival) => playMeekly(rival, id))]);

    const { text } = await player.read(`/v1/games/${id}?text=true`);
    await sees(page, text.result[0]);
    const { items } = await player.read(`/v1/games/${id}/events?limit=1000`);
    const mine = items.filter(({ data }) => data.seat === 0 && data.by === 'player');
    expect(mine.map((event) => event.type)).toEqual(expect.arrayContaining(kinds));
    expect(await page.locator('#log li').count()).toBeGreaterThan(mine.length);
  });

  test('starts every edition, cannot reach the account, and is cut off in Settings', async (context) => {
    const player = await server.api.signUp();
    const page = await approved(context, player);
    for (const { name } of (await player.read('/v1/rulesets')).items) {
      await page.getByRole('link', { name: 'An Outcry app' }).click();
      await page.getByRole('button', { name, exact: true }).click();
      await sees(page, 'Your cash');
    }
    const app = new Api(
      server.url,
      await page.evaluate('JSON.parse(sessionStorage.session).token'),
    );
    expect(await codeOf(app.post('/v1/me/recovery-key'))).toBe('insufficient_scope');

    const settings = await page.context().newPage();
    await settings.goto(`${server.url}/#/settings`);
    await settings.locator('.apps').getByRole('button', { name: 'Remove' }).click();
    await confirm(settings, 'Remove');

    await sees(page, 'This token was revoked.');
    await button(page, 'Sign in').waitFor();
  });

  test('takes no code that it did not ask for', async (context) => {
    const page = await visit(context, `${await staticSite(context, FOLDER)}/?code=a&state=b`);

    await sees(page, 'not the answer');
  });
});
