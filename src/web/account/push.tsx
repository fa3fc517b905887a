import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { pushState, turnPushOn, type PushState } from '../push/page.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { useListener } from '../ui/hooks.js';
import { useLoad } from '../ui/requests.js';
import { toast } from '../ui/toasts.js';
import { ALL_NOTICES } from './channel-settings.js';

const WHY_NOT: Record<Exclude<PushState, 'on' | 'off'>, string> = {
  denied:
    "Notifications from this site are blocked on this device. Allow them in the browser's or the device's settings, then come back here.",
  insecure:
    'This device cannot get notices, as browsers allow them only from an https address and this one is plain http. Whoever runs the server can change that.',
  needsHomeScreen:
    'An iPhone or iPad gets notices only from an app on its Home Screen. Press Share, then Add to Home Screen. Open Outcry from there, sign in with a code from Devices below, and turn notices on.',
  unsupported: 'This browser cannot show notices. A private window often cannot.',
};
const NO_SERVICE =
  'This browser could not reach its push service. Check that it is online, and that push messages are not turned off in its settings.';

/** Offers notices on this device. Where they cannot be had, shows `children`. */
export function PushOffer({ children }: { children?: ComponentChildren }) {
  const state = usePushState();
  if (state === undefined || state === 'on') return null;
  if (state !== 'off') return <>{children}</>;
  return (
    <div class="stack">
      <p class="hint">Be told when a game needs you, so that you can close this page.</p>
      <TurnOn />
    </div>
  );
}

/** For the settings: the button, or why there is none. */
export function PushSetting({ onChange }: { onChange: () => void }) {
  const state = usePushState();
  useEffect(onChange, [state === 'on']);
  if (state === undefined || state === 'on') return null;
  return state === 'off' ? <TurnOn primary /> : <p class="hint">{WHY_NOT[state]}</p>;
}

function TurnOn({ primary }: { primary?: boolean }) {
  const { me, api } = useSession();
  async function turnOn() {
    if (!me || api.token === undefined) return;
    try {
      const isOn = await turnPushOn({ token: api.token, playerId: me.id }, ALL_NOTICES);
      toast(isOn ? 'This device will get your notices.' : 'Notifications were not allowed.');
    } catch (error) {
      throw error instanceof DOMException ? new Error(NO_SERVICE) : error;
    }
  }
  return (
    <Button primary={primary} task={turnOn}>
      Turn on notices on this device
    </Button>
  );
}

/** Undefined until it is known, and while signed out. */
function usePushState(): PushState | undefined {
  const { token } = useSession().api;
  const { value, reload } = useLoad(() => (token === undefined ? null : pushState(token)));
  useListener(window, 'pushchange', reload);
  return value;
}
