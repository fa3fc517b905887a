import { useState } from 'preact/hooks';
import { clamp } from '../../base/lists.js';
import { duration } from '../../base/words.js';
import type { Tournament } from '../../client/index.js';
import { ClockFields, PaceChoice } from '../home/clock-fields.js';
import { HouseRules, HowToPlay, useGameOptions } from '../home/game-options.js';
import { InviteeFields } from '../home/invitee-fields.js';
import { useRulesets, type Rulesets } from '../home/rulesets.js';
import {
  RatedCheckbox,
  termsInRequest,
  usualTerms,
  VisibilityChoice,
} from '../home/terms-fields.js';
import type { Kit } from '../kit.js';
import { kitChoices, kitOf, KITS } from '../registry.js';
import { go, tournamentLink } from '../routes.js';
import { useSession } from '../session.js';
import {
  Checkbox,
  Choice,
  fieldsOf,
  numbersFrom,
  onLocalClock,
  Tabs,
  TextField,
  type FieldProps,
} from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Loading } from '../ui/layout.js';
import { FORMATS } from './describe.js';

const MOST_PLAYERS = 256;
const MOST_ROUNDS_AT_ONCE = 20;
const HOUR = 3600;
const ROUND_INTERVALS = [0, HOUR, ...[1, 2, 3, 7, 14, 28].map((days) => days * 24 * HOUR)];

/** What is kept when the game is changed. */
function blankDraft() {
  return {
    ...usualTerms(),
    format: 'league' as (typeof FORMATS)[number][0],
    rounds: '5',
    roundsAtOnce: undefined as number | undefined,
    lateEntry: true,
    startsAt: '',
    roundEverySeconds: 0,
  };
}

type Draft = ReturnType<typeof blankDraft>;

function draftOf(tournament: Tournament): Draft {
  const { format, roundCount, turnSeconds, reserveSeconds, quietHours, startsAt } = tournament;
  return {
    ...tournament,
    invitees: [],
    clock: { turnSeconds, reserveSeconds, quietHours },
    format: format === 'swiss' ? format : 'league',
    rounds: String(roundCount),
    startsAt: startsAt ? onLocalClock(Date.parse(startsAt)) : '',
  };
}

interface Props {
  /** One that has not started. Without this, the form creates one. */
  editing?: { tournament: Tournament; close: (saved?: Tournament) => void };
}

export function SettingsForm({ editing }: Props) {
  const [kit, setKit] = useState(kitOf(editing?.tournament.type ?? '') ?? KITS[0]);
  const [draft, setDraft] = useState(() => (editing ? draftOf(editing.tournament) : blankDraft()));
  const { rulesets, error } = useRulesets(kit.type);
  if (!rulesets) return <Loading error={error} />;
  return (
    <>
      <Tabs label="Game" value={kit} choices={kitChoices()} onChange={setKit} />
      <FormForGame
        key={kit.type}
        {...{ kit, rulesets, editing }}
        value={draft}
        onChange={setDraft}
      />
    </>
  );
}

interface FormProps extends Props, FieldProps<Draft> {
  kit: Kit;
  rulesets: Rulesets;
}

function FormForGame({ kit, rulesets, editing, value: draft, onChange }: FormProps) {
  const { api } = useSession();
  const { name, format, roundsAtOnce, clock, rated, lateEntry, roundEverySeconds } = draft;
  const field = fieldsOf(draft, onChange);
  const stored = editing?.tournament.type === kit.type ? editing.tournament : undefined;
  const { seatRange, options, isStandard, fields } = useGameOptions(
    kit,
    rulesets,
    rated,
    stored?.options,
  );
  const [wantedSeats, setSeats] = useState(stored?.seats ?? kit.usualSeats);
  const { min, max } = seatRange;
  const seats = clamp(wantedSeats, min, max);

  async function save() {
    const { invitees, ...terms } = termsInRequest(draft);
    const settings = {
      ...terms,
      name,
      seats,
      format,
      lateEntry,
      roundEverySeconds,
      type: kit.type,
      rounds: Number(draft.rounds),
      roundsAtOnce: format === 'league' ? roundsAtOnce : undefined,
      turnSeconds: clock.turnSeconds ?? undefined,
      startsAt: draft.startsAt ? new Date(draft.startsAt).toISOString() : null,
      options: { ...(options as object) },
    };
    if (!editing) {
      const body = { ...settings, invitees };
      go(tournamentLink((await api.post('/v1/tournaments', { body })).id));
      return;
    }
    const { tournament, close } = editing;
    // Sent only if touched: the time's field holds no seconds, and the rounds at once may follow the pace.
    const body = {
      ...settings,
      ...(draft.startsAt === draftOf(tournament).startsAt && { startsAt: undefined }),
      ...(roundsAtOnce === tournament.roundsAtOnce && { roundsAtOnce: undefined }),
    };
    close(await api.patch('/v1/tournaments/{id}', { path: { id: tournament.id }, body }));
  }
  return (
    <>
      <Form
        class="fields"
        submit={editing ? 'Save' : 'Create the tournament'}
        task={save}
        onCancel={editing && (() => editing.close())}
      >
        <div class="wide stack">
          <TextField label="Name" {...field('name')} />
          <Choice label="Format" choices={FORMATS} {...field('format')} />
        </div>
        <Choice
          label="Seats at a table"
          value={seats}
          choices={numbersFrom(min, max)}
          onChange={setSeats}
        />
        <TextField label="Rounds" kind="number" {...field('rounds')} />
        <PaceChoice timed {...field('clock')} />
        <VisibilityChoice {...field('visibility')} />
        <div class="wide stack">
          <TextField
            optional
            label="Starts by itself at (optional)"
            kind="datetime-local"
            {...field('startsAt')}
          />
          <Choice
            label="A new round"
            choices={[...new Set([...ROUND_INTERVALS, roundEverySeconds])].map((seconds) => [
              seconds,
              seconds > 0
                ? `Every ${duration(seconds).replace(/^1 /, '')}`
                : 'As soon as it can begin',
            ])}
            {...field('roundEverySeconds')}
          />
          {format === 'league' && (
            <Choice
              label="Rounds played at once"
              choices={[
                ...(editing ? [] : [[undefined, 'To suit the pace'] as const]),
                ...numbersFrom(1, MOST_ROUNDS_AT_ONCE),
              ]}
              {...field('roundsAtOnce')}
            />
          )}
        </div>
        <ClockFields {...field('clock')} />
        {!editing && <InviteeFields most={MOST_PLAYERS} {...field('invitees')} />}
        <div class="wide">
          <Checkbox {...field('lateEntry')}>Players can join after the start</Checkbox>
          <RatedCheckbox {...field('rated')} />
        </div>
        {fields && <HouseRules isStandard={isStandard}>{fields}</HouseRules>}
      </Form>
      <HowToPlay kit={kit} options={options} />
    </>
  );
}
