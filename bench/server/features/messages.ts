import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { THIS_BUILD } from '../servers.js';
import { openSocket } from '../socket.js';
import { subjectOf, type Api, type User } from './api.js';
import { nextMove, startGame, TOURNAMENT } from './club.js';
import type { Flow, Part, Visit } from './site.js';

/** A client's message is timed to its answer, and a server's from the request that causes it. */
export function messagesPart(): Part {
  const { components } = parse(readFileSync(join(THIS_BUILD, 'asyncapi.yaml'), 'utf8')) as {
    components: {
      messages: object;
      schemas: Record<string, { properties: { type: { const?: string; enum?: string[] } } }>;
    };
  };
  const types = Object.keys(components.messages).map((name) => {
    const type = components.schemas[name]?.properties.type;
    return type?.const ?? type?.enum?.[0] ?? name;
  });
  // These are timed as answers, but for the heartbeat, which has no cause to time it from.
  const withoutRows = ['ready', 'ack', 'error', 'heartbeat'];
  return { flows: FLOWS, subjects: types.filter((type) => !withoutRows.includes(type)) };
}

const FLOWS: readonly Flow[] = [
  async ({ api, member, club, pick }) => {
    const socket = await connect(api);
    const gameId = pick(club.finished['for-sale']);
    await socket.time(['auth', 'ready'], { token: member.identity.token });
    await socket.time(['subscribe', 'update'], { gameId, after: 0, chatAfter: 0 });
    await socket.time(['unsubscribe'], { gameId });
    socket.close();
  },
  watching,
  playing,
];

async function watching({ api, member, column }: Visit) {
  if (column === 'released') return;
  const socket = await connect(api, member);
  await socket.time(['watchLobby', 'lobby']);
  await socket.time(['watchGames', 'games']);
  const host = await api.signUp();
  const { id } = await socket.timeNews(['invitation', 'games', 'lobby'], async () => {
    await host.call('createGame', { type: 'for-sale', seats: 4 });
    return host.call('createGame', { type: 'for-sale', seats: 4, invitees: [member.id] });
  });
  await member.call('joinGame', { id });
  await socket.timeNews(['unreadChat'], () => host.call('say', { id, text: 'Hello' }));
  await socket.time(['unwatchLobby']);
  await socket.time(['unwatchGames']);
  await host.call('eraseMe');
  socket.close();
}

async function playing({ api, admin, column }: Visit) {
  const users = [await api.signUp(), await api.signUp(), await api.signUp()];
  const game = await startGame(users);
  const { id } = game;
  const { mover, action } = await nextMove(game, users);
  const next = users[(users.indexOf(mover) + 1) % users.length] ?? mover;
  const [own, rival, lean, compact] = [
    await connect(api, mover),
    await connect(api, next),
    await connect(api),
    await connect(api),
  ];
  await rival.ask({ type: 'subscribe', gameId: id }, 'update');
  await lean.ask({ type: 'subscribe', gameId: id, lean: true }, 'update');
  const compactNews = column === 'released' ? [] : ['progress'];
  if (compactNews.length > 0)
    await compact.ask({ type: 'subscribe', gameId: id, compact: true }, 'update');
  const act = () => own.time(['act', 'ack'], { ref: 1, gameId: id, action });
  await rival.timeNews(['update', 'turn'], () =>
    lean.timeNews(['events'], () => compact.timeNews(compactNews, act)),
  );
  const say = () => mover.call('say', { id, text: 'Hello' });
  const { number } = await rival.timeNews(['chat'], say);
  await rival.timeNews(['chatDeleted'], () => admin.call('deleteChat', { id, number }));
  await own.time(['act, refused', 'error'], { ref: 2, gameId: id, action });
  await rival.timeNews(['tournament'], () =>
    mover.call('createTournament', { ...TOURNAMENT, invitees: [next.id] }),
  );
  for (const socket of [own, rival, lean, compact]) socket.close();
}

async function connect(api: Api, user?: User) {
  const socket = await openSocket(api.url);
  async function arrival(type: string): Promise<void> {
    for await (const [bytes] of on(socket, 'message', { signal: AbortSignal.timeout(20_000) }))
      if ((JSON.parse(String(bytes)) as { type: string }).type === type) return;
  }
  /** Messages are answered in order, so the refusal of a bad one ends one that has no answer. */
  function ask(message: object, answer?: string): Promise<void> {
    socket.send(JSON.stringify(message));
    if (!answer) socket.send('{}');
    return arrival(answer ?? 'error');
  }
  if (user) await ask({ type: 'auth', token: user.identity.token }, 'ready');
  return {
    ask,
    time: ([row, answer]: [string, string?], fields = {}) =>
      api.time(answer ? `${row}, to ${answer}` : row, () =>
        ask({ type: subjectOf(row), ...fields }, answer),
      ),
    async timeNews<Result>(types: string[], cause: () => Promise<Result>): Promise<Result> {
      const arrivals = Promise.all(types.map((type) => api.time(type, () => arrival(type))));
      return (await Promise.all([cause(), arrivals]))[0];
    },
    close: () => socket.close(),
  };
}
