import { useState } from 'preact/hooks';
import { SCOPE_WORDS } from '../../base/scopes.js';
import type { Schemas } from '../../client/index.js';
import { go } from '../routes.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { isDeadLink } from '../ui/explain.js';
import { asFieldFault } from '../ui/form.js';
import { useCounter, useListener, useTimeout } from '../ui/hooks.js';
import { Alert, Loading } from '../ui/layout.js';
import { Message, Page } from '../ui/page.js';
import { useLoad } from '../ui/requests.js';
import { TextForm } from '../ui/text-form.js';
import { MembersOnly } from './members-only.js';
import { AppName } from './token-facts.js';

const REQUEST_PATH = '/v1/me/app-requests/{code}';
const BAD_CODE = 'That code is wrong, used or expired. Start again in the app.';
/** Another site can bring this page under the second half of a double click. */
const GUARD_MS = 700;

/** The consent page. `code` is empty when the player came to type one. */
export function ApprovePage({ code }: { code: string }) {
  const { me } = useSession();
  const { value: request, error } = useLoad(
    (api) => (me && code ? api.get(REQUEST_PATH, { path: { code } }) : null),
    [me?.id],
  );
  if (!me) return <MembersOnly page="approve" />;
  if (request) return <Consent code={code} name={me.name} request={request} />;
  if (code && !isDeadLink(error)) return <Loading error={error} />;
  return <TypeCode fault={code !== ''} />;
}

function TypeCode({ fault }: { fault: boolean }) {
  const { api } = useSession();
  async function open(typed: string) {
    const code = typed.normalize('NFKC').replace(/[^a-z\d]/gi, '') || '-';
    await api
      .get(REQUEST_PATH, { path: { code } })
      .catch(asFieldFault('code', BAD_CODE, 'not_found'));
    go(`#/approve/${code}`);
  }
  return (
    <Page heading="Connect an app">
      {fault && (
        <Alert>That request was answered already, or has expired. Start again in the app.</Alert>
      )}
      <TextForm
        submit="Continue"
        field={{ label: 'The code that the app shows', name: 'code', autocomplete: 'off' }}
        task={open}
      />
    </Page>
  );
}

interface ConsentProps {
  code: string;
  name: string;
  request: Schemas['AppRequest'];
}

function Consent({ code, name, request: { app, scopes } }: ConsentProps) {
  const { api } = useSession();
  const [approved, setApproved] = useState<boolean>();
  const isSettled = useSettled();

  async function answer(approve: boolean) {
    const { redirectTo } = await api.post(REQUEST_PATH, { path: { code }, body: { approve } });
    setApproved(approve);
    if (redirectTo !== null) location.replace(redirectTo);
  }
  if (approved !== undefined) {
    return (
      <Message heading={approved ? 'App approved' : 'App turned down'}>
        {approved
          ? 'You can go back to it now. Settings lists your apps.'
          : 'It has been given nothing.'}
      </Message>
    );
  }
  return (
    <Page heading="Approve this app?">
      <p class="app-name">
        <AppName app={app} />
      </p>
      <p>
        It asks to use your player{' '}
        <b>
          <bdi>{name}</bdi>
        </b>
        , for a year, to:
      </p>
      <ul class="scopes">
        {scopes.map((scope) => (
          <li key={scope}>{SCOPE_WORDS[scope]}</li>
        ))}
      </ul>
      <p class="hint">
        It cannot see your email, change your account or sign in elsewhere as you. You can remove it
        in Settings. Outcry has not checked it.
      </p>
      {app.origin !== null ? (
        <p>Either answer takes you back to the app. If you do not trust it, close this page.</p>
      ) : (
        <p>
          <b>Approve only if you started this yourself</b>, and the program shows you the code{' '}
          <code>{code.toUpperCase().replace(/^(\w{4})-?/, '$1-')}</code>.
        </p>
      )}
      <div class="row">
        <Button task={() => answer(false)}>Turn down</Button>
        <Button primary disabled={!isSettled} task={() => answer(true)}>
          Approve
        </Button>
      </div>
    </Page>
  );
}

/** Whether the page has been in front for long enough to be read. */
function useSettled(): boolean {
  const [arrivals, arrive] = useCounter();
  const [settledAt, settle] = useState(-1);
  useListener(window, 'focus', arrive);
  useListener(document, 'visibilitychange', arrive);
  useTimeout(() => document.hidden || settle(arrivals), GUARD_MS, [arrivals]);
  return settledAt === arrivals;
}
