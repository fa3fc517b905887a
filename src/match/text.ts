import { itemAt } from '../base/lists.js';
import { counted, isolated, listed } from '../base/words.js';
import type { Rules } from '../engine/rules.js';
import type { Reader, Words } from '../engine/words.js';
import { showEvents, type EventView } from './event-view.js';
import { isMatchEvent, type StoredEvent } from './events.js';
import type { Match } from './match.js';
import { showPastGame, type Directory, type GameView } from './view.js';
import { narrator } from './words/events.js';
import { nameInText, namesInText, readerOf, who } from './words/names.js';
import { stageOf } from './words/stage.js';
import { resultOf } from './words/verdict.js';

// What `text=true` adds. It words only views and shown events, so it can tell no more than they do.

interface Logged {
  readonly match: Match;
  readonly events: readonly StoredEvent[];
  readonly directory: Directory;
}

export type WordedGame = GameView & Partial<Pick<ReturnType<typeof gameWithText>, 'text'>>;

const UTC = new Intl.DateTimeFormat('en-GB', {
  dateStyle: 'medium',
  timeStyle: 'short',
  timeZone: 'UTC',
});

export function gameWithText(logged: Logged, game: GameView) {
  const { words } = logged.match.rules;
  const reader = readerOf(game, logged.events, game.seq);
  const text = {
    stage: stageOf(words, game),
    position: game.status === 'lobby' ? lobbyLines(game) : positionLines(words, game, reader),
    legal: game.you?.prompt?.legal.map((legal) => words.legal(legal, reader)) ?? [],
    result: game.result ? resultOf(words, game, lastEventsOf(logged, game)) : [],
    ...rulesText(logged.match.rules, game.options),
  };
  return { ...game, text };
}

export function eventsWithText(
  logged: Logged,
  shown: readonly EventView[],
  readerId: string | null,
): EventView[] {
  const { words } = logged.match.rules;
  const game = showPastGame(logged.match, logged.directory, readerId);
  const lastEvents = () => lastEventsOf(logged, game);
  const lineOf = narrator({ words, game, readerId, log: logged.events, lastEvents, time: inUtc });
  return shown.map((event) => ({ ...event, text: lineOf(event)?.text ?? null }));
}

/** The events, and then the position with the reader's moves, or the result. */
export function transcriptOf(logged: Logged, game: GameView, shown: readonly EventView[]): string {
  const readerId = game.you && itemAt(logged.match.occupants, game.you.seat).playerId;
  const story = eventsWithText(logged, shown, readerId).flatMap(({ text }) => text ?? []);
  const { stage, position, legal, result } = gameWithText(logged, game).text;
  return [...story, '', ...(game.result ? result : [stage, ...position, ...legal])].join('\n');
}

/** By a game's options, as every update repeats them. */
const rulesTexts = new WeakMap<object, { cards: Record<string, string>; howToPlay: string }>();

export function rulesText({ words }: Rules, options: object) {
  const text = rulesTexts.get(options) ?? {
    cards: words.cardNames(options, isolated),
    howToPlay: words
      .howToPlay(options)
      .flatMap(({ heading, paragraphs }) => [
        ...(heading ? [`## ${escapedForMarkdown(heading)}`] : []),
        ...paragraphs.map(escapedForMarkdown),
      ])
      .join('\n\n'),
  };
  rulesTexts.set(options, text);
  return text;
}

/** A game may quote what its creator typed. */
function escapedForMarkdown(text: string): string {
  return text.replace(/[\\`*_~[\]<>&|#]/g, '\\$&');
}

function lobbyLines({ host, players, invitations, seats }: GameView): string[] {
  const invitees = invitations.flatMap(({ player, status }) =>
    status === 'pending' ? player : [],
  );
  return [
    ...(host ? [`Hosted by ${nameInText(host)}.`] : []),
    ...(players.length > 0 ? [`Seated: ${namesInText(players)}.`] : []),
    ...(invitees.length > 0 ? [`Invited: ${namesInText(invitees)}.`] : []),
    `Waiting for ${counted(seats - players.length, 'more player')}.`,
  ];
}

function positionLines(words: Words, game: GameView, reader: Reader): string[] {
  const { state, you, players, waitingOn, pausedUntil } = game;
  if (!state) return [];
  const lines = words.position(state, reader);
  if (game.status !== 'active') return lines;
  if (you && players[you.seat]?.control !== 'player') lines.push('A bot is playing your seat.');
  if (pausedUntil) lines.push(`The clocks are stopped until ${inUtc(pausedUntil)}.`);
  if (waitingOn.length > 0)
    lines.push(`Waiting for ${listed(waitingOn.map((seat) => who(game, seat, 'you')))}.`);
  return lines;
}

/** From the last move on, so that a long game costs no more than a short one. */
function lastEventsOf({ match, events }: Logged, { you }: GameView): EventView[] {
  const lastMove = events.findLastIndex(
    (event) => !isMatchEvent(event) && match.rules.moveOf(event) !== null,
  );
  return showEvents(match, events.slice(Math.max(0, lastMove)), you?.seat ?? null);
}

function inUtc(time: string): string {
  return `${UTC.format(new Date(time))} UTC`;
}
