import { plainPage, quoted } from '../../../http/plain-page.js';
import type { LinkSubject, MailAction } from './links.js';

// Links are relative to /mail/{action}/{linkCode}, so that they hold under a proxy's path prefix.

const SETTINGS_LINK = '<a href="../../#/settings">your settings</a>';

interface Words {
  readonly question: string;
  readonly button: string;
  readonly done: string;
  /** These take HTML. */
  before(address: string, name: string): string;
  after(address: string, name: string): string;
}

const WORDS: Record<MailAction, Words> = {
  confirm: {
    question: 'Confirm your address',
    button: 'Confirm',
    done: 'Address confirmed',
    before: (address, name) =>
      `Send game notices for ${name} to ${address}? Whoever reads that mailbox can then sign in as this player.`,
    after: (address, name) =>
      `Notices for ${name} now go to ${address}. Choose which ones in ${SETTINGS_LINK}.`,
  },
  unsubscribe: {
    question: 'Unsubscribe',
    button: 'Unsubscribe',
    done: 'You are unsubscribed',
    before: (address, name) => `Stop sending game notices for ${name} to ${address}?`,
    after: (address, name) =>
      `No more notices for ${name} go to ${address}. It can still get you a sign-in code, unless you delete it in ${SETTINGS_LINK}.`,
  },
};

export function questionPage(action: MailAction, { address, playerName }: LinkSubject): string {
  const words = WORDS[action];
  const form = `<form method="post"><button>${words.button}</button></form>`;
  return page(words.question, words.before(quoted(address), quoted(playerName)), form);
}

export function donePage(action: MailAction, { address, playerName }: LinkSubject): string {
  const words = WORDS[action];
  return page(words.done, words.after(quoted(address), quoted(playerName)));
}

export function deadLinkPage(): string {
  return page(
    'This link does not work',
    `It has expired, was not copied whole, or its address was deleted. You can add the address, or have a new link sent, in ${SETTINGS_LINK}.`,
  );
}

function page(title: string, paragraph: string, form = ''): string {
  return plainPage('../../', title, `<p>${paragraph}</p>\n${form}`);
}
