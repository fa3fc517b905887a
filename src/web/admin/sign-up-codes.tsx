import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { serverNow } from '../clock.js';
import { fullLink } from '../routes.js';
import { useSession } from '../session.js';
import { useTitle } from '../title.js';
import { Confirm, Copyable } from '../ui/controls.js';
import { Choice, fieldsOf, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Loading, Panel } from '../ui/layout.js';
import { toast } from '../ui/toasts.js';
import { dateAndTime, isolated, nameInText } from '../words.js';
import { IssuedLink } from './issued-link.js';
import { PagedList, usePages } from './paged-list.js';

type SignUpCode = Schemas['SignUpCode'];
type Issued = Schemas['IssuedSignUpCode'];

const DAY = 86_400;
const USES = [1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 500];
/** Enough for a club, with a few to spare. */
export const USUAL_USES = 15;
const LIFETIMES = [
  [3600, '1 hour'],
  [DAY, '1 day'],
  [7 * DAY, '1 week'],
  [30 * DAY, '30 days'],
  [365 * DAY, '1 year'],
] as const;

export function people(count: number): string {
  return count === 1 ? '1 person' : `${count} people`;
}

export function describeLink({ label, maker, createdAt }: SignUpCode): string {
  const link = label === null ? 'the sign-up link' : `the link “${isolated(label)}”`;
  return `${link} that ${nameInText(maker)} made on ${dateAndTime(createdAt)}`;
}

/** Null while the code works. */
export function endingOf({ revoked, used, uses, expiresAt }: SignUpCode): string | null {
  if (revoked) return 'Revoked';
  if (used >= uses) return 'Used up';
  return Date.parse(expiresAt) <= serverNow() ? 'Expired' : null;
}

export function SignUpCodes() {
  const { api, server } = useSession();
  const [issued, setIssued] = useState<Issued>();
  const pages = usePages((_, query) => api.get('/v1/admin/sign-up-codes', { query }));
  useTitle('Sign-up links');

  function show(code: Issued) {
    setIssued(code);
    pages.reload();
  }
  async function revoke(id: string) {
    await api.delete('/v1/admin/sign-up-codes/{id}', { path: { id } }).finally(pages.reload);
    if (id === issued?.id) setIssued(undefined);
    toast('That link no longer works.');
  }
  if (!server) return <Loading />;
  const isOpen = server.signUp === 'open';
  return (
    <>
      <section class="panel">
        <h1>Let people in</h1>
        {isOpen ? <OpenServer /> : <NewCode onIssued={show} />}
        {issued && (
          <IssuedLink label="Sign-up link" issued={issued}>
            Send this link, or read out the code. It lets {people(issued.uses)} in, until{' '}
            {dateAndTime(issued.expiresAt)}.
          </IssuedLink>
        )}
      </section>
      {(!isOpen || Boolean(pages.items?.length)) && (
        <Panel title="Links made so far">
          <PagedList pages={pages} empty="None yet.">
            {(code) => <Code key={code.id} code={code} revoke={() => revoke(code.id)} />}
          </PagedList>
        </Panel>
      )}
    </>
  );
}

function OpenServer() {
  return (
    <>
      <p>This server is open, so sign-up codes are not needed: anyone can join at its address.</p>
      <Copyable shareable label="Its address" text={fullLink('.')} />
      <p class="hint">To keep strangers out, ask whoever runs the server to set SIGN_UP=invite.</p>
    </>
  );
}

function NewCode({ onIssued }: { onIssued: (issued: Issued) => void }) {
  const { api } = useSession();
  const [draft, setDraft] = useState({ label: '', uses: USUAL_USES, expiresInSeconds: 7 * DAY });
  const field = fieldsOf(draft, setDraft);
  async function issue() {
    const body = { ...draft, label: draft.label.trim() || undefined };
    onIssued(await api.post('/v1/admin/sign-up-codes', { body }));
    setDraft((old) => ({ ...old, label: '' }));
  }
  return (
    <>
      <p class="hint">Newcomers need a sign-up link to join. One link can serve the whole club.</p>
      <Form class="fields" submit="Make a link" task={issue}>
        <div class="wide stack">
          <TextField
            optional
            label="Label, to tell it from others (optional)"
            {...field('label')}
          />
        </div>
        <Choice
          label="Lets in"
          choices={USES.map((count) => [count, people(count)])}
          {...field('uses')}
        />
        <Choice label="Works for" choices={LIFETIMES} {...field('expiresInSeconds')} />
      </Form>
    </>
  );
}

function Code({ code, revoke }: { code: SignUpCode; revoke: () => Promise<void> }) {
  const { used, uses, createdAt, expiresAt } = code;
  const label = code.label ?? `Made ${dateAndTime(createdAt)}`;
  const ending = endingOf(code);
  return (
    <li class="entry">
      <div>
        <b>
          <bdi>{label}</bdi>
        </b>
        <small>By {nameInText(code.maker)}</small>
        <small>
          {used} of {uses} used
        </small>
        {used < uses && (
          <small>
            {ending ? 'Ended' : 'Until'} {dateAndTime(expiresAt)}
          </small>
        )}
      </div>
      {ending ? (
        <span class="tags cluster">
          <span>{ending}</span>
        </span>
      ) : (
        <Confirm
          label={`Revoke ${label}`}
          warning="The link and its code will stop working. Those who have already joined stay."
          task={revoke}
        >
          Revoke
        </Confirm>
      )}
    </li>
  );
}
