import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { ADMIN_ACTIONS } from '../../src/modules/admin/admin-log.js';
import { sentenceOf } from '../../src/web/admin/log-sentence.js';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import type { Api } from '../support/api.js';
import { useServer } from '../support/server.js';
import {
  audit,
  becomes,
  button,
  confirm,
  faultOf,
  inBrowser,
  plain,
  sees,
  signedInAs,
  useBrowser,
} from './browser.js';

const LONG = 'W'.repeat(40);
const ARABIC = 'ليلى بنت عبد الرحمن 2!';

function follow(page: Page, name: string | RegExp) {
  return page.getByRole('link', { name, exact: true }).click();
}

async function openMember(page: Page, name: string) {
  await follow(page, 'Members');
  await page.getByRole('link').filter({ hasText: name }).filter({ hasText: 'recovery' }).click();
}

async function confirmed(page: Page, name: string) {
  await button(page, name).click();
  await confirm(page, name);
}

function rows(page: Page) {
  return page.locator('.admin .list > li');
}

describe("the admins' log", () => {
  const admin = { id: 'a', name: 'organiser', kind: 'human' } as const;
  const player = { id: 'b', name: 'member', kind: 'human' } as const;
  const entry = { id: 'c', at: '', admin, player, gameId: null, detail: null };

  it.each(ADMIN_ACTIONS)('has its own words for %s', (action) => {
    expect(sentenceOf({ ...entry, action })).not.toMatch(/took the action|null/);
  });

  it('words an action that it does not know', () => {
    expect(plain(sentenceOf({ ...entry, action: 'ratingReset', detail: '12' }))).toBe(
      'organiser took the action “rating reset” on member: “12”.',
    );
  });
});

