import { expect, it } from 'vitest';
import { ordinal } from '../../src/web/words.js';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { TestClock } from '../support/clock.js';
import { useServer } from '../support/server.js';
import { Contest } from '../support/tournaments.js';
import {
  audit,
  becomes,
  button,
  confirm,
  faultOf,
  inBrowser,
  plain,
  region,
  sees,
  useBrowser,
} from './browser.js';

const clock = new TestClock();
const server = useServer({ clock, env: { ADMIN_KEY } });

const DAY = 24 * 3600;

inBrowser('organising', () => {
  const visit = useBrowser(server);
  const choose = (page, name, label) => page.getByLabel(name).selectOption({ label });

  async function answer(page, opener, label, text, submit = 'Save') {
    await button(page, opener).click();
    await page.getByRole('dialog').getByLabel(label).fill(text);
    await confirm(page, submit);
  }

  async function handOver(page, scope, { name }) {
    await button(scope, 'Hand over').click();
    await page.getByLabel('Choose by name').fill(name);
    await button(page, `Choose ${name}`).click();
    await audit(page, 'handing over');
    await confirm(page, 'Hand it over');
  }

  it('takes a weekly Swiss through a typo, a latecomer, a no-show, a withdrawal and a handover', async (test) => {
    const [organiser, absentee, leaver, late, ...regulars] = await server.api.signUpMany(8);
    const [successor] = regulars;
    const host = await visit(test, '/#/tournaments/new', {
      as: organiser,
      failedRequests: true,
      timezoneId: 'UTC',
    });
    await host.getByLabel('Name', { exact: true }).fill('Tuesday Swsis');
    await choose(host, 'Format', 'Swiss: leaders meet leaders');
    await host.getByLabel('Rounds', { exact: true }).fill('3');
    await choose(host, 'Pace', '1 day a move');
    await choose(host, 'A new round', 'Every 7 days');
    await host.getByLabel('Starts by itself at').fill('2020-01-01T18:00');
    await button(host, 'Create the tournament').click();
    expect(await faultOf(host, 'Starts by itself at')).toBe('That must be in the future.');
    const startsAt = new Date(clock.now() + DAY * 1000).toISOString().slice(0, 16);
    await host.getByLabel('Starts by itself at').fill(startsAt);
    await button(host, 'Create the tournament').click();
    const link = await host.getByLabel('Send players this link').inputValue();
    const [id, invite] = link.split('/').slice(-2);
    const path = `/v1/tournaments/${id}`;
    for (const player of [absentee, leaver, ...regulars])
      await player.ok('POST', `${path}/join`, { invite });

    await button(host, 'Edit the settings').click();
    await host.getByLabel('Name', { exact: true }).fill('Tuesday Swiss');
    await choose(host, 'Seats at a table', '3');
    await audit(host, 'editing');
    await button(host, 'Save').click();
    await sees(
      host,
      '6 players sit at 2 tables of 3. Rounds run one at a time, and begin at least 7 days apart.',
    );
    await audit(host, 'the plan');
    expect(await organiser.read(path)).toMatchObject({
      format: 'swiss',
      turnSeconds: DAY,
      startsAt: `${startsAt}:00.000Z`,
    });

    /** Those present play, the absentee's clock runs out, and the round is over within its week. */
    async function playRound(number, present) {
      const contest = new Contest(id, successor, present);
      await server.modules.tournaments.internals.runner.job.run();
      const { rounds } = await contest.until((one) => one.rounds[number - 1]?.status === 'running');
      const weekEnds = clock.now() + 7 * DAY * 1000;
      const playing = contest.play((one) => one.rounds[number - 1].status === 'finished');
      if (rounds[number - 1].tables.some(({ playerIds }) => playerIds.includes(absentee.id))) {
        // Or the others' clocks would run out too.
        await contest.until(
          (one) => one.rounds[number - 1].tables.filter(({ ranks }) => !ranks).length === 1,
        );
        const [{ deadline }] = (await absentee.read('/v1/me/turns?wait=50')).items;
        clock.advance((Date.parse(deadline) - clock.now()) / 1000);
        await server.modules.games.internals.sweep.run();
      }
      const played = await playing;
      expect(clock.now()).toBeLessThan(weekEnds);
      return { played, nextWeek: () => clock.advance((weekEnds - clock.now()) / 1000) };
    }

    clock.advance(DAY);
    const first = await playRound(1, [leaver, ...regulars]);
    const latecomer = await visit(test, link, { as: late });
    await sees(latecomer, 'Round 2 begins on');
    await audit(latecomer, 'joining late');
    await button(latecomer, 'Join from round 2').click();
    await sees(latecomer, 'You are in.');
    await answer(host, 'Change the rounds', 'Rounds in all', '4');
    await sees(host, '1 of 4 rounds played');

    first.nextWeek();
    const leaving = await visit(test, link, { as: leaver });
    await region(leaving, 'Your games').waitFor();
    await button(leaving, 'Withdraw').click();
    await confirm(leaving, 'Withdraw');
    await button(leaving, 'Rejoin from round 3').waitFor();
    await handOver(host, host, successor);
    await region(host, 'Run the tournament').waitFor({ state: 'detached' });
    await sees(host, 'Standings');
    const present = [late, ...regulars];
    (await playRound(2, present)).nextWeek();
    (await playRound(3, present)).nextWeek();
    const { played } = await playRound(4, present);

    const { status, standings, rounds, players } = played;
    expect([status, players.map((player) => player.status).slice(0, 3)]).toEqual([
      'finished',
      ['withdrawn', 'withdrawn', 'playing'],
    ]);
    const page = await visit(test, '/', { as: successor });
    const { rank } = standings.find(({ player }) => player.id === successor.id);
    await region(page, 'Your tournaments')
      .getByText(`${ordinal(rank)} of 7`)
      .click();
    await sees(page, 'withdrawn, 2 missed');
    await audit(page, 'a finished Swiss');

    // The round's card and the game's own page give the same places.
    const table = rounds[0].tables.findIndex(({ absent }) => absent.length > 0);
    const { playerIds, ranks } = rounds[0].tables[table];
    const nameOf = (playerId) => players.find((player) => player.id === playerId).name;
    await choose(page, 'Show', 'Round 1, finished');
    const card = page.locator('.drawn-tables > li').nth(table);
    await card.getByText('never moved').waitFor();
    const lines = (await card.getByRole('listitem').allInnerTexts()).map(plain);
    expect(lines.at(-1)).toBe(`3rd ${absentee.name} never moved`);
    const { text } = await late.read(`/v1/games/${rounds[0].tables[table].gameId}?text=true`);
    for (const [seat, playerId] of playerIds.entries()) {
      expect(lines.join()).toContain(`${ordinal(ranks[seat])} ${nameOf(playerId)}`);
      expect(JSON.stringify(text)).toContain(`${ordinal(ranks[seat])}: ${nameOf(playerId)}`);
    }

    await answer(page, 'Next season', 'Name', 'Spring Swiss', 'Create it');
    await page.getByRole('heading', { name: 'Spring Swiss' }).waitFor();
    await becomes(() => region(page, 'Players').getByText('invited').count(), 6);
  });

  it("keeps a tournament's own sets and pace when its name is edited", async (test) => {
    const { items } = await server.api.read('/v1/rulesets');
    const { catalogue } = items.find(({ type }) => type === 'high-bid').defaultOptions;
    const options = {
      buyerCards: 1,
      catalogue: catalogue.with(0, { ...catalogue[0], name: 'Teapots' }),
    };
    const startsAt = new Date(clock.now() + 90_500).toISOString();
    const contest = await Contest.open(server.api, 0, {
      type: 'high-bid',
      options,
      turnSeconds: 45,
      reserveSeconds: 7,
      startsAt,
    });
    const before = await contest.read();
    const host = await visit(test, `/#/tournaments/${contest.id}`, { as: contest.organiser });

    await button(host, 'Edit the settings').click();
    await host.getByText('House rules').click();
    await sees(host, 'Teapots');
    await host.getByLabel('Name', { exact: true }).first().fill('Renamed');
    await button(host, /^Save$/).click();

    await host.getByRole('heading', { name: 'Renamed' }).waitFor();
    expect(await contest.read()).toEqual({ ...before, name: 'Renamed', seq: before.seq + 1 });
  });

  it('says that one ended early, and lets an admin rename, hand over and cancel any', async (test) => {
    const short = await Contest.start(server.api, 3, { rounds: 3, roundsAtOnce: 1 });
    for (const player of short.players) await player.ok('POST', `${short.path}/leave`);
    await short.read('?wait=30');
    const host = await visit(test, '/', { as: short.organiser });
    await region(host, 'Your tournaments').getByText('Ended early').click();
    await sees(host, 'It ended early, after 1 of 3 rounds');
    await sees(host, 'Finished, with no winner');

    const contest = await Contest.start(server.api, 3, { visibility: 'private', rounds: 400 });
    const admin = await signUpAdmin(server.api);
    const page = await visit(test, '/#/admin/tournaments', { as: admin });
    const row = page.locator('.list > li').first();
    await button(row, 'Rename').click();
    await page.getByRole('dialog').getByLabel('New name').fill('Orphaned league');
    await confirm(page, 'Save');
    await row.getByText('Orphaned league').waitFor();
    await handOver(page, row, admin);
    await row.getByText(`Organised by ${admin.name}`).waitFor();
    await button(row, 'Cancel it').click();
    await confirm(page, 'Cancel it');
    await row.getByText('Cancelled').waitFor();
    await audit(page, 'all tournaments');
    expect((await admin.read(contest.path)).status).toBe('cancelled');
    await page.getByRole('link', { name: 'Log' }).click();
    await sees(page, 'which was “League”');
  });
});
