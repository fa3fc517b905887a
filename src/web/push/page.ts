import type { Schemas } from '../../client/index.js';
import { deviceName } from '../account/device-name.js';
import { PushDevice, type Owner } from './device.js';

export type PushState = 'on' | 'off' | 'denied' | 'insecure' | 'needsHomeScreen' | 'unsupported';

declare global {
  interface WindowEventMap {
    /** This device's `pushState` may have changed. */
    pushchange: Event;
  }
}

export async function pushState(token: string): Promise<PushState> {
  if (!isSecureContext) return 'insecure';
  if (!isSupported()) {
    const isInstalled = matchMedia('(display-mode: standalone)').matches;
    const isIos = /iPhone|iPad/.test(deviceName(navigator));
    return isIos && !isInstalled ? 'needsHomeScreen' : 'unsupported';
  }
  if (Notification.permission === 'denied') return 'denied';
  return (await (await findDevice())?.isOnFor(token)) ? 'on' : 'off';
}

/** Call it straight from a press, or Safari will not ask. False if permission was not given. */
export async function turnPushOn(owner: Owner, notices: Schemas['NoticeType'][]): Promise<boolean> {
  try {
    if ((await Notification.requestPermission()) !== 'granted') return false;
    await navigator.serviceWorker.register('service-worker.js');
    await new PushDevice(await navigator.serviceWorker.ready).turnOn(owner, notices);
    return true;
  } finally {
    dispatchEvent(new Event('pushchange'));
  }
}

/** Never rejects: the next call tries again. */
export async function syncPush(owner?: Owner | null): Promise<void> {
  await (await findDevice())?.sync(owner).catch(() => undefined);
  dispatchEvent(new Event('pushchange'));
}

/** The service worker asks an open page to show the game whose notice was pressed. */
export function followPressedNotices(): void {
  if (!isSupported()) return;
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<{ open?: string }>) => {
    if (data.open) location.hash = data.open;
  };
}

function isSupported(): boolean {
  return 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
}

async function findDevice(): Promise<PushDevice | null> {
  if (!isSupported()) return null;
  // A browser that is set to keep no data refuses to say.
  const registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  // Under a path, another program's worker may cover this page.
  const scope = new URL('.', location.href).href;
  return registration?.scope === scope ? new PushDevice(registration) : null;
}
