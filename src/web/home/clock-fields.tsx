import { duration } from '../../base/words.js';
import type { QuietHours } from '../../client/index.js';
import { serverNow } from '../clock.js';
import { quietHoursText, zoneName } from '../local-time.js';
import { Choice, fieldsOf, TextField, Checkbox, type FieldProps } from '../ui/fields.js';
import { pace } from '../words.js';

const HOUR = 3600;
const DAY = 24 * HOUR;
const PACES = [30, 60, 300, HOUR, DAY / 2, DAY, 2 * DAY, 7 * DAY, 14 * DAY];
const BANKS_IN_TURNS = [0, 1, 2, 5];
const LARGEST_BANK = 14 * DAY;

/** What has been chosen. Until the bank or the quiet hours are, they follow the pace. */
export interface Clock {
  readonly turnSeconds: number | null;
  readonly reserveSeconds?: number;
  readonly quietHours?: QuietHours | null;
}

export const USUAL_CLOCK: Clock = { turnSeconds: 2 * DAY };

/** A pace that is played over days comes with a time bank and a night's rest. */
export function clockTerms(chosen: Clock): Required<Clock> {
  const { turnSeconds } = chosen;
  const none = { turnSeconds, reserveSeconds: 0, quietHours: null };
  if (turnSeconds === null) return none;
  if (turnSeconds < HOUR) return { ...none, ...chosen };
  const reserveSeconds = Math.min(2 * turnSeconds, LARGEST_BANK);
  return { reserveSeconds, quietHours: night(), ...chosen };
}

function night(): QuietHours {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // A device may know only its offset, which the server refuses.
  const isNamed = timeZone.includes('/') && timeZone !== 'Etc/Unknown';
  return { from: '22:00', to: '08:00', timeZone: isNamed ? timeZone : 'UTC' };
}

/** With `timed`, it does not offer to play without a clock. */
export function PaceChoice({ value, onChange, timed }: FieldProps<Clock> & { timed?: boolean }) {
  const paces = [...new Set([...PACES, ...(timed ? [] : [null]), value.turnSeconds])];
  return (
    <Choice
      label="Pace"
      value={value.turnSeconds}
      choices={paces.map((seconds) => [seconds, pace(seconds)])}
      onChange={(turnSeconds) => onChange({ ...value, turnSeconds })}
    />
  );
}

export function ClockFields({ value: clock, onChange }: FieldProps<Clock>) {
  const { turnSeconds, reserveSeconds, quietHours } = clockTerms(clock);
  if (turnSeconds === null) return null;
  const banks = BANKS_IN_TURNS.map((turns) => turns * turnSeconds).filter((s) => s <= LARGEST_BANK);
  const setHours = (hours: QuietHours | null) => onChange({ ...clock, quietHours: hours });
  return (
    <details class="wide">
      <summary>
        {reserveSeconds > 0 ? `A bank of ${duration(reserveSeconds)}` : 'No time bank'},{' '}
        {quietHours ? `quiet ${quietHours.from}–${quietHours.to}` : 'no quiet hours'}
      </summary>
      <div class="stack">
        <Choice
          label="Time bank, for when a move takes longer"
          choices={[...new Set([...banks, reserveSeconds])].map((seconds) => [
            seconds,
            seconds > 0 ? duration(seconds) : 'None',
          ])}
          value={reserveSeconds}
          onChange={(seconds) => onChange({ ...clock, reserveSeconds: seconds })}
        />
        <Checkbox value={quietHours !== null} onChange={(on) => setHours(on ? night() : null)}>
          Stop the clocks at night
        </Checkbox>
        {quietHours && <QuietHoursFields value={quietHours} onChange={setHours} />}
      </div>
    </details>
  );
}

function QuietHoursFields({ value, onChange }: FieldProps<QuietHours>) {
  const field = fieldsOf(value, onChange);
  const zones = new Set([night().timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return (
    <div class="fields">
      <TextField label="From" kind="time" {...field('from')} />
      <TextField label="To" kind="time" {...field('to')} name="quietHours" />
      <div class="wide">
        <Choice
          label="Time zone"
          choices={[...zones].map((zone) => [zone, zoneName(zone)])}
          {...field('timeZone')}
        />
      </div>
      <p class="hint wide">
        {value.from && value.to && quietHoursText(value, serverNow())} Each deadline falls that much
        later.
      </p>
    </div>
  );
}
