import { z } from 'zod';
import { count } from '../../engine/schemas.js';
import { id, listOf, openEnum, pathId, readableText, time } from '../../http/schemas.js';
import { account, CODE_EXAMPLE, name, player, typedSecret } from '../accounts/index.js';
import { clearCardNames, title } from '../games/index.js';
import { ADMIN_ACTIONS } from './admin-log.js';
import { backupStatus } from './backups.js';

const DAY = 24 * 3600;

export const adminKey = z
  .strictObject({ key: typedSecret.describe("The server's `ADMIN_KEY`.") })
  .meta({ id: 'AdminKey', examples: [{ key: 'the-secret-in-the-settings' }] });

const signUpCode = z
  .object({
    id,
    label: z.string().nullable(),
    maker: player.describe('The admin who made it.'),
    revoked: z.boolean(),
    uses: count,
    used: count,
    createdAt: time,
    expiresAt: time,
  })
  .meta({ id: 'SignUpCode' });

export const member = z
  .object({
    ...account.shape,
    suspended: z.boolean(),
    lastSeenAt: time.nullable().describe('The last use of any token that they still have.'),
    signInCodeExpiresAt: time
      .nullable()
      .describe("Null unless an admin's code for them still works."),
    signUpCode: signUpCode
      .nullable()
      .describe(
        'The one that let them in, however old. Null if they needed none, or joined before 0.3.0.',
      ),
  })
  .meta({ id: 'Member' });

export const memberList = listOf('Member', member);

export const memberChanges = z
  .strictObject({
    name: name.optional(),
    suspended: z
      .boolean()
      .optional()
      .describe(
        'Refuses all their requests, gives their seats to stand-ins, and takes them out of tournament rounds and off the leaderboard. Ending it undoes all that.',
      ),
    silenced: z
      .boolean()
      .optional()
      .describe(
        'Stops them from chatting, and from naming themselves, games, cards and tournaments.',
      ),
    admin: z.boolean().optional(),
  })
  .meta({ id: 'MemberChanges', examples: [{ suspended: true }] });

export const newSignUpCode = z
  .strictObject({
    uses: z.int().min(1).max(10_000).default(1).describe('How many people it lets in.'),
    expiresInSeconds: z
      .int()
      .min(1)
      .max(366 * DAY)
      .default(7 * DAY),
    label: readableText(80).optional().describe('To tell it from the others.'),
    gameId: pathId
      .optional()
      .describe('A game for `url` to lead to. If it is private, you must sit in it.'),
  })
  .meta({ id: 'NewSignUpCode', examples: [{ uses: 12, label: 'Spring meeting' }] });

export const signUpCodeList = listOf('SignUpCode', signUpCode);

export const issuedSignUpCode = z
  .object({
    ...signUpCode.shape,
    code: z.string().meta({ description: 'Shown this once.', examples: [CODE_EXAMPLE] }),
    url: z.string().describe('Opens the web client with the code filled in.'),
  })
  .meta({ id: 'IssuedSignUpCode' });

export const reportCount = z.object({ openReports: count }).meta({ id: 'ReportCount' });

export const gameChanges = z
  .strictObject({
    name: title.nullable().optional().describe('Null takes the title away.'),
    clearCardNames,
  })
  .meta({ id: 'GameChanges', examples: [{ name: null }] });

export const logEntryList = listOf(
  'AdminLogEntry',
  z
    .object({
      id,
      at: time,
      admin: player,
      action: openEnum(ADMIN_ACTIONS, 'Later versions may add more.'),
      player: player.nullable().describe('Whom it was done to.'),
      gameId: id.nullable(),
      tournamentId: id.nullable(),
      detail: z
        .string()
        .nullable()
        .describe("The former name or title, or a sign-up code's label."),
    })
    .meta({ id: 'AdminLogEntry' }),
);

export const stats = z
  .object({
    players: count,
    admins: count,
    suspended: count,
    suspendedAdmins: count.describe('They count in `admins`, but can do nothing.'),
    games: z
      .object({ lobby: count, active: count, finished: count, cancelled: count })
      .meta({ id: 'GameCounts' }),
    failingChannels: count.describe('Channels that are gone, or whose latest notice failed.'),
    openReports: count,
    backups: backupStatus
      .nullable()
      .describe('Null if the server makes none: on Postgres, or with `BACKUP_KEEP=0`.'),
  })
  .meta({ id: 'Stats' });
