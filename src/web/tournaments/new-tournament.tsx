import { useState } from 'preact/hooks';
import type { Player, Ruleset } from '../../client/index.js';
import { useReturnTo } from '../account/return-to.js';
import { useSignUp } from '../account/sign-up.js';
import { ClockFields, PaceChoice, usualClock } from '../home/clock-fields.js';
import { HouseRules, HowToPlay, useGameOptions } from '../home/game-options.js';
import { GameTabs } from '../home/game-tabs.js';
import { InviteeFields } from '../home/invitee-fields.js';
import { RatedTick, VisibilityChoice, type Visibility } from '../home/terms-fields.js';
import type { Kit } from '../kit.js';
import { KITS } from '../registry.js';
import { go, tournamentLink } from '../routes.js';
import { useSession } from '../session.js';
import { useTitle } from '../title.js';
import { Form, Loading } from '../ui/controls.js';
import { Choice, numbersFrom, TextField } from '../ui/fields.js';
import { useLoad } from '../ui/requests.js';
import { FORMATS } from './describe.js';

const MOST_PLAYERS = 256;
const MOST_ROUNDS_AT_ONCE = 20;

/** What is kept when the game is changed. */
function blankDraft() {
  return {
    name: '',
    format: 'league' as (typeof FORMATS)[number][0],
    rounds: '5',
    roundsAtOnce: undefined as number | undefined,
    clock: usualClock(),
    visibility: 'private' as Visibility,
    rated: false,
    invitees: [] as readonly Player[],
  };
}

type Draft = ReturnType<typeof blankDraft>;

export function NewTournament() {
  const { api, me } = useSession();
  const { fields, asPlayer } = useSignUp();
  const [kit, setKit] = useState(KITS[0]);
  const [draft, setDraft] = useState(blankDraft);
  const { value, error } = useLoad(() => api.get('/v1/rulesets'), []);
  const [first, ...others] = value?.items.filter(({ type }) => type === kit.type) ?? [];
  useTitle('New tournament');
  useReturnTo();
  return (
    <section class="panel narrow">
      <h1>A new tournament</h1>
      <p class="hint">You run it, and play only if you join.</p>
      {!me ? (
        <Form submit="Continue" task={asPlayer}>
          {fields}
        </Form>
      ) : first ? (
        <>
          <GameTabs kit={kit} onChange={setKit} />
          <TournamentForm
            key={kit.type}
            kit={kit}
            rulesets={[first, ...others]}
            draft={draft}
            onChange={(changes) => setDraft((old) => ({ ...old, ...changes }))}
          />
        </>
      ) : (
        <Loading error={error} />
      )}
    </section>
  );
}

interface FormProps {
  kit: Kit;
  rulesets: [Ruleset, ...Ruleset[]];
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

function TournamentForm({ kit, rulesets, draft, onChange }: FormProps) {
  const { api } = useSession();
  const { name, format, rounds, roundsAtOnce, clock, visibility, rated, invitees } = draft;
  const { ruleset, options, isStandard, fields } = useGameOptions(kit, rulesets, rated);
  const [wantedSeats, setSeats] = useState(kit.usualSeats);
  const { min, max } = ruleset.seats;
  const seats = Math.min(Math.max(wantedSeats, min), max);

  async function create() {
    const body = {
      ...clock,
      type: kit.type,
      name,
      seats,
      format,
      rounds: Number(rounds),
      roundsAtOnce: format === 'league' ? roundsAtOnce : undefined,
      turnSeconds: clock.turnSeconds ?? undefined,
      options: options as object,
      visibility,
      rated,
      invitees: invitees.map(({ id }) => id),
    };
    go(tournamentLink((await api.post('/v1/tournaments', { body })).id));
  }
  return (
    <>
      <Form class="fields" submit="Create the tournament" task={create}>
        <div class="wide stack">
          <TextField
            label="Name"
            name="name"
            value={name}
            onChange={(name) => onChange({ name })}
          />
          <Choice
            label="Format"
            value={format}
            choices={FORMATS}
            onChange={(format) => onChange({ format })}
          />
        </div>
        <Choice
          label="Seats at a table"
          value={seats}
          choices={numbersFrom(min, max)}
          onChange={setSeats}
        />
        <TextField
          label="Rounds"
          name="rounds"
          kind="number"
          value={rounds}
          onChange={(rounds) => onChange({ rounds })}
        />
        <PaceChoice timed clock={clock} onChange={(clock) => onChange({ clock })} />
        <VisibilityChoice value={visibility} onChange={(visibility) => onChange({ visibility })} />
        {format === 'league' && (
          <div class="wide">
            <Choice
              label="Rounds played at once"
              value={roundsAtOnce}
              choices={[[undefined, 'To suit the pace'], ...numbersFrom(1, MOST_ROUNDS_AT_ONCE)]}
              onChange={(roundsAtOnce) => onChange({ roundsAtOnce })}
            />
          </div>
        )}
        <ClockFields clock={clock} onChange={(clock) => onChange({ clock })} />
        <InviteeFields
          invitees={invitees}
          most={MOST_PLAYERS}
          onChange={(invitees) => onChange({ invitees })}
        />
        <div class="wide">
          <RatedTick value={rated} onChange={(rated) => onChange({ rated })} />
        </div>
        {fields && <HouseRules isStandard={isStandard}>{fields}</HouseRules>}
      </Form>
      <HowToPlay kit={kit} options={options} />
    </>
  );
}
