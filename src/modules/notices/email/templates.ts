import type { Player } from '../../../match/view.js';
import type { SignInCode } from '../../accounts/index.js';
import { isTournamentMessage, type ClockStyle, type Message } from '../message.js';
import { clockLinesOf, unlinked, wordingOf } from '../wording.js';
import { CONFIRM_WITHIN_DAYS } from './links.js';
import type { MailText } from './mailer.js';

// The text of each kind of email. No player's name goes in a header.

/** Times are in the reader's zone, which is named, as they may have travelled since. */
function styleIn(zone: string | null): ClockStyle {
  const timeZone = zone ?? 'UTC';
  const clock = (time: Date) => time.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  const day = (time: Date) => time.toLocaleDateString('en-GB', { timeZone, dateStyle: 'full' });
  return {
    name: unlinked,
    time: (time) => `${clock(time)} on ${day(time).replace(',', '')} (${timeZone})`,
    hours: (from, until) => `${clock(from)} to ${clock(until)} (${timeZone})`,
  };
}

export function noticeMail(message: Message, site: string, unsubscribeUrl: string): MailText {
  const style = styleIn(message.timeZone);
  const { title, lines } = wordingOf(message, style);
  return {
    subject: title,
    paragraphs: [
      [...lines, ...clockLinesOf(message, style)].join('\n'),
      ...(message.game
        ? [`Open ${message.type === 'invitationClosed' ? 'Outcry' : 'the game'}:\n${message.url}`]
        : []),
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

export function recoveryMail(
  player: Player,
  signIn: SignInCode,
  timeZone: string | null,
): MailText {
  return {
    subject: 'Sign in to Outcry',
    paragraphs: [
      `Open this link to sign in as "${unlinked(player.name)}":\n${signIn.url}`,
      `Or type this code: ${signIn.code}`,
      `It works once, until ${styleIn(timeZone).time(new Date(signIn.expiresAt))}.`,
      'If you did not ask for it, ignore this message. Nothing has changed.',
    ],
  };
}
