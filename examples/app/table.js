/** @import { Game, GameText, ServerMessage } from 'outcry' */
/** @import { Session } from './oauth.js' */
import { call } from './api.js';
import { element, show, showFault } from './elements.js';
import { moveForms } from './moves.js';
import { forgetSession } from './oauth.js';

const TOKEN_REFUSED = 1008;
const RECONNECT_MS = 2000;

/**
 * Shows a game, and follows it until `signal` aborts. Every sentence about it is the server's.
 * @param {Session} session
 * @param {string} gameId
 * @param {AbortSignal} signal
 */
export function showTable(session, gameId, signal) {
  const position = element('section', { ariaLive: 'polite' });
  const moves = element('section', { id: 'moves' });
  const rules = element('details', {});
  const log = element('ol', { id: 'log', reversed: true });
  show(position, moves, rules, log);
  let after = 0;

  /**
   * @param {Game} game
   * @param {GameText} text
   */
  function update({ seq, you }, text) {
    after = seq;
    const lines = text.result.length > 0 ? text.result : text.position;
    const heading = element('h1', {}, text.stage);
    position.replaceChildren(heading, ...lines.map((line) => element('div', {}, line)));
    if (!rules.firstChild) rules.append(...howToPlay(text.howToPlay));

    // Left alone while the prompt stands, so that what was typed stays.
    const { id: promptId = '', legal = [] } = you?.prompt ?? {};
    if (moves.dataset.prompt === promptId) return;
    moves.dataset.prompt = promptId;
    const forms = legal.flatMap((entry, index) =>
      moveForms(entry, text.legal[index] ?? entry.type, text.cards, (fields) =>
        call(session, `games/${gameId}/actions`, { type: entry.type, promptId, ...fields }),
      ),
    );
    moves.replaceChildren(...forms);
  }

  function connect() {
    if (signal.aborted) return;
    const socket = new WebSocket(`${session.server.replace('http', 'ws')}/v1/ws`);
    signal.addEventListener('abort', () => socket.close());
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: 'auth', token: session.token }));
      socket.send(JSON.stringify({ type: 'subscribe', gameId, after, text: true }));
    };
    socket.onmessage = ({ data }) => {
      /** @type {ServerMessage} */
      const message = JSON.parse(data);
      if (message.type === 'error') showFault(message.problem.detail);
      if (message.type !== 'update' || !message.game.text) return;
      for (const { text } of message.events) if (text) log.prepend(element('li', {}, text));
      update(message.game, message.game.text);
    };
    socket.onclose = ({ code }) => {
      if (code === TOKEN_REFUSED) forgetSession();
      else setTimeout(connect, RECONNECT_MS);
    };
  }
  connect();
}

/** @param {string} markdown Only headings and paragraphs. */
function howToPlay(markdown) {
  const blocks = markdown
    .split('\n\n')
    .map((block) => element(block.startsWith('## ') ? 'h2' : 'p', {}, block.replace(/^## /, '')));
  return [element('summary', {}, 'How to play'), ...blocks];
}
