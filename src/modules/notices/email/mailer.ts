import { isIP } from 'node:net';
import { createTransport } from 'nodemailer';
import { Refusal } from '../../../match/refusal.js';
import { DeliveryFailure, safeCodeOf } from '../delivery-failure.js';
import type { AllSettings, NoticeContext } from '../settings.js';

export interface Mail {
  /** The same on every attempt, so that an inbox can drop a repeat. */
  readonly id: string;
  readonly to: string;
  readonly subject: string;
  readonly paragraphs: readonly string[];
  readonly unsubscribeUrl?: string;
}

export function requireEmail({ smtpUrl }: AllSettings): void {
  if (smtpUrl !== null) return;
  throw new Refusal('forbidden', 'This server sends no email: its operator has not set SMTP_URL.');
}

/** Sends plain text only, so there is no markup for a name to break into. */
export class Mailer {
  private readonly transport;

  constructor(private readonly context: NoticeContext) {
    const { smtpUrl } = context.settings;
    this.transport = smtpUrl === null ? null : createTransport({ url: smtpUrl });
  }

  async send(mail: Mail, signal: AbortSignal): Promise<void> {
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
        headers: { 'Auto-Submitted': 'auto-generated', ...oneClickHeaders(mail.unsubscribeUrl) },
        signal,
      });
    } catch (error) {
      const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
      const code = responseCode > 0 ? String(responseCode) : safeCodeOf(error);
      // Anything else may be the operator's to mend, such as a password, and is worth another try.
      const refused = responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
      if (!refused) log.warn({ code }, 'The mail server at SMTP_URL did not take a message');
      throw new DeliveryFailure(`The mail server did not take it (${code}).`, {
        verdict: refused ? 'final' : undefined,
      });
    }
  }

  close(): void {
    this.transport?.close();
  }
}

/** Most providers refuse a sender other than the account, so the account's address is the default. */
export function senderOf(settings: AllSettings): string {
  if (settings.mailFrom !== null) return settings.mailFrom;
  const account = URL.parse(settings.smtpUrl ?? '')?.username.replace(/%40/, '@') ?? '';
  const isAddress = /^[\w.+-]+@[\w.-]+$/.test(account);
  return `Outcry <${isAddress ? account : `notices@${domainOf(settings)}`}>`;
}

function domainOf(settings: AllSettings): string {
  const { hostname } = new URL(settings.publicUrl());
  return hostname.startsWith('[') || isIP(hostname) ? 'localhost' : hostname;
}

/** RFC 8058. The URL is kept on one line, as some readers choke on a folded one. */
function oneClickHeaders(url: string | undefined) {
  if (url === undefined) return {};
  return {
    'List-Unsubscribe': { prepared: true, value: `<${new URL(url).href}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}
