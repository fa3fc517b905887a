import type { Caller } from '../../http/access.js';
import { isHost, requireSeat, requireVisible, type Match } from '../../match/match.js';
import type { SignUpCodeTerms } from '../accounts/index.js';
import type { Services } from './services.js';

/** Issues a sign-up code, with a link that carries it. */
export async function issueSignUpLink(
  { context, signUpCodes, games, log }: Services,
  admin: Caller,
  terms: SignUpCodeTerms & { gameId?: string },
  key?: string,
) {
  const { gameId } = terms;
  const adminId = admin.player.id;
  const page = gameId === undefined ? '' : pageOf((await games.read(gameId)).match, adminId);
  const issued = await signUpCodes.issue(admin, terms, key, (queries, signUpCodeId) =>
    log.record(queries, adminId, 'signUpCodeIssued', { gameId, signUpCodeId }),
  );
  return { ...issued, url: `${context.settings.publicUrl()}/#/sign-up/${issued.code}${page}` };
}

/** A private game's invite is a secret of its table, so the admin must sit there or host it. */
function pageOf(match: Match, adminId: string): string {
  requireVisible(match, adminId);
  if (match.terms.invite === null) return `/games/${match.id}`;
  if (!isHost(match, adminId)) requireSeat(match, adminId);
  return `/invite/${match.terms.invite}`;
}
