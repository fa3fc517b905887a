// Never run. `npm run types` fails unless each marked line is a compile error.
import { z } from 'zod';
import { routeNeeding } from '../../src/http/route.js';
import { listOf } from '../../src/http/schemas.js';
import type { Player } from '../../src/match/view.js';
import type { Account } from '../../src/modules/accounts/queries/accounts.js';
import { player } from '../../src/modules/accounts/schemas.js';

declare const account: Account;
declare const withEmail: Player & { email?: string };

const route = routeNeeding<{ players: { get(): Promise<Player> } }>();
const unguarded = {
  method: 'GET',
  path: '/',
  operationId: '',
  tag: '',
  summary: '',
  description: '',
  scope: 'read',
} as const;
const one = { ...unguarded, access: 'player', response: player } as const;
const list = { ...one, response: listOf('Player', player) };

route({ ...one, handle: ({ players }) => players.get() });
route({ ...one, handle: (_needs, { caller }) => caller.player });
route({ ...list, handle: () => ({ items: [account.player], nextCursor: null }) });

// @ts-expect-error A route must say who may call it.
route({ ...unguarded, handle: () => undefined });
// @ts-expect-error And what it asks of a scoped token.
route({ ...one, scope: undefined, handle: () => account.player });
// @ts-expect-error There is no rule for this level.
route({ ...one, access: 'moderator', handle: () => account.player });
// @ts-expect-error Anyone may call it, so there may be no caller.
route({ ...one, access: 'anyone', handle: (_needs, { caller }) => caller.player });
// @ts-expect-error It did not ask for this service.
route({ ...one, handle: ({ tokens }) => tokens.get() });

// @ts-expect-error A field is missing.
route({ ...one, handle: () => ({ id: '', name: '' }) });
// @ts-expect-error An account is private.
route({ ...one, handle: () => account });
// @ts-expect-error The schema does not declare `email`.
route({ ...one, handle: () => Promise.resolve(withEmail) });
// @ts-expect-error Nor does it inside a list.
route({ ...list, handle: () => ({ items: [withEmail], nextCursor: null }) });
// @ts-expect-error Nor where the player may be null.
route({ ...one, response: z.object({ by: player.nullable() }), handle: () => ({ by: withEmail }) });
// @ts-expect-error With no response schema, there is no answer.
route({ ...unguarded, access: 'player', handle: () => account.player });
