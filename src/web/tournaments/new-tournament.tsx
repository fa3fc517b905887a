import { useReturnTo } from '../account/return-to.js';
import { SignUpForm } from '../account/sign-up.js';
import { useSession } from '../session.js';
import { Page } from '../ui/page.js';
import { SettingsForm } from './settings-form.js';

export function NewTournament() {
  const { me } = useSession();
  useReturnTo();
  return (
    <Page heading="A new tournament" title="New tournament">
      <p class="hint">You run it, and play only if you join.</p>
      {me ? <SettingsForm /> : <SignUpForm />}
    </Page>
  );
}
