import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fullLink } from '../routes.js';
import { useSession } from '../session.js';
import { Button, copyText } from '../ui/controls.js';
import { download } from '../ui/download.js';
import { markKeyUnsaved } from './ways-back-in.js';

/** Makes a recovery key, and holds it until the player says that it is saved. */
export function useNewKey() {
  const { api, me, reloadAccount } = useSession();
  const [key, setKey] = useState<string>();
  async function make() {
    const made = await api.post('/v1/me/recovery-key');
    markKeyUnsaved(me?.id ?? null);
    setKey(made.key);
    reloadAccount();
  }
  function done() {
    markKeyUnsaved(null);
    setKey(undefined);
  }
  const shown = key && me && <NewKey name={me.name} secret={key} onDone={done} />;
  return { make, shown };
}

interface KeyProps {
  name: string;
  secret: string;
  onDone: () => void;
}

function NewKey({ name, secret, onDone }: KeyProps) {
  const [offered, setOffered] = useState(false);
  const lead = useRef<HTMLParagraphElement>(null);
  const shown = useRef<HTMLElement>(null);
  // The button that had the focus has been removed.
  useLayoutEffect(() => lead.current?.focus(), [offered]);
  const saved = () => markKeyUnsaved(null);

  function saveFile() {
    const lines = [
      `Outcry recovery key for ${name}`,
      '',
      secret,
      '',
      `Use it at ${fullLink('#/sign-in')}`,
    ];
    download('outcry-recovery-key.txt', 'text/plain', `${lines.join('\n')}\n`);
    saved();
  }
  return (
    <div class="stack">
      <p ref={lead} tabIndex={-1}>
        {offered
          ? 'If no password manager offered to save it, copy or download it instead.'
          : 'This key is shown only now. Anyone who has it can sign in as you.'}
      </p>
      <code ref={shown} class="sign-in-code recovery-key">
        {secret}
      </code>
      {!offered && <PasswordForm name={name} secret={secret} onDone={() => setOffered(true)} />}
      <div class="row">
        <Button task={() => copyText(secret, shown.current).then(saved)}>Copy</Button>
        <button type="button" onClick={saveFile}>
          Download
        </button>
        <button type="button" class={offered ? 'primary' : ''} onClick={onDone}>
          I have saved it
        </button>
      </div>
    </div>
  );
}

/** A password manager offers to save when such a form is sent, the page navigates and the form goes. */
function PasswordForm({ name, secret, onDone }: KeyProps) {
  // Managers skip read-only fields, and may put a password of their own in this one: undo any change.
  const fixed = (value: string) => ({
    value,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
      currentTarget.value = value;
    },
  });
  return (
    <form
      class="fields"
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        history.replaceState(history.state, '', location.href);
        onDone();
      }}
    >
      <label class="field">
        <span>Name</span>
        <input name="username" autocomplete="username" dir="auto" {...fixed(name)} />
      </label>
      <label class="field">
        <span>Key</span>
        <input name="password" type="password" autocomplete="new-password" {...fixed(secret)} />
      </label>
      <button class="primary">Save in my password manager</button>
    </form>
  );
}