inBrowser('running a club', () => {
  const server = useServer({ env: { ADMIN_KEY, SIGN_UP: 'invite' } });
  const visit = useBrowser(server);

  it('needs only a browser, from a fresh server with no mail', async (test) => {
    async function joinBy(link: string, name: string) {
      const page = await visit(test, link, { failedRequests: true });
      await page.getByLabel('Your name').fill(name);
      await button(page, 'Continue').click();
      await signedInAs(page, { name });
      return page;
    }

    // The organiser becomes an admin.
    const admin = await visit(test, '/#/admin', { failedRequests: true });
    await sees(admin, 'This page is for members');
    await audit(admin, 'signed out');
    await admin.getByLabel('Your name').fill('organiser');
    await admin.getByLabel('Sign-up code').fill(ADMIN_KEY);
    await button(admin, 'Continue').click();
    await follow(admin, 'Admin');

    // One member comes by the club's link, and another by a game's.
    await follow(admin, 'Let people in');
    await admin.getByLabel('Label').fill('The club');
    await button(admin, 'Make a link').click();
    await sees(admin, 'It lets 15 people in');
    const clubLink = await admin.getByLabel('Sign-up link').inputValue();
    await audit(admin, 'a new sign-up link');
    const forgetful = await joinBy(clubLink, 'forgetful');

    await admin.goto(`${server.url}/#/new/for-sale`);
    await admin.getByLabel('Seats').selectOption({ label: '3' });
    await button(admin, 'Create the game').click();
    await button(admin, 'Make a link for newcomers').click();
    await sees(admin, 'lets 2 people sign up');
    const gameLink = await admin.getByLabel('Link for newcomers').inputValue();
    await audit(admin, 'a lobby with a link for newcomers');
    const nuisance = await joinBy(gameLink, 'nuisance');
    await button(nuisance, 'Take a seat').click();
    await forgetful.goto(gameLink);
    await button(forgetful, 'Take a seat').click();
    await button(forgetful, 'Chat').waitFor();
    const table = forgetful.url();

    // A member clears their browser, and gets back in.
    await forgetful.evaluate('localStorage.clear()');
    await forgetful.context().clearCookies();
    await forgetful.reload();
    await follow(admin, 'Admin');
    await openMember(admin, 'forgetful');
    await sees(admin, 'Its use is logged, and shown to them.');
    await button(admin, 'Make a sign-in code').click();
    await admin.getByLabel('Sign-in link').waitFor();
    await admin.reload();
    await sees(admin, 'An admin has made a code');
    await button(admin, 'Revoke the code').click();
    await sees(admin, 'That code no longer works.');
    await button(admin, 'Make a sign-in code').click();
    await forgetful.goto(await admin.getByLabel('Sign-in link').inputValue());
    await audit(admin, 'a sign-in code');
    await button(forgetful, 'Sign in with this link').click();
    await sees(forgetful, /A sign-in code from .*organiser.* was used/);
    await forgetful.waitForURL(table);

    // A nuisance is reported, silenced and suspended.
    await button(nuisance, 'Chat').click();
    await nuisance.getByLabel('Message', { exact: true }).fill('<b>You are all fools</b>');
    await button(nuisance, 'Send').click();
    await button(forgetful, 'Chat').click();
    await button(forgetful, 'Report this message').click();
    await forgetful.getByLabel('What is wrong with it?').fill('Rude again');
    await confirm(forgetful, 'Report');
    await sees(forgetful, 'Reported.');
    await follow(admin, 'Overview');
    await follow(admin, '1 Open report');
    expect(await rows(admin).innerText()).toMatch(
      /nuisance wrote.*<b>You are all fools<\/b>.*Reported by forgetful.*Rude again/s,
    );
    await confirmed(admin, 'Delete message');
    await sees(admin, 'There are no open reports.');
    await becomes(() => forgetful.getByText('fools').count(), 0);
    await follow(admin, 'Silence or suspend nuisance');
    await button(admin, 'Silence').click();
    await button(admin, 'End silence').waitFor();
    await nuisance.getByLabel('Message', { exact: true }).fill('And another thing');
    await button(nuisance, 'Send').click();
    await sees(nuisance, 'An admin has silenced you');
    await confirmed(admin, 'Suspend');
    await sees(nuisance, 'Your account is suspended');

    // A member asks to be erased.
    await openMember(admin, 'forgetful');
    await button(admin, 'Erase').click();
    await admin.getByLabel('to confirm').fill('yes');
    await confirm(admin, 'Erase for good');
    expect(await faultOf(admin, 'to confirm')).toContain('Type the word');
    await audit(admin, 'erasing a member');
    await admin.getByLabel('to confirm').fill('Erase ');
    await confirm(admin, 'Erase for good');
    await sees(forgetful, 'This device has been signed out');
    await becomes(() => rows(admin).locator('b').allInnerTexts(), ['nuisance', 'organiser']);

    await joinBy(gameLink, 'latecomer');
    await follow(admin, 'Sign-up');
    await sees(admin, 'Used up');
    await sees(admin, '1 of 15 used');
    // Its label went with the member who came in by it.
    await button(admin, 'Revoke Made').click();
    await confirm(admin, 'Revoke');
    await becomes(() => rows(admin).locator('b').allInnerTexts(), ['A game of For Sale']);

    await follow(admin, 'Log');
    await becomes(
      async () => (await rows(admin).locator('span').allInnerTexts()).map(plain).reverse(),
      [
        'organiser became an admin with the admin key.',
        'organiser made a sign-up link.',
        'organiser made the sign-up link “A game of For Sale”.',
        'organiser made a sign-in code for a member who is now erased.',
        'organiser revoked the sign-in code for a member who is now erased.',
        'organiser made a sign-in code for a member who is now erased.',
        'Someone signed in as a member who is now erased with a code from organiser.',
        'organiser deleted a chat message by nuisance.',
        'organiser silenced nuisance.',
        'organiser suspended nuisance.',
        'organiser erased a member.',
        'organiser revoked a sign-up link.',
      ],
    );

    // A newcomer comes by a private tournament's link.
    await admin.goto(`${server.url}/#/tournaments/new`);
    await admin.getByLabel('Name', { exact: true }).fill('Winter league');
    await button(admin, 'Create the tournament').click();
    await button(admin, 'Make a link for newcomers').click();
    const leagueLink = await admin.getByLabel('Link for newcomers').inputValue();
    await button(await joinBy(leagueLink, 'entrant'), 'Join the tournament').click();
    await sees(admin, '1 player');
  });
});

