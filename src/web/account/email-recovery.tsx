import { useState } from 'preact/hooks';
import { counted } from '../../base/words.js';
import { isProblem } from '../../client/index.js';
import { useSession } from '../session.js';
import { useLoad } from '../ui/requests.js';
import { TextForm } from '../ui/text-form.js';
import { channelTypes } from './ways-back-in.js';

/** It must not say whether a mail was sent, which would tell a stranger that the address is known. */
const ASKED =
  'If a player confirmed that address, the server will try to mail it a code. If none comes in a ' +
  'few minutes, look in your spam folder, or ask an admin for a sign-in code.';

/** Asks for a sign-in code by email. It is left out where the server sends no mail. */
export function EmailRecovery() {
  const { api } = useSession();
  const [asked, setAsked] = useState(false);
  const { value: types } = useLoad(channelTypes);
  async function recover(address: string) {
    setAsked(false);
    await api.post('/v1/recovery', { body: { address } }).catch(explainLimit);
    setAsked(true);
  }
  if (!types?.includes('email')) return null;
  return (
    <>
      <h2>By email</h2>
      <TextForm
        submit="Email me a code"
        field={{ label: 'Email address', name: 'address', kind: 'email', autocomplete: 'email' }}
        task={recover}
      />
      <p class="hint" role="status">
        {asked ? ASKED : 'This works if you confirmed an address for notices.'}
      </p>
    </>
  );
}

function explainLimit(error: unknown): never {
  if (!isProblem(error, 'rate_limited')) throw error;
  const wait = counted(Math.ceil((error.problem.retryAfter ?? 1) / 60), 'minute');
  throw new Error(
    `No code was sent, as too many were asked for. Use one that came earlier, or try again in ${wait}.`,
  );
}
