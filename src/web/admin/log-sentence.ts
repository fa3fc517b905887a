import type { Player, Schemas } from '../../client/index.js';
import { isolated, nameInText } from '../words.js';

function named(player: Player): string {
  return player.deleted ? 'a member who is now erased' : nameInText(player);
}

/** An entry of the admins' log as a sentence. Names are today's, not those of the time. */
export function sentenceOf(entry: Schemas['AdminLogEntry']): string {
  const { action, admin, player } = entry;
  if (action === 'signInCodeUsed' && player) {
    return `Someone signed in as ${named(player)} with a code from ${named(admin)}.`;
  }
  return `${admin.deleted ? 'An admin who is now erased' : named(admin)} ${phraseOf(entry)}.`;
}

function phraseOf({ action, admin, player, gameId, detail }: Schemas['AdminLogEntry']): string {
  const other = player ? named(player) : 'a member';
  const member = player?.id === admin.id ? 'themselves' : other;
  const quoted = detail === null ? null : `“${isolated(detail)}”`;
  const link = quoted ? `the sign-up link ${quoted}` : 'a sign-up link';
  const phrases: Partial<Record<string, string>> = {
    becameAdmin: 'became an admin with the admin key',
    madeAdmin: `made ${member} an admin`,
    removedAdmin: `removed ${member} as an admin`,
    renamed: `renamed ${member}${quoted ? `, who was ${quoted}` : ''}`,
    silenced: `silenced ${member}`,
    unsilenced: `ended the silence of ${member}`,
    suspended: `suspended ${member}`,
    unsuspended: `ended the suspension of ${member}`,
    erased: 'erased a member',
    dataExported: `downloaded the data of ${member}`,
    signInCodeIssued: `made a sign-in code for ${member}`,
    signInCodeRevoked: `revoked the sign-in code for ${member}`,
    signUpCodeIssued: `made ${link}${gameId && !quoted ? ' for a game' : ''}`,
    signUpCodeRevoked: `revoked ${link}`,
    tournamentRenamed: `renamed a tournament of ${other}${quoted ? `, which was ${quoted}` : ''}`,
    tournamentHandedOver: `made ${member} the organiser of a tournament`,
    tournamentCancelled: `cancelled a tournament of ${other}`,
    chatDeleted: `deleted a chat message by ${other}`,
    gameRetitled: `changed the title of a game by ${other}${quoted ? `, which was ${quoted}` : ''}`,
    cardNamesCleared: `removed the names that ${other} gave to cards`,
    gameCancelled: 'cancelled a game',
    reportDismissed: 'dismissed a report',
  };
  // A newer server has actions that this page does not know.
  const words = action.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ').toLowerCase();
  const unknown = `took the action “${words}”${player ? ` on ${member}` : ''}`;
  return phrases[action] ?? `${unknown}${quoted ? `: ${quoted}` : ''}`;
}
