import { useState } from 'preact/hooks';
import { clamp } from '../../base/lists.js';
import { useReturnTo } from '../account/return-to.js';
import { SignUpForm } from '../account/sign-up.js';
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
import { kitChoices, KITS } from '../registry.js';
import { go, tournamentLink } from '../routes.js';
import { useSession } from '../session.js';
import { Choice, fieldsOf, numbersFrom, Tabs, TextField, type FieldProps } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Loading } from '../ui/layout.js';
import { Page } from '../ui/page.js';
import { FORMATS } from './describe.js';

const MOST_PLAYERS = 256;
const MOST_ROUNDS_AT_ONCE = 20;

/** What is kept when the game is changed. */
function blankDraft() {
  return {
    ...usualTerms(),
    format: 'league' as (typeof FORMATS)[number][0],
    rounds: '5',
    roundsAtOnce: undefined as number | undefined,
  };
}

export function NewTournament() {
  const { me } = useSession();
  const [kit, setKit] = useState(KITS[0]);
  const [draft, setDraft] = useState(blankDraft);
  const { rulesets, error } = useRulesets(kit.type);
  useReturnTo();
  return (
    <Page heading="A new tournament" title="New tournament">
      <p class="hint">You run it, and play only if you join.</p>
      {!me ? (
        <SignUpForm />
      ) : rulesets ? (
        <>
          <Tabs label="Game" value={kit} choices={kitChoices()} onChange={setKit} />
          <TournamentForm
            key={kit.type}
            kit={kit}
            rulesets={rulesets}
            value={draft}
            onChange={setDraft}
          />
        </>
      ) : (
        <Loading error={error} />
      )}
    </Page>
  );
}

interface FormProps extends FieldProps<ReturnType<typeof blankDraft>> {
  kit: Kit;
  rulesets: Rulesets;
}

function TournamentForm({ kit, rulesets, value: draft, onChange }: FormProps) {
  const { api } = useSession();
  const { name, format, rounds, roundsAtOnce, clock, rated } = draft;
  const field = fieldsOf(draft, onChange);
  const { seatRange, options, isStandard, fields } = useGameOptions(kit, rulesets, rated);
  const [wantedSeats, setSeats] = useState(kit.usualSeats);
  const { min, max } = seatRange;
  const seats = clamp(wantedSeats, min, max);

  async function create() {
    const body = {
      ...termsInRequest(draft),
      type: kit.type,
      name,
      seats,
      format,
      rounds: Number(rounds),
      roundsAtOnce: format === 'league' ? roundsAtOnce : undefined,
      turnSeconds: clock.turnSeconds ?? undefined,
      options: options as object,
    };
    go(tournamentLink((await api.post('/v1/tournaments', { body })).id));
  }
  return (
    <>
      <Form class="fields" submit="Create the tournament" task={create}>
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
        {format === 'league' && (
          <div class="wide">
            <Choice
              label="Rounds played at once"
              choices={[[undefined, 'To suit the pace'], ...numbersFrom(1, MOST_ROUNDS_AT_ONCE)]}
              {...field('roundsAtOnce')}
            />
          </div>
        )}
        <ClockFields {...field('clock')} />
        <InviteeFields most={MOST_PLAYERS} {...field('invitees')} />
        <div class="wide">
          <RatedCheckbox {...field('rated')} />
        </div>
        {fields && <HouseRules isStandard={isStandard}>{fields}</HouseRules>}
      </Form>
      <HowToPlay kit={kit} options={options} />
    </>
  );
}
