import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { go, shareableLink } from '../routes.js';
import { useSession } from '../session.js';
import { Button, Confirm, Copyable } from '../ui/controls.js';
import { Countdown } from '../ui/countdown.js';
import { usePollCount } from '../ui/hooks.js';
import { Loading, Panel } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { TextDialog } from '../ui/text-form.js';
import { day } from '../words.js';
import { Apps } from './apps.js';
import { lastUse, TokenName, type TokenProps } from './token-facts.js';
import { listTokens, WaysLeft } from './ways-back-in.js';

export function DevicesAndApps() {
  const { api } = useSession();
  const [code, setCode] = useState<Schemas['SignInCode']>();
  const { value: tokens, error, reload } = useLoad(listTokens, [usePollCount(10_000)]);
  const devices = tokens?.items.filter(({ scopes }) => scopes === null);
  const apps = tokens?.items.filter(({ scopes }) => scopes !== null);
  return (
    <>
      <Panel title="Devices">
        <p class="hint">Each of these is signed in as you. To add one, get a code.</p>
        {code && (
          <>
            <p>
              On the other device, choose “Sign in” and type this code, or open the link. It works
              once. <Countdown until={code.expiresAt} />
            </p>
            <code class="sign-in-code">{code.code}</code>
            <Copyable label="Sign-in link" text={shareableLink(code.url)} />
          </>
        )}
        <Button task={() => api.post('/v1/me/sign-in-codes').then(setCode)}>
          Get a sign-in code
        </Button>
        {!tokens && <Loading error={error} />}
        <ul class="list">
          {devices?.map((token) => (
            <Device key={token.id} token={token} onChange={reload} />
          ))}
        </ul>
      </Panel>
      {apps && <Apps tokens={apps} onChange={reload} />}
    </>
  );
}

function Device({ token, onChange }: TokenProps) {
  const { api, setIdentity } = useSession();
  const { id, label, current, createdAt, expiresAt, issuedByAdmin } = token;

  const rename = (label: string) =>
    api.patch('/v1/me/tokens/{id}', { path: { id }, body: { label } }).then(onChange);
  async function signOut() {
    await api.delete('/v1/me/tokens/{id}', { path: { id } });
    if (current) {
      setIdentity(null);
      go('#/');
    } else onChange();
  }
  return (
    <li class="entry wrapping">
      <div>
        <span class="name">
          <TokenName token={token} />
        </span>
        <small>
          {current ? <b>This device</b> : lastUse(token)} · added {day(createdAt)}
          {expiresAt !== null && ` · expires ${day(expiresAt)}`}
        </small>
        {issuedByAdmin && <span class="badge">From an admin's code</span>}
      </div>
      <div class="row">
        <TextDialog
          opener="Rename"
          lead={<h2>Rename the device</h2>}
          field={{ label: 'Device name', name: 'label' }}
          initial={label ?? ''}
          submit="Save"
          task={rename}
        />
        <Confirm
          warning={
            <>
              <p>{current ? 'This' : 'That'} device will be signed out.</p>
              <WaysLeft losing={current ? 'thisDevice' : id} />
            </>
          }
          task={signOut}
        >
          Sign out
        </Confirm>
      </div>
    </li>
  );
}
