export const SCOPES = ['read', 'play', 'chat', 'notices', 'organise'] as const;
export type Scope = (typeof SCOPES)[number];

/** What each scope lets an app do, as a player is told it. Every token has `read`. */
export const SCOPE_WORDS: Record<Scope, string> = {
  read: 'See your games, private ones too, with your hidden cards and cash',
  play: 'Create, join and leave games, make your moves and resign, in rated games too',
  chat: 'Read the chat at your tables, write in it as you, and report to the admins',
  notices: 'Be sent notices about your games, at addresses of its own',
  organise: 'Create and run tournaments as you',
};

/** In the usual order, once each, and with `read`. */
export function withRead(scopes: readonly string[]): Scope[] {
  return SCOPES.filter((scope) => scope === 'read' || scopes.includes(scope));
}
