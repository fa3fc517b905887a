import { isLoopback } from '../../base/loopback.js';
import type { Schemas } from '../../client/index.js';
import { dateAndTime } from '../words.js';

export interface TokenProps {
  token: Schemas['Token'];
  onChange: () => void;
}

export function lastUse({ lastUsedAt }: Schemas['Token']): string {
  return lastUsedAt === null ? 'No use on record' : `Last used ${dateAndTime(lastUsedAt)}`;
}

export function TokenName({ token: { app, label, scopes } }: Pick<TokenProps, 'token'>) {
  if (app) return <AppName app={app} />;
  return <bdi>{label ?? (scopes ? 'Unnamed app' : 'Unnamed device')}</bdi>;
}

/** By where it sends the player back to, as it may call itself anything. */
export function AppName({ app: { origin, clientId } }: { app: Schemas['App'] }) {
  if (origin === null) {
    return (
      <>
        A program that calls itself{' '}
        <code>
          <bdi>{clientId}</bdi>
        </code>
      </>
    );
  }
  if (origin.endsWith(':')) return <>The app that opens {origin} links</>;
  const { host, hostname } = new URL(origin);
  return <>{isLoopback(hostname) ? `A program on your device (${host})` : host}</>;
}
