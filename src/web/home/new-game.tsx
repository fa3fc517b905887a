import { useState } from 'preact/hooks';
import { clamp } from '../../base/lists.js';
import { newKey, type BotLevel, type Outcry, type NewGame as Request } from '../../client/index.js';
import { useSignUp } from '../account/sign-up.js';
import type { Kit } from '../kit.js';
import { kitOf, KITS } from '../registry.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { Checkbox, Choice, fieldsOf, numbersFrom, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Loading } from '../ui/layout.js';
import { Page } from '../ui/page.js';
import { BOT_LEVELS } from '../words.js';
import { ClockFields, PaceChoice } from './clock-fields.js';
import { HouseRules, HowToPlay, useGameOptions } from './game-options.js';
import { InviteeFields } from './invitee-fields.js';
import { useRulesets, type Rulesets } from './rulesets.js';
import { RatedCheckbox, termsInRequest, usualTerms, VisibilityChoice } from './terms-fields.js';

export async function openGame(api: Outcry, game: Omit<Request, 'options'> & { options?: object }) {
  const entropy = game.sit === false ? undefined : newKey();
  const { id } = await api.post('/v1/games', { body: { ...game, entropy } });
  go(gameLink(id));
}

export function NewGame({ type }: { type: string }) {
  const kit = kitOf(type) ?? KITS[0];
  const { rulesets, error } = useRulesets(kit.type);
  return (
    <Page heading={`A new game of ${kit.words.name}`} title={`New game of ${kit.words.name}`}>
      {rulesets ? <NewGameForm kit={kit} rulesets={rulesets} /> : <Loading error={error} />}
    </Page>
  );
}

function blankDraft() {
  return {
    ...usualTerms(),
    seats: undefined as number | undefined,
    bots: 0,
    level: 'steady' as BotLevel,
    onlyHost: false,
    drawSeats: false,
    autoplayForced: true,
  };
}

function NewGameForm({ kit, rulesets }: { kit: Kit; rulesets: Rulesets }) {
  const { me, account } = useSession();
  const signUp = useSignUp();
  const [draft, setDraft] = useState(blankDraft);
  const field = fieldsOf(draft, setDraft);
  const { invitees, rated, onlyHost } = draft;
  const ownSeats = onlyHost ? 0 : 1;
  const { seatRange, options, isStandard, fields } = useGameOptions(kit, rulesets, rated);
  const most = seatRange.max;
  const fewest = clamp(invitees.length + ownSeats, seatRange.min, most);
  const usualSeats = invitees.length > 0 ? fewest : kit.usualSeats;
  const seats = clamp(draft.seats ?? usualSeats, fewest, most);
  const mostBots = rated ? 0 : Math.max(0, seats - ownSeats - invitees.length);
  const bots = Math.min(draft.bots, mostBots);

  async function create() {
    await openGame(await signUp.asPlayer(), {
      ...termsInRequest(draft),
      type: kit.type,
      name: draft.name.trim() || null,
      seats,
      sit: !onlyHost,
      bots: Array.from({ length: bots }, () => draft.level),
      options,
      seating: draft.drawSeats ? 'random' : 'joined',
      autoplayForced: draft.autoplayForced,
    });
  }
  return (
    <>
      <Form class="fields" submit="Create the game" task={create}>
        {signUp.fields && <div class="wide stack">{signUp.fields}</div>}
        {me && <InviteeFields most={most - ownSeats} {...field('invitees')} />}
        <Choice
          label="Seats"
          choices={numbersFrom(fewest, most)}
          {...field('seats')}
          value={seats}
        />
        <Choice label="Bots" choices={numbersFrom(0, mostBots)} {...field('bots')} value={bots} />
        {bots > 0 && (
          <div class="wide">
            <Choice label="Their strength" choices={BOT_LEVELS} {...field('level')} />
          </div>
        )}
        <PaceChoice {...field('clock')} />
        <VisibilityChoice {...field('visibility')} />
        <ClockFields {...field('clock')} />
        <div class="wide stack">
          {/* Not for a newcomer: a refusal of `name` belongs beside the name they sign up with. */}
          {me && !account?.silenced && (
            <TextField optional label="Title (optional)" {...field('name')} />
          )}
          <RatedCheckbox {...field('rated')} />
          <Checkbox {...field('onlyHost')}>
            Only host <small>(I take no seat, and watch)</small>
          </Checkbox>
        </div>
        <HouseRules isStandard={isStandard}>
          {fields}
          <Checkbox {...field('drawSeats')}>Draw lots for who sits where</Checkbox>
          <Checkbox {...field('autoplayForced')}>
            Play a move automatically when there is no other
          </Checkbox>
        </HouseRules>
      </Form>
      <HowToPlay kit={kit} options={options} />
    </>
  );
}
