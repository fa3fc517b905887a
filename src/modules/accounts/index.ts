import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { Module } from '../module.js';
import { Players } from './players.js';
import { playerRoutes } from './routes/players.js';
import { signInRoutes } from './routes/sign-in.js';
import { SignInCodes, type SignInCode } from './sign-in-codes.js';
import { Tokens } from './tokens.js';

export { SIGN_IN_RATE } from './limits.js';
export { ofPlayer, player, TOKEN_EXAMPLE } from './schemas.js';
export { playerRoutes, signInRoutes };
export type { Players, SignInCode };

export type Accounts = ReturnType<typeof createAccounts>;

/** Players, their tokens, and signing in on another device. */
export function createAccounts(context: Context) {
  const players = new Players(context);
  const tokens = new Tokens(context, players);
  const signInCodes = new SignInCodes(context, players);
  const module: Module = {
    routes: bindRoutes([...playerRoutes, ...signInRoutes], { players, tokens, signInCodes }),
    jobs: [{ name: 'prune sign-in codes', everyMs: 60_000, run: () => signInCodes.prune() }],
  };
  return { ...module, players, tokens, signInCodes };
}
