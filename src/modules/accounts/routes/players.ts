import { z } from 'zod';
import { routeNeeding } from '../../../http/route.js';
import { paging } from '../../../http/schemas.js';
import { SIGN_UP_RATE } from '../limits.js';
import type { Players } from '../players.js';
import {
  name,
  newPlayer,
  ofPlayer,
  player,
  playerList,
  serverInfo,
  signedIn,
  signUpCheck,
} from '../schemas.js';
import type { SignUp } from '../sign-up.js';

const route = routeNeeding<{ players: Players; signUp: SignUp }>();

export const playerRoutes = [
  route({
    method: 'GET',
    path: '/v1/server',
    operationId: 'getServer',
    tag: 'Players',
    summary: 'Learn how to sign up here',
    description:
      'Whether it takes a `signUpCode`, and whether anything can be seen without a token.',
    access: 'newcomer',
    scope: 'read',
    response: serverInfo,
    handle: ({ signUp }, { publicView }) => ({ ...signUp.policy, publicView }),
  }),
  route({
    method: 'POST',
    path: '/v1/players',
    operationId: 'signUp',
    tag: 'Players',
    summary: 'Sign up',
    description:
      'A name is all it takes, unless the server is by invitation. Send an `Idempotency-Key`, so that a lost answer does not lose the token.',
    access: 'newcomer',
    scope: 'read',
    rate: SIGN_UP_RATE,
    secretKey: true,
    body: newPlayer,
    status: 201,
    response: signedIn,
    refusals: ['name_taken', 'forbidden'],
    handle: ({ signUp }, { body, key }) => signUp.create(body, key),
  }),
  route({
    method: 'POST',
    path: '/v1/sign-up-checks',
    operationId: 'checkSignUpCode',
    tag: 'Players',
    summary: 'Check a sign-up code',
    description:
      'It is `forbidden` if signing up would be. It does not use the code, but counts against the rate of sign-ups.',
    access: 'newcomer',
    scope: 'read',
    rate: SIGN_UP_RATE,
    body: signUpCheck,
    refusals: ['forbidden'],
    handle: ({ signUp }, { body }) => signUp.check(body.signUpCode),
  }),
  route({
    method: 'GET',
    path: '/v1/players',
    operationId: 'findPlayers',
    tag: 'Players',
    summary: 'Find players by name',
    description:
      'First the names that start so, in order, so an exact match comes first. Then those with a later word that does.',
    access: 'player',
    scope: 'read',
    query: z.strictObject({
      name: name.describe('How the name or any word of it starts, ignoring case and Unicode form.'),
      ...paging,
    }),
    response: playerList,
    handle: ({ players }, { query }) => players.search(query),
  }),
  route({
    method: 'GET',
    path: '/v1/players/:id',
    operationId: 'getPlayer',
    tag: 'Players',
    summary: 'Read a player',
    description: 'Puts a name to an id from an event. Built-in bots are not players.',
    access: 'anyone',
    scope: 'read',
    params: ofPlayer,
    response: player,
    handle: ({ players }, { params }) => players.get(params.id),
  }),
  route({
    method: 'GET',
    path: '/v1/me',
    operationId: 'getMe',
    tag: 'Players',
    summary: 'Read my player',
    description: 'The player whose token this is.',
    access: 'player',
    scope: 'read',
    response: player,
    handle: (_needs, { caller }) => caller.player,
  }),
];
