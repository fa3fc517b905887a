export { runBot, type Bot, type BotOptions, type InvitationRule, type Strategy } from './bot.js';
export { eachItem, Outcry, type ClientOptions } from './client.js';
export { signInByDevice, type DeviceSignIn } from './device-flow.js';
export { ConnectionError, isProblem, ProblemError } from './errors.js';
export type { Following } from './game-subscription.js';
export type { Answer, CallOptions, PathWith } from './operations.js';
export { newKey } from './retries.js';
export {
  OutcrySocket,
  type GamesWatcher,
  type LobbyWatcher,
  type SocketEvents,
  type SocketOptions,
  type SocketStatus,
} from './socket.js';
export type * from './types.js';
export { findLegal, isMyTurn, isOver } from './turns.js';
