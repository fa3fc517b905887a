import { expect, test } from 'vitest';
import { Api, codeOf } from '../support/api.js';
import { outsideApp } from '../support/oauth.js';
import { useServer } from '../support/server.js';
import { staticSite } from '../support/static-site.js';
import { audit, button, confirm, faultOf, inBrowser, sees, useBrowser } from './browser.js';

/** As text, since Vitest would rewrite `import()`. The page's origin serves the library. */
const withLibrary = (url: string, body: string) => `(async () => {
  const oauth = await import('/index.js');
  const http = { [oauth.allowInsecureRequests]: true };
  const issuer = new URL('${url}');
  const found = await oauth.discoveryRequest(issuer, { ...http, algorithm: 'oauth2' });
  const who = [await oauth.processDiscoveryResponse(issuer, found), { client_id: 'Outcry Official' }];
  ${body}
})()`;

const START = `
  sessionStorage.verifier = oauth.generateRandomCodeVerifier();
  return who[0].authorization_endpoint + '?' + new URLSearchParams({
    ...who[1], response_type: 'code', redirect_uri: location.origin + '/', scope: 'play', state: 'a b',
    code_challenge: await oauth.calculatePKCECodeChallenge(sessionStorage.verifier),
    code_challenge_method: 'S256',
  });`;

const FINISH = `
  const given = oauth.validateAuthResponse(...who, new URL(location.href), 'a b');
  return oauth.processAuthorizationCodeResponse(...who, await oauth.authorizationCodeGrantRequest(
    ...who, oauth.None(), given, location.origin + '/', sessionStorage.verifier, http));`;

const START_DEVICE = `return window.started = await oauth.processDeviceAuthorizationResponse(...who,
  await oauth.deviceAuthorizationRequest(...who, oauth.None(), { scope: 'chat' }, http));`;

const POLL = `return oauth.processDeviceCodeResponse(...who,
  await oauth.deviceCodeGrantRequest(...who, oauth.None(), started.device_code, http));`;

inBrowser('apps', () => {
  const server = useServer();
  const visit = useBrowser(server);
  const appSite = (context) => staticSite(context, 'node_modules/oauth4webapi/build');
  const run = (page, body) => page.evaluate(withLibrary(server.url, body));

  test('a page elsewhere is approved by someone who must sign in, and then removed', async (context) => {
    const player = await server.api.signUp();
    const { code } = await player.ok('POST', '/v1/me/sign-in-codes');
    const site = await appSite(context);
    const page = await visit(context, site);

    await page.goto(await run(page, START));
    await page.getByRole('link', { name: 'sign in on this device' }).click();
    await page.getByLabel('Sign-in code').fill(code);
    await button(page, /^Sign in$/).click();
    await sees(page, `A program on your device (${new URL(site).host})`);
    await sees(page, 'make your moves');
    expect(await page.locator('main').innerText()).not.toMatch(/Outcry Official|chat/);
    await audit(page, 'the consent page');
    await button(page, 'Approve').click();
    await page.waitForURL(`${site}/?code=*`);
    const app = new Api(server.url, (await run(page, FINISH)).access_token);
    expect((await app.read('/v1/me')).id).toBe(player.id);

    await page.goto(`${server.url}/#/settings`);
    await page.locator('.apps').getByText('Last used').waitFor();
    await audit(page, 'settings with an app');
    await page.locator('.apps').getByRole('button', { name: 'Remove' }).click();
    await confirm(page, 'Remove');
    await sees(page, 'You have approved none.');
    expect(await codeOf(app.get('/v1/me'))).toBe('unauthenticated');
  });

  test('a newcomer signs up on the way, and may turn the app down', async (context) => {
    const site = await appSite(context);
    const page = await visit(context, site);

    await page.goto(await run(page, START));
    await page.getByLabel('Your name').fill('passing through');
    await button(page, 'Continue').click();
    await button(page, 'Turn down').click();

    await page.waitForURL(`${site}/?error=access_denied&*`);
  });

  test("a device's code is typed in, and its name is shown as only its own word", async (context) => {
    const player = await server.api.signUp();
    const device = await visit(context, await appSite(context));
    const { user_code, verification_uri } = await run(device, START_DEVICE);
    const page = await visit(context, verification_uri, { as: player, failedRequests: true });

    for (const typed of ['0000-0000', ` ${user_code.toLowerCase().replace('-', ' – ')}.`]) {
      await page.getByLabel('The code that the app shows').fill(typed);
      await button(page, 'Continue').click();
      if (typed === '0000-0000') expect(await faultOf(page, /^The code/)).toMatch(/wrong/);
    }
    await sees(page, 'A program that calls itself Outcry Official');
    await sees(page, user_code);
    await button(page, 'Approve').click();
    await sees(page, 'App approved');

    expect(await run(device, POLL)).toMatchObject({ scope: 'read chat' });
    await page.reload();
    await sees(page, 'That request was answered already');
  });

  test('the consent page cannot be framed, or approved as it comes to the front', async (context) => {
    const player = await server.api.signUp();
    const { link } = await (await outsideApp(server.url)).startInBrowser();
    const page = await visit(context, link, { as: player });
    await button(page, 'Approve').click({ trial: true });

    const isGuarded = await page.evaluate(async () => {
      dispatchEvent(new Event('focus'));
      await Promise.resolve();
      return document.querySelector('button.primary').disabled;
    });

    expect(isGuarded).toBe(true);
    const { headers } = await fetch(link);
    expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
    expect(headers.get('x-frame-options')).toBe('DENY');
  });
});
