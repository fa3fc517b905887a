import { isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { domainToASCII } from 'node:url';
import { createTransport } from 'nodemailer';
import addressparser from 'nodemailer/lib/addressparser';
import { DeliveryFailure } from '../delivery-failure.js';
import type { AllSettings, NoticeContext } from '../settings.js';
import { canonicalAddress } from './address.js';
import { readSmtpError } from './smtp-failure.js';
import { passwordNeedsTls } from './smtp-security.js';

const PASSWORD_IN_CLEAR =
  "SMTP_URL's password may be sent unencrypted. To forbid that, add ?requireTLS=true to it";
const NO_STARTTLS =
  'The mail server at SMTP_URL did not start TLS, so it was sent no password and no mail. Use ' +
  'smtps://, or a port with STARTTLS; or add ?requireTLS=false to send the password unencrypted';
const NOT_TAKEN = 'The mail server at SMTP_URL did not take a message';

export interface MailText {
  readonly subject: string;
  readonly paragraphs: readonly string[];
  readonly unsubscribeUrl?: string;
}

/** Sends plain text only, so there is no markup for a name to break into. */
export class Mailer {
  private readonly transport;

  constructor(private readonly context: NoticeContext) {
    const { smtpUrl } = context.settings;
    if (smtpUrl === null) return;
    const requireTLS = passwordNeedsTls(smtpUrl);
    if (requireTLS === false) context.log.warn(PASSWORD_IN_CLEAR);
    this.transport = createTransport({ url: smtpUrl, requireTLS: requireTLS === true });
  }

  /** Give every attempt the same `id`, so that an inbox can drop a repeat. */
  async send(mail: MailText & { id: string; to: string }, signal: AbortSignal): Promise<void> {
    if (!this.transport) throw new DeliveryFailure('This server no longer sends email.');
    const { settings, clock, log } = this.context;
    try {
      await this.transport.sendMail({
        from: senderOf(settings),
        to: { name: '', address: mail.to },
        subject: mail.subject,
        text: `${mail.paragraphs.join('\n\n')}\n`,
        date: new Date(clock.now()),
        messageId: `<${mail.id}@${domainOf(settings)}>`,
        headers: { 'Auto-Submitted': 'auto-generated', ...unsubscribeHeaders(mail.unsubscribeUrl) },
        dkim: dkimOf(settings),
        signal,
      });
    } catch (error) {
      const { failure, details } = readSmtpError(error, mail.to);
      if (failure.advice.verdict === 'gone') {
        log.info({ code: details.code }, 'An address takes no mail, so it will be sent no more');
      } else {
        log.warn(details, refusesTls(details) ? NO_STARTTLS : NOT_TAKEN);
      }
      throw failure;
    }
  }

  close(): void {
    this.transport?.close();
  }
}

/** Most providers refuse a sender other than the account, so the account's address is the default. */
export function senderOf(settings: AllSettings): string {
  if (settings.mailFrom !== null) return settings.mailFrom;
  const account = unescape(URL.parse(settings.smtpUrl ?? '')?.username ?? '');
  // A relay's own accounts may be at a bare host name.
  const isAddress = /^[\w.+-]+@[\w.-]+$/.test(account) || canonicalAddress(account) !== null;
  return `Outcry <${isAddress ? account : `notices@${domainOf(settings)}`}>`;
}

function domainOf(settings: AllSettings): string {
  const { hostname } = new URL(settings.publicUrl());
  return hostname.startsWith('[') || isIP(hostname) ? 'localhost' : hostname;
}

/** Signs for the sender's domain, as DMARC wants. Nodemailer covers both unsubscribe headers. */
function dkimOf(settings: AllSettings) {
  if (settings.dkim === null) return undefined;
  const [sender] = addressparser(senderOf(settings), { flatten: true });
  return { ...settings.dkim, domainName: domainToASCII(sender?.address.split('@').at(-1) ?? '') };
}

/** The URL is kept on one line, as some readers choke on a folded one. */
function unsubscribeHeaders(url: string | undefined) {
  if (url === undefined) return {};
  const { href, protocol } = new URL(url);
  return {
    'List-Unsubscribe': { prepared: true, value: `<${href}>` },
    // RFC 8058 allows one click only over https.
    ...(protocol === 'https:' && { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' }),
  };
}

/** Whether the server refused TLS with a 5xx reply. A failed handshake has no such code. */
function refusesTls({ command, code }: { command: string; code: string }): boolean {
  return (command === 'STARTTLS' || command === 'EHLO') && code.startsWith('5');
}
