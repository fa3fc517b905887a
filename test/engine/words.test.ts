import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/index.js';
import { playthrough } from './simulation.js';

const SLIPS = /undefined|NaN|null|\[object|\s\s/;

test.each(GAMES)('$name words every event, move and score, from only what is shown', (rules) => {
  const { words, schemas } = rules;
  const said = { events: new Set(), actions: new Set() };
  const check = (text: string) => expect(text).toSatisfy((one) => one !== '' && !SLIPS.test(one));

  // Calling the end takes some games to come up.
  const isAllSaid = () => said.events.size === Object.keys(schemas.events).length;
  for (let seed = 0; seed < 100 && !isAllSaid(); seed++) {
    for (const { options, state, log, latest } of playthrough(rules, {}, 3, `words ${seed}`)) {
      const who = (seat = 0) => `seat ${seat}`;
      const reader = { options, who, chooser: who, typed: String };
      for (const event of latest) {
        for (const seat of [null, 0]) {
          const data = rules.showEvent(event, { seat, gameOver: false });
          check(words.event({ type: event.type, data }, reader).text);
        }
        said.events.add(event.type);
      }
      const [seat = 0] = rules.waitingOn(state);
      const view = rules.view(state, seat);
      check(words.stage(view));
      for (const seen of [view, rules.view(state, null)])
        words.position(seen, reader).forEach(check);
      for (const legal of rules.legal(state, seat)) {
        const action = rules.actions(legal).at(-1);
        check(words.legal(legal, reader));
        check(words.action(action, reader, view));
        if ('card' in action) {
          const name = words.cardNames(options, String)[action.card].toLowerCase();
          expect(words.action(action, reader, view).toLowerCase()).toContain(name);
        }
        said.actions.add(action.type);
      }
      for (const standing of rules.outcome(state)?.result.standings ?? []) {
        [
          words.score(standing.total),
          words.ending(log, reader),
          ...words.scoreParts(standing, reader),
        ].forEach(check);
        words
          .howToPlay(options)
          .flatMap(({ paragraphs }) => paragraphs)
          .forEach(check);
      }
    }
  }
  expect(said.events).toEqual(new Set(Object.keys(schemas.events)));
  expect(said.actions).toEqual(new Set(Object.keys(schemas.actions)));
  expect(words.event({ type: 'reserveUsed', data: { seat: 0, seconds: 1 } }, {})).toBeNull();
});