inBrowser('the admin pages', () => {
  const server = useServer({ env: { ADMIN_KEY } });
  const visit = useBrowser(server);

  const newGame = (creator: Api, terms: object) =>
    creator.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, ...terms });

  it('warns the only admin who gives up the role, and then shuts them out', async (test) => {
    const admin = await signUpAdmin(server.api);
    const page = await visit(test, `/#/admin/members/${admin.id}`, {
      as: admin,
      failedRequests: true,
    });
    await button(page, 'Remove admin').click();
    await sees(page, 'You are the only admin.');
    expect(await button(page, /Suspend|Erase/).count()).toBe(0);
    await confirm(page, 'Remove admin');
    await sees(page, 'You are not an admin of this server.');

    const asked: string[] = [];
    page.on('request', (sent) => sent.url().includes('/v1/admin') && asked.push(sent.url()));
    await page.reload();
    await sees(page, 'You are not an admin of this server.');
    await audit(page, 'not an admin');
    expect(asked).toEqual([]);
  });

  it('warns an admin who erases themselves, if every other is suspended', async (test) => {
    const [admin, deputy] = [await signUpAdmin(server.api), await signUpAdmin(server.api)];
    const page = await visit(test, '/#/settings', { as: admin });
    const counted = page.waitForResponse('**/v1/admin/stats');
    await button(page, 'Erase me').click();
    await counted;
    await becomes(
      () =>
        page
          .getByRole('dialog')
          .getByText(/Loading|only admin/)
          .count(),
      0,
    );
    await page.keyboard.press('Escape');

    await admin.ok('PATCH', `/v1/admin/players/${deputy.id}`, { suspended: true });
    await button(page, 'Erase me').click();
    await sees(page, 'You are the only admin who is not suspended.');
    await audit(page, 'the last admin erasing themselves');
  });

  it('pages and searches members, changes one, and goes Back to the search', async (test) => {
    const member = await server.api.signUp('Zoë the first');
    await member.ok('POST', '/v1/me/recovery-key');
    await server.api.signUpMany(26);
    const admin = await signUpAdmin(server.api);
    const page = await visit(test, '/#/admin/members', { as: admin, failedRequests: true });
    await becomes(() => rows(page).count(), 25);
    await button(page, 'Show more').click();
    await becomes(() => rows(page).count(), (await admin.read('/v1/admin/stats')).players);
    await page.getByLabel('Search').fill(`${LONG}W`);
    await sees(page, "No member's name");
    await page.getByLabel('Search').fill(' OË ');
    await becomes(() => rows(page).count(), 1);
    expect(await rows(page).innerText()).toContain('Has a recovery key');
    await rows(page).click();

    await button(page, 'Rename').click();
    await page.getByLabel('New name').fill(admin.name);
    await confirm(page, 'Rename');
    expect(await faultOf(page, 'New name')).toContain('Another player has that name');
    await page.getByLabel('New name').fill('Zoë');
    await confirm(page, 'Rename');
    await button(page, 'Silence').click();
    await confirmed(page, 'Suspend');
    await confirmed(page, 'Make admin');
    const stored = async () => {
      const { player, ...flags } = await admin.read(`/v1/admin/players/${member.id}`);
      return [player.name, flags.silenced, flags.suspended, flags.admin];
    };
    await becomes(stored, ['Zoë', true, true, true]);
    await button(page, 'End silence').click();
    await button(page, 'End suspension').click();
    await confirmed(page, 'Remove admin');
    await becomes(stored, ['Zoë', false, false, false]);

    await page.goBack();
    await becomes(() => rows(page).locator('b').allInnerTexts(), ['Zoë']);
    await admin.ok('DELETE', `/v1/admin/players/${member.id}`);
    await rows(page).click();
    await sees(page, 'No such member');
  });

  it('fits long and right-to-left names on every page', async (test) => {
    const admin = await signUpAdmin(server.api, ARABIC);
    const author = await server.api.signUp(LONG);
    const shared = await newGame(author, {});
    await admin.ok('POST', `/v1/games/${shared.id}/join`, {});
    await newGame(author, { visibility: 'private' });
    const own = await newGame(admin, { visibility: 'private', bots: ['steady', 'steady'] });
    const chat = `/v1/games/${shared.id}/chat`;
    await author.ok('POST', chat, { text: LONG.repeat(3) });
    await admin.ok('POST', `${chat}/1/reports`, { reason: ARABIC });
    await admin.ok('PATCH', `/v1/admin/players/${author.id}`, { silenced: true });
    const codes = '/v1/admin/sign-up-codes';
    const old = await admin.ok('POST', codes, { label: LONG + LONG, expiresInSeconds: 1 });
    await admin.ok('POST', codes, { label: ARABIC });

    const page = await visit(test, '/#/admin', { as: admin });
    await page.getByRole('link', { name: '2 Not started' }).waitFor();
    await audit(page, 'the overview');
    await follow(page, 'Games');
    await becomes(() => rows(page).count(), 3);
    await audit(page, 'all games');
    const links = () => rows(page).evaluateAll((all) => all.map((li) => !!li.querySelector('a')));
    expect(await links()).toEqual([true, false, true]);
    await page.getByLabel('Show').selectOption('Not started');
    await becomes(links, [false, true]);
    await admin.ok('POST', `/v1/games/${own.id}/resign`);
    await becomes(async () => (await admin.read(`/v1/games/${own.id}`)).status, 'finished');
    await page.getByLabel('Show').selectOption('Finished');
    await sees(page, /^Won by steady bot/);

    await follow(page, 'Members');
    await sees(page, 'Silenced');
    await audit(page, 'members');
    await openMember(page, LONG);
    await button(page, 'End silence').waitFor();
    await audit(page, 'a member');

    await follow(page, 'Reports');
    await sees(page, 'Reported by');
    await audit(page, 'reports');
    await button(page, 'Dismiss').click();
    await sees(page, 'There are no open reports.');
    expect((await author.read(chat)).items).toHaveLength(1);

    await follow(page, 'Log');
    await sees(page, 'dismissed a report');
    await audit(page, 'the log');

    await becomes(() => Date.now() > Date.parse(old.expiresAt), true);
    await follow(page, 'Sign-up');
    await sees(page, 'sign-up codes are not needed');
    await sees(page, 'Expired');
    await audit(page, 'sign-up on an open server');
  });
});
