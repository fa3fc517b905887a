import type { Player } from '../../../match/view.js';
import type { SignInCode } from '../../accounts/index.js';
import { isTournamentMessage, type Message, type Style } from '../message.js';
import type { Channel } from '../queries/channels.js';
import type { AllSettings } from '../settings.js';
import { unlinked, wordingOf } from '../wording.js';
import { CONFIRM_WITHIN_DAYS, type MailLinks } from './links.js';
import type { Mail } from './mailer.js';

const STYLE: Style = {
  name: unlinked,
  time: (time) => time.toUTCString().replace('GMT', 'UTC'),
};

/** The text of each kind of email. No player's name goes in a header. */
export class EmailTemplates {
  constructor(
    private readonly settings: AllSettings,
    private readonly links: MailLinks,
  ) {}

  notice(channel: Channel, message: Message): Mail {
    const { title, lines } = wordingOf(message, STYLE);
    const unsubscribeUrl = this.links.urlFor('unsubscribe', channel);
    return {
      id: message.id,
      to: channel.target,
      subject: title,
      paragraphs: [
        lines.join('\n'),
        ...(message.game ? [`Open the game:\n${message.url}`] : []),
        ...(isTournamentMessage(message) ? [`Open the tournament:\n${message.url}`] : []),
        `Choose your notices:\n${this.settings.publicUrl()}/#/settings`,
        `Unsubscribe:\n${unsubscribeUrl}`,
      ],
      unsubscribeUrl,
    };
  }

  confirmation(id: string, channel: Channel, player: Player): Mail {
    return {
      id,
      to: channel.target,
      subject: 'Confirm your address for Outcry',
      paragraphs: [
        `The Outcry player "${unlinked(player.name)}" asked for game notices at this address.`,
        `If that is you, confirm within ${CONFIRM_WITHIN_DAYS} days:\n${this.links.urlFor('confirm', channel)}`,
        'If it is not, ignore this message, and no notices will be sent.',
      ],
    };
  }

  recovery(id: string, channel: Channel, player: Player, signIn: SignInCode): Mail {
    return {
      id,
      to: channel.target,
      subject: 'Sign in to Outcry',
      paragraphs: [
        `Open this link to sign in as "${unlinked(player.name)}":\n${signIn.url}`,
        `Or type this code: ${signIn.code}`,
        `It works once, until ${STYLE.time(new Date(signIn.expiresAt))}.`,
        'If you did not ask for it, ignore this message. Nothing has changed.',
      ],
    };
  }
}
