import { useState } from 'preact/hooks';
import {
  newKey,
  type BotLevel,
  type NewGame as Request,
  type Outcry,
  type Player,
  type Ruleset,
} from '../../client/index.js';
import { useSignUp } from '../account/sign-up.js';
import type { Kit } from '../kit.js';
import { kitOf, KITS } from '../registry.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { useTitle } from '../title.js';
import { Form, Loading } from '../ui/controls.js';
import { Choice, numbersFrom, TextField, Tick } from '../ui/fields.js';
import { useLoad } from '../ui/requests.js';
import { BOT_LEVELS } from '../words.js';
import { ClockFields, PaceChoice, usualClock } from './clock-fields.js';
import { HouseRules, HowToPlay, useGameOptions } from './game-options.js';
import { InviteeFields } from './invitee-fields.js';
import { RatedTick, VisibilityChoice, type Visibility } from './terms-fields.js';

export async function openGame(api: Outcry, game: Omit<Request, 'options'> & { options?: object }) {
  const { id } = await api.post('/v1/games', { body: { ...game, entropy: newKey() } });
  go(gameLink(id));
}

export function NewGame({ type }: { type: string }) {
  const { api } = useSession();
  const kit = kitOf(type) ?? KITS[0];
  const { value, error } = useLoad(() => api.get('/v1/rulesets'), []);
  const [first, ...others] = value?.items.filter((ruleset) => ruleset.type === kit.type) ?? [];
  useTitle(`New game of ${kit.words.name}`);
  return (
    <section class="panel narrow">
      <h1>A new game of {kit.words.name}</h1>
      {first ? <NewGameForm kit={kit} rulesets={[first, ...others]} /> : <Loading error={error} />}
    </section>
  );
}

function NewGameForm({ kit, rulesets }: { kit: Kit; rulesets: [Ruleset, ...Ruleset[]] }) {
  const { me } = useSession();
  const { fields, asPlayer } = useSignUp();
  const [name, setName] = useState('');
  const [invitees, setInvitees] = useState<readonly Player[]>([]);
  const [wantedSeats, setSeats] = useState<number>();
  const [wantedBots, setBots] = useState(0);
  const [level, setLevel] = useState<BotLevel>('steady');
  const [clock, setClock] = useState(usualClock);
  const [visibility, setVisibility] = useState<Visibility>('private');
  const [rated, setRated] = useState(false);
  const [drawSeats, setDrawSeats] = useState(false);
  const [autoplayForced, setAutoplayForced] = useState(true);

  const {
    ruleset,
    options,
    isStandard,
    fields: optionFields,
  } = useGameOptions(kit, rulesets, rated);
  const most = ruleset.seats.max;
  const fewest = Math.min(Math.max(ruleset.seats.min, invitees.length + 1), most);
  const usualSeats = invitees.length > 0 ? fewest : kit.usualSeats;
  const seats = Math.min(Math.max(wantedSeats ?? usualSeats, fewest), most);
  const free = Math.max(0, seats - 1 - invitees.length);
  const botCount = rated ? 0 : Math.min(wantedBots, free);

  async function create() {
    await openGame(await asPlayer(), {
      type: kit.type,
      name: name.trim() || null,
      seats,
      invitees: invitees.map(({ id }) => id),
      bots: Array.from({ length: botCount }, () => level),
      options,
      ...clock,
      visibility,
      rated,
      seating: drawSeats ? 'random' : 'joined',
      autoplayForced,
    });
  }
  return (
    <>
      <Form class="fields" submit="Create the game" task={create}>
        {fields && <div class="wide stack">{fields}</div>}
        {me && <InviteeFields invitees={invitees} most={most - 1} onChange={setInvitees} />}
        <Choice
          label="Seats"
          value={seats}
          choices={numbersFrom(fewest, most)}
          onChange={setSeats}
        />
        <Choice
          label="Bots"
          value={botCount}
          choices={numbersFrom(0, rated ? 0 : free)}
          onChange={setBots}
        />
        {botCount > 0 && (
          <div class="wide">
            <Choice label="Their strength" value={level} choices={BOT_LEVELS} onChange={setLevel} />
          </div>
        )}
        <PaceChoice clock={clock} onChange={setClock} />
        <VisibilityChoice value={visibility} onChange={setVisibility} />
        <ClockFields clock={clock} onChange={setClock} />
        <div class="wide stack">
          {/* Not for a newcomer: a refusal of `name` belongs beside the name they sign up with. */}
          {me && (
            <TextField
              optional
              label="Title (optional)"
              name="name"
              value={name}
              onChange={setName}
            />
          )}
          <RatedTick value={rated} onChange={setRated} />
        </div>
        <HouseRules isStandard={isStandard}>
          {optionFields}
          <Tick checked={drawSeats} onChange={setDrawSeats}>
            Draw lots for who sits where
          </Tick>
          <Tick checked={autoplayForced} onChange={setAutoplayForced}>
            Play a move automatically when there is no other
          </Tick>
        </HouseRules>
      </Form>
      <HowToPlay kit={kit} options={options} />
    </>
  );
}
