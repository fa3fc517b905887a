import { useState } from 'preact/hooks';
import { secretIn } from '../links.js';
import { go } from '../routes.js';
import { useSession } from '../session.js';
import { explain } from '../ui/explain.js';
import { asFieldFault } from '../ui/form.js';
import { Alert } from '../ui/layout.js';
import { Page } from '../ui/page.js';
import { useTask } from '../ui/requests.js';
import { TextForm } from '../ui/text-form.js';
import { toast } from '../ui/toasts.js';
import { isolated } from '../words.js';
import { deviceName } from './device-name.js';
import { EmailRecovery } from './email-recovery.js';
import { withStoredKey } from './idempotency-key.js';
import { takeReturn } from './return-to.js';
import { WaysLeft } from './ways-back-in.js';

const REFUSED = ['not_found', 'invalid_request'];
const BAD_CODE = 'That code is wrong, used or expired. Ask for a new one.';
const BAD_KEY = 'That key is wrong, or has been replaced or revoked.';
const BAD_LINK = 'This link has been used, or has expired. Ask for a new one.';

/** Signs in, and calls `onDone` with the page that the visitor was on their way to. */
function useRedeem(onDone?: (link: string) => void) {
  const { api, setIdentity } = useSession();
  return async (typed: string) => {
    const body = { code: secretIn(typed), label: deviceName(navigator) };
    const identity = await withStoredKey((idempotencyKey) =>
      api.withToken(undefined).post('/v1/sign-in', { body, idempotencyKey }),
    );
    const link = takeReturn();
    setIdentity(identity);
    toast(`Signed in as ${isolated(identity.player.name)}.`);
    onDone?.(link);
  };
}

/** `code` is empty when the visitor came to type one. */
export function SignInPage({ code }: { code: string }) {
  const { me, suspended } = useSession();
  const goOn = (link: string) => go(link, { replace: true });
  const redeem = useRedeem(goOn);
  const [fault, setFault] = useState('');
  const { busy, run } = useTask((error) => setFault(explain(error)));
  // Only on a press: a mail scanner opens the link too, and would use the code up.
  const redeemLink = () => {
    setFault('');
    run(() => redeem(code).catch(asFieldFault('', BAD_LINK, ...REFUSED)));
  };

  return (
    <Page heading="Sign in">
      {me && (
        <p>
          This device is signed in as{' '}
          <b>
            <bdi>{me.name}</bdi>
          </b>
          . Signing in as someone else replaces that player here.
        </p>
      )}
      {me && !suspended && <WaysLeft losing="thisDevice" />}
      {code && !me && !fault && (
        <p>This link works once, on the device where you press the button.</p>
      )}
      {fault && <Alert>{fault}</Alert>}
      {code && fault !== BAD_LINK && (
        <div class="row">
          {me && (
            <a class="button" href="#/">
              Stay as I am
            </a>
          )}
          <button type="button" class="primary" aria-disabled={busy} onClick={redeemLink}>
            Sign in with this link
          </button>
        </div>
      )}
      {(!code || fault === BAD_LINK) && <SignInForms onDone={goOn} />}
    </Page>
  );
}

/** Every way to sign in. Without `onDone`, the visitor stays on the page that holds them. */
export function SignInForms({ onDone }: { onDone?: (link: string) => void }) {
  const redeem = useRedeem(onDone);
  return (
    <>
      <h2>With a code</h2>
      <p class="hint">
        On a device where you are signed in, tap your name and get a sign-in code. An admin can also
        give you one.
      </p>
      <TextForm
        submit="Sign in"
        field={{ label: 'Sign-in code', name: 'code', autocomplete: 'one-time-code' }}
        task={(code) => redeem(code).catch(asFieldFault('code', BAD_CODE, ...REFUSED))}
      />
      {/* A form of its own, or a password manager would save a one-time code over the key. */}
      <h2>With your recovery key</h2>
      <TextForm
        submit="Use the key"
        field={{
          label: 'Recovery key',
          name: 'password',
          kind: 'password',
          autocomplete: 'current-password',
        }}
        task={(key) => redeem(key).catch(asFieldFault('password', BAD_KEY, ...REFUSED))}
      >
        <input hidden name="username" autocomplete="username" />
      </TextForm>
      <EmailRecovery />
    </>
  );
}
