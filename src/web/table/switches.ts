import { recall, remember } from '../storage.js';

/** What this browser's tables do until the player says otherwise. */
const DEFAULTS = { pacing: true, sounds: true, confirmMoves: false };

export type Switch = keyof typeof DEFAULTS;

export function isOn(name: Switch): boolean {
  return Boolean(recall(name) ?? DEFAULTS[name]);
}

export function setSwitch(name: Switch, on: boolean): void {
  remember(name, on);
}
