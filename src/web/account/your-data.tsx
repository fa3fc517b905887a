import { LastAdminWarning } from '../admin/last-admin.js';
import { go } from '../routes.js';
import { useSession } from '../session.js';
import { forgetEverything } from '../storage.js';
import { Button } from '../ui/controls.js';
import { downloadJson } from '../ui/download.js';
import { EraseButton } from '../ui/erase-button.js';
import { Panel } from '../ui/layout.js';
import { toast } from '../ui/toasts.js';

export function YourData() {
  const { api, account, setIdentity } = useSession();
  async function save() {
    downloadJson('outcry-my-data.json', await api.get('/v1/me/export'));
  }
  async function erase() {
    await api.delete('/v1/me');
    setIdentity(null);
    forgetEverything();
    go('#/');
    toast('Your account has been erased.');
  }
  return (
    <Panel title="Your data">
      <p class="hint">Take a copy of all that this server stores about you, or have it erased.</p>
      <div class="row">
        <Button task={save}>Download my data</Button>
        <EraseButton
          opener="Erase me"
          question="Erase your account for good?"
          alert={account?.admin && <LastAdminWarning />}
          who="you"
          warning="Nobody can undo it, not even an admin."
          submit="Erase me for good"
          erase={erase}
        />
      </div>
    </Panel>
  );
}
