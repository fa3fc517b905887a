import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import type { Authenticator, Caller } from '../../http/access.js';
import { bindRoutes } from '../../http/route.js';
import type { Offered } from '../module.js';
import { AccountChanges, type AccountChange } from './account-changes.js';
import { AppTokens } from './app-tokens.js';
import { Blocks } from './blocks.js';
import {
  Departures,
  type Departure,
  type DepartureHandler,
  type ReturnHandler,
} from './departures.js';
import { Members } from './members.js';
import { NameClaims } from './name-claims.js';
import { Players } from './players.js';
import { deleteExpiredCodes } from './queries/sign-in-codes.js';
import { accountRoutes } from './routes/account.js';
import { blockRoutes } from './routes/blocks.js';
import { playerRoutes as ownRoutes } from './routes/players.js';
import { signInRoutes } from './routes/sign-in.js';
import { tokenRoutes } from './routes/tokens.js';
import { SignInCodes } from './sign-in-codes.js';
import { SignIn } from './sign-in.js';
import { SignUpCodes, type SignUpCodeTerms } from './sign-up-codes.js';
import { SignUp, type SignUpSettings } from './sign-up.js';
import { Tokens } from './tokens.js';

export { codeFrom, hashOfCode } from './codes.js';
export { SIGN_IN_RATE } from './limits.js';
export { requireUnsilenced, showAccount } from './players.js';
export {
  account,
  app,
  CODE_EXAMPLE,
  name,
  ofPlayer,
  player,
  scope,
  signInCode,
  TOKEN_EXAMPLE,
  tokenList,
  typedSecret,
  type SignInCode,
} from './schemas.js';
export { signInRoutes };
export type {
  AccountChange,
  AppTokens,
  Departure,
  DepartureHandler,
  Players,
  ReturnHandler,
  SignUpCodeTerms,
};
export type BlockLookups = Pick<Blocks, 'has' | 'among'>;

export const playerRoutes = [
  ...ownRoutes,
  ...tokenRoutes,
  ...accountRoutes,
  ...blockRoutes,
] as const;

export type Accounts = Offered<typeof createAccounts>;

/** Players: signing up and in, tokens, names, blocks, and leaving. */
export function createAccounts(context: Context, settings: SignUpSettings) {
  const players = new Players(context);
  const names = new NameClaims(context);
  const departures = new Departures(context);
  const tokens = new Tokens(context, players);
  const blocks = new Blocks(context, players);
  const signIn = new SignIn(context);
  const signUpCodes = new SignUpCodes(context, players);
  const forAdmins = {
    changes: new AccountChanges(context, names, departures),
    members: new Members(context, players, signUpCodes),
    signInCodes: new SignInCodes(context),
    signUp: new SignUp(context, names, settings),
    signUpCodes,
  };
  const parts = { ...forAdmins, context, players, tokens, blocks, signIn };
  const pruneCodes = () =>
    deleteExpiredCodes(context.database.queries, new Date(context.clock.now()));
  return {
    routes: bindRoutes<typeof parts>([...playerRoutes, ...signInRoutes], parts),
    jobs: [
      names,
      departures.job,
      tokens.use,
      { name: 'prune sign-in codes', everyMs: 60_000, run: pruneCodes },
      { name: 'prune tokens', everyMs: 60_000, run: () => tokens.prune() },
    ],
    internals: { departures, tokens },
    authenticator: tokens as Authenticator,

    players,
    blocks: blocks as BlockLookups,
    issueCodeByMail: parts.signInCodes.issueByMail.bind(parts.signInCodes),
    appTokens: new AppTokens(context, tokens),
    /** What only the `admin` module may do. */
    forAdmins,
    personalData: (playerId: string, caller: Caller) => ({
      tokens: eachPage((page) => tokens.list(caller, page, playerId)),
      blocks: eachPage((page) => blocks.list(playerId, page)),
    }),

    onDeparture: departures.add.bind(departures),
    onReturn: departures.addForReturn.bind(departures),
    onErased: departures.addForErasure.bind(departures),
    onBlocked: blocks.onAdded.add,
    onAdminCodeUsed: signIn.onAdminCodeUsed.add,
  };
}
