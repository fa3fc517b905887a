// First, as it must run before the engine builds its schemas.
import './zod-without-eval.js';
import { useState } from 'preact/hooks';
import { capitalised } from '../base/words.js';
import type { Action, GameType } from '../client/index.js';
import { rulesOf } from '../engine/registry.js';
import type { Kit } from './kit.js';
import { Felt } from './table/felt.js';
import { Move } from './table/move.js';
import { Choice } from './ui/fields.js';
import { readerOf } from './words.js';

/** For any game: its view as a list of fields, and a menu of its legal moves. */
export function plainKit(type: string): Kit {
  const rules = rulesOf(type);
  const { words } = rules;
  return {
    type: type as GameType,
    words,
    tagline: capitalised(words.goal),
    usualSeats: rules.seatRange(rules.resolveOptions({})).min,
    Table: (props) => (
      <Felt
        {...props}
        statusOf={(seat) => ({ text: props.game.waitingOn.includes(seat) ? 'To move' : 'Waiting' })}
      >
        <Fields value={props.game.state} />
      </Felt>
    ),
    Controls({ game, play }) {
      const [chosen, choose] = useState(0);
      const legal = game.you?.prompt?.legal ?? [];
      const actions = legal.flatMap((entry) => rules.actions(entry) as Action[]);
      const choices = actions.map(
        (action, index) => [index, words.action(action, readerOf(game), game.state)] as const,
      );
      return (
        <>
          <Choice
            label={legal.map((entry) => words.legal(entry, readerOf(game))).join('. ')}
            value={chosen}
            choices={choices}
            onChange={choose}
          />
          <Move primary onPlay={() => actions[chosen] && play(actions[chosen])}>
            Make this move
          </Move>
        </>
      );
    },
  };
}

function Fields({ value }: { value: object }) {
  return Object.entries(value).map(([name, field]: [string, unknown]) => {
    if (field === null) return null;
    if (typeof field === 'object' && !Array.isArray(field))
      return <Fields key={name} value={field} />;
    return (
      <p key={name}>
        <b>{capitalised(name.replace(/[A-Z]/g, ' $&').toLowerCase())}:</b>{' '}
        {JSON.stringify(field)
          .replace(/^\[|\]$|"/g, '')
          .replaceAll(',', ', ')}
      </p>
    );
  });
}
