import type { Context } from '../common/context.js';
import type { Database } from '../db/database.js';
import type { Progress } from '../db/progress.js';
import type { Limits } from '../http/limits.js';
import { createAccounts } from '../modules/accounts/index.js';
import { createAdmin, type Backups } from '../modules/admin/index.js';
import { createChat } from '../modules/chat/index.js';
import { createGames, rebuildGames, type Bots, type Rebuilt } from '../modules/games/index.js';
import { createLadder, rebuildRatings } from '../modules/ladder/index.js';
import { createNotices } from '../modules/notices/index.js';
import { createOAuth } from '../modules/oauth/index.js';
import { createPersonalData } from '../modules/personal-data/index.js';
import { createReports } from '../modules/reports/index.js';
import { createReviews, type Judge } from '../modules/reviews/index.js';
import {
  createTournaments,
  rebuildTournaments,
  TournamentStore,
} from '../modules/tournaments/index.js';
import type { Settings } from './settings.js';

export type Modules = ReturnType<typeof createModules>;

/** Each module is handed the ones that it needs, which must come before it. */
export function createModules(
  context: Context,
  settings: Settings,
  limits: Limits,
  bots: Bots & Judge,
  backups?: Backups,
) {
  const accounts = createAccounts(context, {
    signUp: settings.SIGN_UP,
    adminKey: settings.ADMIN_KEY ?? null,
  });
  const oauth = createOAuth(context, accounts);
  const tournamentStore = new TournamentStore(context);
  const games = createGames(context, accounts, tournamentStore, bots);
  const reviews = createReviews(context, games, bots);
  const chat = createChat(context, accounts, games);
  const ladder = createLadder(context, accounts, games);
  const tournaments = createTournaments(context, tournamentStore, limits, accounts, games);
  const reports = createReports(context, { accounts, games, chat, tournaments });
  const notices = createNotices(
    context,
    { accounts, games, chat, tournaments },
    {
      enabled: settings.NOTICES,
      smtpUrl: settings.SMTP_URL ?? null,
      mailFrom: settings.MAIL_FROM ?? null,
      dkim: settings.DKIM_PRIVATE_KEY
        ? { privateKey: settings.DKIM_PRIVATE_KEY, keySelector: settings.DKIM_SELECTOR ?? 'outcry' }
        : null,
      webhookAllowPrivate: settings.WEBHOOK_ALLOW_PRIVATE,
    },
  );
  const admin = createAdmin(context, {
    accounts,
    games,
    chat,
    tournaments,
    reports,
    notices,
    backups,
  });
  const modules = { accounts, games, chat, ladder, tournaments, reports, notices, admin };
  return { ...modules, oauth, reviews, personalData: createPersonalData({ context, ...modules }) };
}

/** Rewrites every table that is derived from another. Nodes may go on serving meanwhile. */
export async function rebuildProjections(database: Database, progress: Progress): Promise<Rebuilt> {
  const rebuilt = await rebuildGames(database, progress);
  await rebuildRatings(database);
  await rebuildTournaments(database);
  return rebuilt;
}
