import type { Player } from '../../../match/view.js';
import type { SignInCode } from '../../accounts/index.js';
import { isTournamentMessage, type Message, type Style } from '../message.js';
import { unlinked, wordingOf } from '../wording.js';
import { CONFIRM_WITHIN_DAYS } from './links.js';
import type { MailText } from './mailer.js';

// The text of each kind of email. No player's name goes in a header.

const STYLE: Style = {
  name: unlinked,
  time: (time) => time.toUTCString().replace('GMT', 'UTC'),
};

export function noticeMail(message: Message, site: string, unsubscribeUrl: string): MailText {
  const { title, lines } = wordingOf(message, STYLE);
  return {
    subject: title,
    paragraphs: [
      lines.join('\n'),
      ...(message.game ? [`Open the game:\n${message.url}`] : []),
      ...(isTournamentMessage(message) ? [`Open the tournament:\n${message.url}`] : []),
      `Choose your notices:\n${site}/#/settings`,
      `Unsubscribe:\n${unsubscribeUrl}`,
    ],
    unsubscribeUrl,
  };
}

export function confirmationMail(player: Player, confirmUrl: string): MailText {
  return {
    subject: 'Confirm your address for Outcry',
    paragraphs: [
      `The Outcry player "${unlinked(player.name)}" asked for game notices at this address.`,
      `If that is you, confirm within ${CONFIRM_WITHIN_DAYS} days:\n${confirmUrl}`,
      'If it is not, ignore this message, and no notices will be sent.',
    ],
  };
}

export function recoveryMail(player: Player, signIn: SignInCode): MailText {
  return {
    subject: 'Sign in to Outcry',
    paragraphs: [
      `Open this link to sign in as "${unlinked(player.name)}":\n${signIn.url}`,
      `Or type this code: ${signIn.code}`,
      `It works once, until ${STYLE.time(new Date(signIn.expiresAt))}.`,
      'If you did not ask for it, ignore this message. Nothing has changed.',
    ],
  };
}
