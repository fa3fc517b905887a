import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo, Server } from 'node:net';

const { SMTPServer } = createRequire(import.meta.url)('smtp-server') as {
  SMTPServer: new (options: object) => Pick<Server, 'listen' | 'on' | 'close'>;
};

export type Receivers = Awaited<ReturnType<typeof startReceivers>>;

/** A mail server and a webhook on loopback, which accept everything. */
export async function startReceivers() {
  const smtp = new SMTPServer({ disabledCommands: ['STARTTLS', 'AUTH'], closeTimeout: 1 });
  // A server that is stopped resets its connection.
  smtp.on('error', () => undefined);
  const webhook = createServer((_request, response) => response.end());
  const [smtpPort, webhookPort] = await Promise.all(
    [smtp, webhook].map(async (server) => {
      const listener = server.listen(0, '127.0.0.1');
      await once(listener, 'listening');
      return (listener.address() as AddressInfo).port;
    }),
  );
  return {
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${smtpPort}`,
      PUBLIC_URL: 'http://localhost',
      WEBHOOK_ALLOW_PRIVATE: 'true',
    },
    webhookUrl: `http://127.0.0.1:${webhookPort}/`,
    nextWebhook: () => once(webhook, 'request', { signal: AbortSignal.timeout(30_000) }),
    close: () => [smtp, webhook].forEach((server) => server.close()),
  };
}
