import { useEffect, useState } from 'preact/hooks';
import { isProblem, type Outcry } from '../../client/index.js';
import { codeIn, isIssuedCode } from '../links.js';
import { go } from '../routes.js';
import { useSession } from '../session.js';
import { recallText, remember } from '../storage.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Loading } from '../ui/layout.js';
import { Page } from '../ui/page.js';
import { useLoad } from '../ui/requests.js';
import { toast } from '../ui/toasts.js';
import { deviceName } from './device-name.js';
import { withStoredKey } from './idempotency-key.js';
import { SignInLink, takeReturn, useReturnTo } from './return-to.js';

/**
 * What a newcomer has typed, which follows them from one page's form to the next. The name of a
 * sign-up that got no answer is stored, so that a reload offers to repeat it.
 */
const typed = { name: recallText('signUpName'), code: '' };

/** For a form that needs a player: asks a newcomer's name, and signs them up when it is sent. */
export function useSignUp(linkedCode = '') {
  const { me, api, server, setIdentity } = useSession();
  const [name, setName] = useState(typed.name);
  const [code, setCode] = useState(linkedCode || typed.code);
  const [takenName, setTakenName] = useState<string>();
  const [codeRefused, setCodeRefused] = useState(false);

  async function asPlayer(): Promise<Outcry> {
    if (me) return api;
    const signUpCode = codeIn(code) || undefined;
    const body = { name, signUpCode, label: deviceName(navigator) };
    remember('signUpName', name);
    const identity = await withStoredKey((idempotencyKey) =>
      api.post('/v1/players', { body, idempotencyKey }),
    ).catch((error: unknown) => {
      if (isProblem(error, 'name_taken')) setTakenName(name);
      if (isProblem(error, 'forbidden')) setCodeRefused(true);
      if (isProblem(error, 'name_taken', 'forbidden', 'invalid_request'))
        remember('signUpName', null);
      throw error;
    });
    // Stored at once, as the page may be closed before `setIdentity`.
    remember('identity', identity);
    remember('signUpName', null);
    const player = api.withToken(identity.token);
    if (signUpCode && !isIssuedCode(signUpCode)) await tryAsAdminKey(player, signUpCode);
    typed.name = typed.code = '';
    takeReturn();
    setIdentity(identity);
    return player;
  }

  const asksCode = codeRefused || (server?.signUp === 'invite' && !linkedCode);
  const fields = !me && (
    <>
      <TextField
        label="Your name"
        name="name"
        autocomplete="nickname"
        value={name}
        onChange={(text) => setName((typed.name = text))}
      />
      {takenName === name && (
        <p class="wide note">
          Is it yours? <SignInLink>Sign in to get your games back</SignInLink>
        </p>
      )}
      {asksCode && (
        <>
          <TextField
            label="Sign-up code"
            name="signUpCode"
            value={code}
            onChange={(text) => setCode((typed.code = text))}
          />
          <p class="hint wide note">
            This server is by invitation: ask its organiser for a code or a link.
            {server?.hasAdminKey && ' If you are the organiser, use the admin key.'}
          </p>
        </>
      )}
    </>
  );
  return { fields, asPlayer };
}

interface SignUpFormProps {
  submit?: string;
  class?: string;
  linkedCode?: string;
  /** What the form is for, besides signing up. */
  task?: (player: Outcry) => Promise<unknown>;
}

/** For a player who is signed in, it is only a button. */
export function SignUpForm({ submit = 'Continue', linkedCode, task, ...form }: SignUpFormProps) {
  const { fields, asPlayer } = useSignUp(linkedCode);
  return (
    <Form {...form} submit={submit} task={() => asPlayer().then(task)}>
      {fields}
    </Form>
  );
}

/** The player exists by now, so no failure here may lose their token. */
async function tryAsAdminKey(player: Outcry, key: string): Promise<void> {
  try {
    await player.post('/v1/me/admin', { body: { key } });
    toast('You are an admin of this server.');
  } catch (error) {
    if (!isProblem(error, 'forbidden'))
      toast('If that was the admin key, enter it again in Settings.');
  }
}

/** Where a sign-up link lands. `onward` is the rest of its route: the page to go on to. */
export function SignUpPage({ code, onward }: { code: string; onward: string[] }) {
  const { me, account } = useSession();
  const link = `#/${onward.join('/')}`;
  const check = useLoad(
    async (api) => {
      // A sign-up whose answer was lost may have used the code up, and can still be repeated.
      if (me || recallText('signUpName')) return true;
      await api.post('/v1/sign-up-checks', { body: { signUpCode: code } });
      return true;
    },
    [me],
  );
  useReturnTo(link);
  // Not on `me` alone: a revoked device looks signed in at first, and would lose the code.
  useEffect(() => {
    if (account) go(link, { replace: true });
  }, [account]);

  if (me || check.loading) return <Loading />;
  if (isProblem(check.error, 'forbidden', 'invalid_request')) return <DeadLink />;
  return (
    <Page heading="You are invited to Outcry" title="Join">
      <p>
        Auction games with friends or bots. Choose the name that others will see
        {onward.length > 0 &&
          `, and then go on to the ${onward[0] === 'tournaments' ? 'tournament' : 'game'}`}
        .
      </p>
      <SignUpForm class="stack" linkedCode={code} />
      <p class="hint">
        Already have a name? <SignInLink>Sign in</SignInLink>
      </p>
    </Page>
  );
}

function DeadLink() {
  return (
    <Page heading="This sign-up link does not work">
      <p>
        It has expired, been used up or been revoked, or part of it is missing. Check that the whole
        link was copied, or ask whoever sent it for a new one.
      </p>
      <p>
        Already a member? <SignInLink>Sign in</SignInLink>
      </p>
      <details>
        <summary>I have another code</summary>
        <SignUpForm class="stack" />
      </details>
    </Page>
  );
}
