import { useState } from 'preact/hooks';
import type { Player } from '../../client/index.js';
import { BlockedPlayers } from '../players/blocks.js';
import { playerLink } from '../routes.js';
import { useSession } from '../session.js';
import { Preferences } from '../table/preferences.js';
import { useTitle } from '../title.js';
import { TextField } from '../ui/fields.js';
import { asFieldFault, Form } from '../ui/form.js';
import { TextForm } from '../ui/text-form.js';
import { toast } from '../ui/toasts.js';
import { isolated } from '../words.js';
import { AdminActions } from './admin-actions.js';
import { DevicesAndApps } from './devices.js';
import { Notices } from './notices.js';
import { RecoveryKey } from './recovery-key.js';
import { SignInForms } from './sign-in.js';
import { YourData } from './your-data.js';

export function Settings() {
  const { me } = useSession();
  useTitle('Settings');
  if (!me) {
    return (
      <section class="panel narrow">
        <h1>Sign in to see your settings</h1>
        <SignInForms />
      </section>
    );
  }
  return (
    <div class="narrow stack">
      <h1>Settings</h1>
      <Name me={me} />
      <Notices />
      <section class="panel">
        <h2>Tables</h2>
        <Preferences />
      </section>
      <RecoveryKey />
      <DevicesAndApps />
      <BlockedPlayers />
      <AdminActions />
      <YourData />
      <AdminKey />
    </div>
  );
}

function Name({ me }: { me: Player }) {
  const { api, account, reloadAccount } = useSession();
  // Null until something is typed, so that the field follows a rename from elsewhere.
  const [typed, setTyped] = useState<string | null>(null);
  async function rename() {
    const { name } = await api.patch('/v1/me', { body: { name: typed ?? me.name } });
    reloadAccount();
    setTyped(null);
    toast(`You are now ${isolated(name)}.`);
  }
  return (
    <section class="panel">
      <h2>Profile</h2>
      <Form submit="Change my name" task={rename}>
        <TextField
          label="Your name"
          name="name"
          autocomplete="nickname"
          value={typed ?? me.name}
          onChange={setTyped}
        />
      </Form>
      {account?.silenced && (
        <p class="fault">
          An admin has silenced you, so you cannot chat, change your name, or name games, cards or
          tournaments.
        </p>
      )}
      <a href={playerLink(me.id)}>See your ratings and games</a>
    </section>
  );
}

function AdminKey() {
  const { api, account, server, reloadAccount } = useSession();
  if (!server?.hasAdminKey || account?.admin !== false) return null;

  async function send(key: string) {
    await api
      .post('/v1/me/admin', { body: { key } })
      .catch(
        asFieldFault('key', "That is not this server's admin key.", 'forbidden', 'invalid_request'),
      );
    reloadAccount();
    toast('You are an admin of this server.');
  }
  return (
    <details class="panel">
      <summary>Do you run this server?</summary>
      {/* Not a password field, or a manager would offer to save it over the recovery key. */}
      <TextForm submit="Become an admin" field={{ label: 'Admin key', name: 'key' }} task={send} />
    </details>
  );
}
