import { SCOPE_WORDS } from '../../base/scopes.js';
import type { Schemas } from '../../client/index.js';
import { useSession } from '../session.js';
import { Confirm } from '../ui/controls.js';
import { Panel } from '../ui/layout.js';
import { dateAndTime, day } from '../words.js';
import { lastUse, TokenName, type TokenProps } from './token-facts.js';

export function Apps({ tokens, onChange }: { tokens: Schemas['Token'][]; onChange: () => void }) {
  return (
    <Panel title="Apps">
      <p class="hint">
        {tokens.length > 0 ? 'Each of these may do only what it lists.' : 'You have approved none.'}{' '}
        <a href="#/approve">Enter an app's code</a>
      </p>
      <ul class="list apps">
        {tokens.map((token) => (
          <App key={token.id} token={token} onChange={onChange} />
        ))}
      </ul>
    </Panel>
  );
}

function App({ token, onChange }: TokenProps) {
  const { api } = useSession();
  const { id, scopes, createdAt, expiresAt } = token;
  return (
    <li class="entry wrapping">
      <div>
        <b>
          <TokenName token={token} />
        </b>
        <small>
          {lastUse(token)} · added {day(createdAt)}
          {expiresAt && ` · ends ${dateAndTime(expiresAt)}`}
        </small>
        <ul class="scopes hint">
          {scopes?.map((scope) => (
            <li key={scope}>{SCOPE_WORDS[scope]}</li>
          ))}
        </ul>
      </div>
      <Confirm
        warning={<p>The app will be cut off at once, and sent no more notices. Your games stay.</p>}
        task={() => api.delete('/v1/me/tokens/{id}', { path: { id } }).then(onChange)}
      >
        Remove
      </Confirm>
    </li>
  );
}
