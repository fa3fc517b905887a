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

export const MAIL_STYLE = `:root { color-scheme: light dark; --paper: #f6f1e7; --card: #fffdf8; --ink: #26211a; --accent: #1d5c4a; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #171a19; --card: #222725; --ink: #ece7dc; --accent: #8fd6bd; }
}
body { margin: 0; padding: 12vh 1rem 1rem; background: var(--paper); color: var(--ink); font: 1.0625rem/1.55 system-ui, sans-serif; }
main { max-width: 28rem; margin: auto; padding: 1.5rem 2rem; border-top: 4px solid var(--accent); border-radius: 8px; background: var(--card); overflow-wrap: anywhere; }
h1 { margin: 0.25rem 0 0; font: 700 1.75rem/1.2 Georgia, serif; }
a { color: var(--accent); }
.home { font-weight: 600; letter-spacing: 0.08em; text-decoration: none; text-transform: uppercase; }
button { min-height: 2.75rem; padding: 0 1.5rem; border: 1px solid transparent; border-radius: 6px; background: var(--accent); color: var(--card); font: inherit; font-weight: 600; cursor: pointer; }
:focus-visible { outline: 3px solid var(--ink); outline-offset: 2px; }
`;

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

function quoted(text: string): string {
  const escaped = text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<strong><bdi>${escaped}</bdi></strong>`;
}

function page(title: string, paragraph: string, form = ''): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title} · Outcry</title>
<link rel="stylesheet" href="../style.css">
</head>
<body>
<main>
<a class="home" href="../../">Outcry</a>
<h1>${title}</h1>
<p>${paragraph}</p>
${form}
</main>
</body>
</html>
`;
}
