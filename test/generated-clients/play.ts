// Both games, through the client that @hey-api/openapi-ts generates, with no cast.
import {
  act,
  createGame,
  getGame,
  signUp,
  type Action,
  type Game,
  type Legal,
} from './generated/hey-api';
import { createClient } from './generated/hey-api/client';

export async function play(baseUrl: string, type: Game['type']) {
  const client = createClient({ baseUrl });
  const call = { client, throwOnError: true } as const;
  const { data: me } = await signUp({ ...call, body: { name: `generated ${type}` } });
  client.setConfig({ auth: me.token });

  const { data: created } = await createGame({
    ...call,
    body: { type, seats: 3, bots: ['random', 'steady'], seed: 'generated' },
  });
  const path = { id: created.id };
  const seen: Game[] = [];
  for (;;) {
    const { data: game } = await getGame({ ...call, path, query: { wait: 30 } });
    seen.push(game);
    if (game.result) return { game, seen, token: me.token };
    const prompt = game.you?.prompt;
    if (!prompt) continue;
    const action = prompt.legal.map((legal) => moveFor(game, legal)).find((move) => move !== null);
    if (!action) throw new Error(`No move among ${JSON.stringify(prompt.legal)}`);
    await act({ ...call, path, body: { ...action, promptId: prompt.id } });
  }
}

function moveFor(game: Game, legal: Legal): Action | null {
  switch (legal.type) {
    case 'bid':
      return legal.min <= mostFor(game) ? { type: 'bid', amount: legal.min } : null;
    case 'sealedBid':
      return { type: 'sealedBid', amount: legal.min };
    case 'select':
      return { type: 'select', card: Math.max(...legal.cards) };
    case 'sell':
    case 'buy':
      return null;
    default:
      return { type: legal.type };
  }
}

function mostFor(game: Game): number {
  if (game.type === 'for-sale') return 100 * Math.max(...(game.state?.table ?? []));
  return game.state?.lot ? 200 : 0;
}
