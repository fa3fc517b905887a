// A whole client in static files, for any origin. See docs/client/apps.md.

/** @import { Game, Player, RulesetList, SummaryList } from 'outcry' */
/** @import { Session } from './oauth.js' */
import { call } from './api.js';
import { attempt, element, form, show } from './elements.js';
import { currentSession, finishSignIn, signOut, startSignIn } from './oauth.js';
import { showTable } from './table.js';

let leaving = new AbortController();

function showPage() {
  leaving.abort();
  leaving = new AbortController();
  const session = currentSession();
  const gameId = location.hash.slice(1);
  if (!session) showSignIn();
  else if (gameId) showTable(session, gameId, leaving.signal);
  else void attempt(() => showHome(session, leaving.signal));
}

function showSignIn() {
  const server = element('input', { type: 'url', required: true, value: 'http://127.0.0.1:3000' });
  const field = element('label', {}, 'Server ', server);
  show(form('Sign in', () => startSignIn(server.value), field));
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
async function showHome(session, signal) {
  const paths = ['me', 'rulesets', 'games?mine=true&limit=20'];
  const [me, rulesets, games] = /** @type {[Player, RulesetList, SummaryList]} */ (
    await Promise.all(paths.map((path) => call(session, path)))
  );
  if (signal.aborted) return;

  const starters = rulesets.items.map(({ type, name, seats, defaultOptions: options }) =>
    form(name, async () => {
      const bots = Array.from({ length: seats.min - 1 }, () => 'steady');
      const wanted = { type, options, seats: seats.min, bots };
      location.hash = /** @type {Game} */ (await call(session, 'games', wanted)).id;
    }),
  );
  const links = games.items.map(({ id, type, name, status, players }) => {
    const label = `${name ?? type} (${status}): ${players.map((one) => one.name).join(', ')}`;
    return element('li', {}, element('a', { href: `#${id}` }, label));
  });
  show(
    element('h1', {}, me.name),
    element('h2', {}, 'Play against bots'),
    ...starters,
    element('h2', {}, 'Your games'),
    element('ul', {}, ...links),
    form('Sign out', () => signOut(session)),
  );
}

await attempt(finishSignIn);
addEventListener('hashchange', showPage);
addEventListener('signedout', showPage);
showPage();
