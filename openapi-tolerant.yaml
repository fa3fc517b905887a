# Generated from src/api by `npm run spec`. Do not edit.
openapi: 3.1.0
info:
  title: Outcry
  version: 0.3.0
  description: >
    This is the tolerant form of `/openapi.yaml`, for generating validators. Its responses also
    allow

    what a later version may add: types, enum values and wider bounds. TypeScript cannot narrow its
    unions by `type`.


    Play the auction board games For Sale and High Bid, by REST or over a WebSocket.


    Sign up for a token, create or join a game, and answer each `you.prompt` with one of its `legal`
    actions.


    - Money is in whole dollars, and times are ISO 8601 in UTC.

    - Requests are strict: an unknown field is refused by name. A null field counts as left out.

    - Responses are open: later versions add fields, event types, problem codes and games. Ignore
    those you do not know. To generate a validator that lets them through, use
    `/openapi-tolerant.yaml`.

    - Errors are `application/problem+json` with a stable `code`.

    - Every path takes OPTIONS, and HEAD if it takes GET. Another method that is not listed here
    gets 405 `method_not_allowed`, with `Allow`.

    - Send an `Idempotency-Key` with a signed-in POST, or to sign up or in, and it is safe to retry.

    - A GET's answer has an `ETag`, unless it is streamed. Send that as `If-None-Match` to get 304
    if nothing has changed. Long answers are compressed if `Accept-Encoding` allows.

    - Lists are `{items, nextCursor}`. A body may be 64 KiB at most, and is read as JSON whatever
    its content type.

    - A token is sent as `Authorization: Bearer <token>`. Public games can be read without one,
    unless `GET /v1/server` says that `publicView` is false. A bad one is always a 401.

    - An app gets a scoped token by OAuth. Each operation's `security` names the scope that it
    takes, and each socket message's `x-scope`. One that names none is closed to apps.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
    description: The server that this document came from.
tags:
  - name: Players
    description: Signing up and in, tokens, and my account.
  - name: Lobby
    description: Finding, creating and joining games.
  - name: Play
    description: Reading a game and moving in it.
  - name: Socket
    description: Following games live.
  - name: Chat
    description: Talk among the players at a table, and reports of what anyone typed.
  - name: Notices
    description: Being told when it is your turn.
  - name: Ladder
    description: The matchmaking queue and ratings.
  - name: Tournaments
    description: Leagues and Swiss tournaments, for clubs and for bots.
  - name: Admin
    description: "Running a club: members, sign-up codes and reports."
  - name: Operations
    description: For whoever runs the server.
  - name: Webhooks
    description: What the server sends to yours.
paths:
  /v1/server:
    get:
      operationId: getServer
      tags:
        - Players
      summary: Learn how to sign up here
      description: Whether it takes a `signUpCode`, and whether anything can be seen without a token.
      security:
        - {}
        - token: []
        - app:
            - read
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServerInfo"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/players:
    post:
      operationId: signUp
      tags:
        - Players
      summary: Sign up
      description: A name is all it takes, unless the server is by invitation. Send an `Idempotency-Key`,
        so that a lost answer does not lose the token.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - $ref: "#/components/parameters/SecretIdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPlayer"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedIn"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "409":
          $ref: "#/components/responses/name_taken"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: findPlayers
      tags:
        - Players
      summary: Find players by name
      description: First the names that start so, in order, so an exact match comes first. Then those with
        a later word that does.
      security:
        - token: []
        - app:
            - read
      parameters:
        - name: name
          in: query
          required: true
          description: How the name or any word of it starts, ignoring case and Unicode form.
          schema:
            type: string
            minLength: 1
            maxLength: 40
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/sign-up-checks:
    post:
      operationId: checkSignUpCode
      tags:
        - Players
      summary: Check a sign-up code
      description: It is `forbidden` if signing up would be. It does not use the code, but counts against
        the rate of sign-ups.
      security:
        - {}
        - token: []
        - app:
            - read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignUpCheck"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/players/{id}:
    get:
      operationId: getPlayer
      tags:
        - Players
      summary: Read a player
      description: Puts a name to an id from an event. Built-in bots are not players. It needs a token on
        a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me:
    get:
      operationId: getMe
      tags:
        - Players
      summary: Read my player
      description: The player whose token this is.
      security:
        - token: []
        - app:
            - read
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    patch:
      operationId: rename
      tags:
        - Players
      summary: Change my name
      description: Every game shows the new name, finished ones too. The old one is free for anyone.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerChanges"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "409":
          $ref: "#/components/responses/name_taken"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: eraseMe
      tags:
        - Players
      summary: Erase me
      description: For good. My name, tokens, channels, chat and place on the leaderboard go, and I leave
        or resign from my open games. Games show a `deleted` player, and still verify.
      security:
        - token: []
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/tokens:
    post:
      operationId: issueToken
      tags:
        - Players
      summary: Issue another token
      description: Give each device or program its own, so that it can be revoked alone. Give a program
        `scopes` too.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewToken"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssuedToken"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listTokens
      tags:
        - Players
      summary: List my tokens
      description: Oldest first, without the secrets, which the server does not keep.
      security:
        - token: []
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/tokens/{id}:
    patch:
      operationId: relabelToken
      tags:
        - Players
      summary: Change a token's label
      description: To tell it from your others.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The token's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TokenChanges"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Token"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: revokeToken
      tags:
        - Players
      summary: Revoke a token
      description: It stops working, its sockets close, and the channels that last only as long as it does
        are deleted. After your last full one, it takes a recovery key, a confirmed email or an
        admin to get back in.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The token's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/account:
    get:
      operationId: getAccount
      tags:
        - Players
      summary: Read my account
      description: My player, with what only I and the admins may know.
      security:
        - token: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/time-zone:
    put:
      operationId: setTimeZone
      tags:
        - Players
      summary: Set my time zone
      description: Mail gives its times in this zone. The web client sends its device's.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChosenTimeZone"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/recovery-key:
    post:
      operationId: issueRecoveryKey
      tags:
        - Players
      summary: Get a recovery key
      description: It is shown this once, replaces the last one, and signs me in any number of times.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecoveryKey"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: revokeRecoveryKey
      tags:
        - Players
      summary: Revoke my recovery key
      description: The tokens that it gave go on working.
      security:
        - token: []
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/blocks:
    get:
      operationId: listBlocks
      tags:
        - Players
      summary: List the players that I block
      description: In the order that they signed up.
      security:
        - token: []
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/blocks/{playerId}:
    put:
      operationId: block
      tags:
        - Players
      summary: Block a player
      description: They cannot join a lobby that I created or hold a seat for me, and I am not sent their
        chat. Pending invitations between us are declined or withdrawn.
      security:
        - token: []
      parameters:
        - name: playerId
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: unblock
      tags:
        - Players
      summary: Unblock a player
      description: It is a success too if they were not blocked.
      security:
        - token: []
      parameters:
        - name: playerId
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/rulesets:
    get:
      operationId: listRulesets
      tags:
        - Lobby
      summary: List the games and their editions
      description: With seat ranges, components, default options, card names and how to play.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulesetList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games:
    get:
      operationId: listGames
      tags:
        - Lobby
      summary: List games
      description: Public games, less the lobbies with a chosen seed; or your own with `mine`. Newest
        first. It needs a token on a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: mine
          in: query
          required: false
          description: The games that I sit in or host, private ones too, and rematches that hold a seat for me.
          schema:
            type: boolean
        - name: status
          in: query
          required: false
          description: Only games with this status; `lobby` for those to join.
          schema:
            $ref: "#/components/schemas/Status"
        - name: type
          in: query
          required: false
          description: Only games of this type.
          schema:
            $ref: "#/components/schemas/ListGamesType"
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SummaryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    post:
      operationId: createGame
      tags:
        - Lobby
      summary: Create a game
      description: You take seat 0, unless `sit` is false. The game starts when its last seat fills, at
        once if bots fill it.
      security:
        - token: []
        - app:
            - play
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGame"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/players/{id}/games:
    get:
      operationId: listPlayerGames
      tags:
        - Players
      summary: List a player's games
      description: Newest first. Private games, and those that they only host, are listed only to the
        player themselves. It needs a token on a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
        - name: status
          in: query
          required: false
          description: Only games with this status; `lobby` for those to join.
          schema:
            $ref: "#/components/schemas/Status"
        - name: type
          in: query
          required: false
          description: Only games of this type.
          schema:
            $ref: "#/components/schemas/ListPlayerGamesType"
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SummaryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/invites/{invite}:
    get:
      operationId: getInvite
      tags:
        - Lobby
      summary: Look up an invite
      description: The private game that it opens. Join that game with the invite in the body. Once its
        lobby has closed, only its players and host are answered. It needs a token on a server whose
        `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: invite
          in: path
          required: true
          description: A private Game's `invite`.
          schema:
            type: string
            minLength: 1
            maxLength: 100
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Summary"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/join:
    post:
      operationId: joinGame
      tags:
        - Lobby
      summary: Join a game
      description: Takes the next seat, and accepts any invitation. Joining a game that you sit in returns it.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Joining"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_full-or-limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/leave:
    post:
      operationId: leaveGame
      tags:
        - Lobby
      summary: Leave a lobby
      description: Later seats close up. If the creator leaves, the game is cancelled, unless they are its
        `host`.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/start:
    post:
      operationId: startGame
      tags:
        - Lobby
      summary: Start early
      description: For the creator, once enough players are in. `seats` becomes the number present.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/cancel:
    post:
      operationId: cancelGame
      tags:
        - Lobby
      summary: Cancel a lobby
      description: For the creator, before the game starts.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/bots:
    post:
      operationId: addBot
      tags:
        - Lobby
      summary: Seat a built-in bot
      description: For the creator. The bot takes the next seat.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBot"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_full-or-limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/bots/{seat}:
    delete:
      operationId: removeBot
      tags:
        - Lobby
      summary: Unseat a built-in bot
      description: For the creator, before the game starts. Later seats close up.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: seat
          in: path
          required: true
          description: The bot's seat.
          schema:
            type: integer
            minimum: 0
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/players/{seat}:
    delete:
      operationId: removePlayer
      tags:
        - Lobby
      summary: Remove someone from the lobby
      description: For the creator. Later seats close up. The player may return only if invited.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: seat
          in: path
          required: true
          description: The player's seat.
          schema:
            type: integer
            minimum: 0
        - name: playerId
          in: query
          required: false
          description: Refuse, if seats have moved and it is someone else.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/invitations:
    get:
      operationId: listInvitations
      tags:
        - Lobby
      summary: List the games that hold a seat for me
      description: Newest first, rematches included. Accept one by joining it, or decline it.
      security:
        - token: []
        - app:
            - read
      parameters:
        - name: wait
          in: query
          required: false
          description: Seconds to hold the request, 50 at most, until there is one.
          schema:
            type: number
            minimum: 0
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SummaryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/decline:
    post:
      operationId: declineInvitation
      tags:
        - Lobby
      summary: Decline an invitation
      description: Frees the seat that was held for you, in a rematch too.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/invitations:
    post:
      operationId: invitePlayer
      tags:
        - Lobby
      summary: Invite a player
      description: For the creator. A free seat is held for the player until they answer.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewInvitation"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_full-or-limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/invitations/{playerId}:
    delete:
      operationId: withdrawInvitation
      tags:
        - Lobby
      summary: Withdraw an invitation
      description: For the creator. The seat is free to fill another way.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: playerId
          in: path
          required: true
          description: The invitee's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/rematch:
    post:
      operationId: rematch
      tags:
        - Lobby
      summary: Open or join the rematch
      description: A new game with the same options, clock and bots, which invites the same players. The
        first to ask creates it, the others join it, and each gets the new Game. If it is cancelled,
        another can be opened.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Rematch"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_full-or-limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: getRematch
      tags:
        - Lobby
      summary: Look up the rematch
      description: For those who sat in the game.
      security:
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RematchState"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/turns:
    get:
      operationId: listTurns
      tags:
        - Play
      summary: List the games that wait on me
      description: The nearest deadline first. With `wait`, this is all the polling that a bot needs.
      security:
        - token: []
        - app:
            - read
      parameters:
        - name: wait
          in: query
          required: false
          description: Seconds to hold the request, 50 at most, until there is one.
          schema:
            type: number
            minimum: 0
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}:
    get:
      operationId: getGame
      tags:
        - Play
      summary: Read a game
      description: As you may see it. Without a seat you are a spectator. It needs a token on a server
        whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: atSeq
          in: query
          required: false
          description: "The game as you saw it after this event: that moment's secrets, and no prompt."
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
        - name: seat
          in: query
          required: false
          description: "Only once the game is over: as this seat saw it, with the prompt that it had at
            `atSeq`."
          schema:
            type: integer
            minimum: 0
        - name: text
          in: query
          required: false
          description: "Add `text`: the Game in English."
          schema:
            type: boolean
        - name: wait
          in: query
          required: false
          description: Seconds to hold the request, 50 at most, until the game waits on you or is over.
          schema:
            type: number
            minimum: 0
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/events:
    get:
      operationId: listEvents
      tags:
        - Play
      summary: List a game's events
      description: In order. Once the game is over, their secret fields are shown too. It needs a token on
        a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: after
          in: query
          required: false
          description: Only the events past this seq.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: seat
          in: query
          required: false
          description: "Only once the game is over: as this seat saw them while it was played."
          schema:
            type: integer
            minimum: 0
        - name: text
          in: query
          required: false
          description: Add `text`, a sentence, to each event.
          schema:
            type: boolean
        - name: wait
          in: query
          required: false
          description: Seconds to hold the request, 50 at most, until there is one, or the game is over.
          schema:
            type: number
            minimum: 0
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/export:
    get:
      operationId: exportGame
      tags:
        - Play
      summary: Export a game that is over
      description: One document with the seed and every event, for `outcry verify`. It needs a token on a
        server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Export"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/exports:
    get:
      operationId: streamExports
      tags:
        - Play
      summary: Download many finished games
      description: Public games, your own, and those of private tournaments that you may see, in the order
        in which they finished. If it cannot be completed, the connection is cut. It needs a token
        on a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: type
          in: query
          required: false
          description: Only games of this type.
          schema:
            $ref: "#/components/schemas/StreamExportsType"
        - name: player
          in: query
          required: false
          description: Only the games of the player with this id.
          schema:
            type: string
            format: uuid
        - name: since
          in: query
          required: false
          description: Only games that ended at this time or later. A date means its start, in UTC.
          schema:
            type: string
            examples:
              - 2026-01-31
              - 2026-01-31T18:00:00Z
        - name: rated
          in: query
          required: false
          description: Only rated games, or only the others.
          schema:
            type: boolean
        - name: tournament
          in: query
          required: false
          description: Only the games of the tournament with this id.
          schema:
            type: string
            format: uuid
        - name: after
          in: query
          required: false
          description: "To resume, or to get only what is new: `game.id` in the last whole line."
          schema:
            type: string
            format: uuid
        - name: limit
          in: query
          required: false
          description: The most games. By default, all.
          schema:
            type: integer
            minimum: 1
      responses:
        "200":
          description: Done.
          content:
            application/x-ndjson:
              schema:
                type: string
                description: "JSON lines: an Export on each."
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/actions:
    post:
      operationId: act
      tags:
        - Play
      summary: Make a move
      description: Answers once the move is committed. Without `promptId`, it is pinned to the prompt that
        stood when it arrived.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
        - name: Prefer
          in: header
          description: With `return=minimal` (RFC 7240), a success is answered with the schema `Acted` in
            place of the one shown. A generated client must then read the raw response.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Action"
      responses:
        "200":
          description: Done.
          headers:
            Preference-Applied:
              description: "`return=minimal`, if the answer is the minimal one."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/not_your_turn-or-stale_prompt-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused-or-illegal_action"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/order:
    put:
      operationId: setOrder
      tags:
        - Play
      summary: Set or change my standing order
      description: "The server bids for you in the running auction: at once if it is your turn, and on
        each turn after. Nobody else can see that you set one, then or later."
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewOrder"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/not_your_turn-or-stale_prompt-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: withdrawOrder
      tags:
        - Play
      summary: Withdraw my standing order
      description: Bids that it has made stand. Without an order, this changes nothing.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/resign:
    post:
      operationId: resign
      tags:
        - Play
      summary: Resign
      description: A bot plays your seat for good, and you rank last. The others play on.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/reclaim:
    post:
      operationId: reclaim
      tags:
        - Play
      summary: Take my seat back
      description: From the bot that stands in for you. A player who was removed from the game's
        tournament may not.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/finish:
    post:
      operationId: finishGame
      tags:
        - Play
      summary: End the game and take the win
      description: For the last player who has not resigned. The scores stand as they are.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/pause:
    post:
      operationId: pauseGame
      tags:
        - Play
      summary: Propose a pause
      description: The clocks stop once all the people at the table have agreed. Moves can still be made.
        If this `until` is proposed already, you agree to it. Another replaces the proposal.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PauseRequest"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/pause-proposal/agree:
    post:
      operationId: agreeToPause
      tags:
        - Play
      summary: Agree to a proposed pause
      description: "It never proposes one: if the proposal is gone, `stale_pause` says what became of it.
        If that pause has begun, this changes nothing."
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PauseAgreement"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/stale_pause-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/pause-proposal:
    delete:
      operationId: declinePause
      tags:
        - Play
      summary: Turn down or withdraw a proposed pause
      description: A pause that is in force goes on. Without a proposal or `until`, this changes nothing.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: until
          in: query
          required: false
          description: Of the one that you mean. If that is no longer there, you get `stale_pause`.
          schema:
            type: string
            format: date-time
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/stale_pause-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/resume:
    post:
      operationId: resumeGame
      tags:
        - Play
      summary: End a pause
      description: For any player who has not resigned. Each clock goes on from where it stopped, and any
        proposal is dropped.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: until
          in: query
          required: false
          description: Of the one that you mean. If that is no longer there, you get `stale_pause`.
          schema:
            type: string
            format: date-time
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/stale_pause-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/away:
    post:
      operationId: pauseAllGames
      tags:
        - Play
      summary: Propose a pause in all my games
      description: Says what came of it in each unfinished game where I have a seat and have not resigned,
        newest first. A longer pause is left as it is, and another player's proposal is agreed to.
        If that begins a shorter pause, mine is then proposed.
      security:
        - token: []
        - app:
            - play
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PauseRequest"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AwayReport"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/review:
    get:
      operationId: getReview
      tags:
        - Play
      summary: Review a finished game
      description: "Each decision, judged from what its seat could see: the best move that `expert`'s
        search found, and what the difference cost. Also each seat's chance of winning along the
        game. The first request starts the work, and the result is kept. It needs a token on a
        server whose `publicView` is false."
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: seat
          in: query
          required: false
          description: Only this seat's decisions. The rest is the same.
          schema:
            type: integer
            minimum: 0
        - name: wait
          in: query
          required: false
          description: Seconds to hold the request, 50 at most, until the review is ready (20 by default).
          schema:
            type: number
            minimum: 0
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/chat:
    post:
      operationId: say
      tags:
        - Chat
      summary: Say something at the table
      description: Before, during or after the game. Seated subscribers get it over the socket.
      security:
        - token: []
        - app:
            - chat
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewChatMessage"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChatMessage"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listChat
      tags:
        - Chat
      summary: Read a table's chat
      description: Oldest first. Only seated players can read it, even in a public game. It leaves out
        deleted messages, those of players that I block, and those from before I joined a public
        lobby.
      security:
        - token: []
        - app:
            - chat
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: after
          in: query
          required: false
          description: Only the messages past this number.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChatMessageList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/chat/read:
    get:
      operationId: getChatMark
      tags:
        - Chat
      summary: See how far I have read
      description: It is the same on all my devices, and nobody else sees it.
      security:
        - token: []
        - app:
            - chat
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChatMark"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    put:
      operationId: markChatRead
      tags:
        - Chat
      summary: Mark chat as read
      description: "Only this marks it: listing chat, or getting it over the socket, does not. The mark
        never moves back, and stops at the last message."
      security:
        - token: []
        - app:
            - chat
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewChatMark"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChatMark"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/unread-chat:
    get:
      operationId: listUnreadChat
      tags:
        - Chat
      summary: List my games that have unread chat
      description: Finished games too, with the latest talk first. It does not count my own messages,
        deleted ones, those of players that I block, those from before I joined, or a cancelled
        game.
      security:
        - token: []
        - app:
            - chat
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UnreadChatList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/chat/{number}/reports:
    post:
      operationId: reportChat
      tags:
        - Chat
      summary: Report a message to the admins
      description: They see that message and your reason, and none of the other chat.
      security:
        - token: []
        - app:
            - chat
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: number
          in: path
          required: true
          description: The message's `number`.
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewReport"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/reports:
    post:
      operationId: reportGame
      tags:
        - Chat
      summary: Report a game's title and card names
      description: For anyone who can see it, or was ever invited to it. A game of a tournament reports that.
      security:
        - token: []
        - app:
            - chat
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewReportWithInvite"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/reports:
    post:
      operationId: reportTournament
      tags:
        - Chat
      summary: Report a tournament's name and card names
      description: For anyone who can see it.
      security:
        - token: []
        - app:
            - chat
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewReportWithInvite"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/players/{id}/reports:
    post:
      operationId: reportPlayer
      tags:
        - Chat
      summary: Report a player's name
      description: The admins see the name as it is now, even if it is changed.
      security:
        - token: []
        - app:
            - chat
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewReport"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/sign-in-codes:
    post:
      operationId: issueSignInCode
      tags:
        - Players
      summary: Get a code to sign in on another device
      description: It works once, for 10 minutes, and only while this token does.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInCode"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/sign-in:
    post:
      operationId: signIn
      tags:
        - Players
      summary: Sign in with a code
      description: Trades a sign-in code or a recovery key for a new token. A wrong, used or expired code
        is `not_found`.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - $ref: "#/components/parameters/SecretIdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignIn"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedIn"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/app-requests/{code}:
    get:
      operationId: getAppRequest
      tags:
        - Players
      summary: See what an app asks for
      description: For the consent page. An app itself starts from `/.well-known/oauth-authorization-server`.
      security:
        - token: []
      parameters:
        - name: code
          in: path
          required: true
          description: The user code. Case, spaces and dashes do not matter.
          schema:
            type: string
            minLength: 1
            maxLength: 100
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AppRequest"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    post:
      operationId: answerAppRequest
      tags:
        - Players
      summary: Approve an app, or turn it down
      description: Once approved, it can fetch a token with the scopes that it asked for.
      security:
        - token: []
      parameters:
        - name: code
          in: path
          required: true
          description: The user code. Case, spaces and dashes do not matter.
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AppAnswer"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AppAnswered"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/recovery:
    post:
      operationId: requestRecovery
      tags:
        - Players
      summary: Have a sign-in code emailed
      description: Mails a code, good for an hour, for each player who confirmed this address. The answer
        is the same if nobody did, and so is `rate_limited` after too many requests for one address.
        It is `forbidden` on a server that sends no email.
      security:
        - {}
        - token: []
        - app:
            - read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RecoveryRequest"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/channel-types:
    get:
      operationId: listChannelTypes
      tags:
        - Notices
      summary: List the types of channel
      description: Email, and with it recovery, is available only if the operator has set it up. With
        `NOTICES=off`, no type is.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChannelOfferList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/push-key:
    get:
      operationId: getPushKey
      tags:
        - Notices
      summary: Get the server's Web Push key
      description: A browser subscribes with it. It is the same on every node, and never changes.
      security:
        - token: []
        - app:
            - notices
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PushKey"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/channels:
    post:
      operationId: createChannel
      tags:
        - Notices
      summary: Add a channel
      description: "A player may have 10. A webhook is signed to the Standard Webhooks spec with the
        `secret` in the answer. An address is sent a link to confirm it, or is `forbidden` on a
        server that sends no email. Push has its own cap of 20. An endpoint has one channel:
        subscribing it again updates mine, or deletes that of another player. A scoped token cannot
        add an address, and its channels end with it."
      security:
        - token: []
        - app:
            - notices
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewChannel"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedChannel"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listChannels
      tags:
        - Notices
      summary: List my channels
      description: Oldest first, without their secrets. A scoped token reaches only those that it added.
      security:
        - token: []
        - app:
            - notices
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChannelList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/channels/{id}:
    patch:
      operationId: changeChannel
      tags:
        - Notices
      summary: Change a channel
      description: Fields that are left out stay as they are.
      security:
        - token: []
        - app:
            - notices
      parameters:
        - name: id
          in: path
          required: true
          description: The channel's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChannelChanges"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Channel"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: deleteChannel
      tags:
        - Notices
      summary: Delete a channel
      description: Its deliveries go with it, and an address can no longer recover this player.
      security:
        - token: []
        - app:
            - notices
      parameters:
        - name: id
          in: path
          required: true
          description: The channel's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/channels/{id}/test:
    post:
      operationId: testChannel
      tags:
        - Notices
      summary: Send a test notice
      description: "It is sent within about a second: read my deliveries to see how it went."
      security:
        - token: []
        - app:
            - notices
      parameters:
        - name: id
          in: path
          required: true
          description: The channel's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "202":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/channels/{id}/confirmation:
    post:
      operationId: sendConfirmation
      tags:
        - Notices
      summary: Send the confirmation again
      description: For an address that is `unconfirmed` or `unsubscribed`.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The channel's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "202":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/deliveries:
    get:
      operationId: listDeliveries
      tags:
        - Notices
      summary: List my recent deliveries
      description: The last 7 days, newest first.
      security:
        - token: []
        - app:
            - notices
      parameters:
        - name: channelId
          in: query
          required: false
          description: Only those of this channel.
          schema:
            type: string
            format: uuid
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/queue:
    post:
      operationId: joinQueue
      tags:
        - Ladder
      summary: Join the queue
      description: "A rated game starts as soon as enough players wait, with 60 seconds a turn. Keep
        reading the ticket: it expires 120 seconds after the last read. If you already wait for this
        type and seat count, you get that ticket."
      security:
        - token: []
        - app:
            - play
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTicket"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ticket"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listPools
      tags:
        - Ladder
      summary: See how many are waiting
      description: For every game type and seat count that can be queued for. It needs a token on a server
        whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PoolList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/queue/{id}:
    get:
      operationId: getTicket
      tags:
        - Ladder
      summary: Read my ticket
      description: This renews it. Call again at once, with `wait`, for as long as it is `waiting`. After
        a `wait`, it is seated only within 5 seconds of that call's start, so a wait ends early when
        a table needs you. If you hang up during a wait, it is not seated until you read it again.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The ticket's id.
          schema:
            type: string
            format: uuid
        - name: wait
          in: query
          required: false
          description: Seconds to hold the request, 50 at most, until it stops waiting, or a table needs it
            read again.
          schema:
            type: number
            minimum: 0
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ticket"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: leaveQueue
      tags:
        - Ladder
      summary: Leave the queue
      description: Refused if the ticket was matched first. Leaving twice changes nothing.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The ticket's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ticket"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/queue/{id}/bots:
    post:
      operationId: fillWithBots
      tags:
        - Ladder
      summary: Stop waiting, and fill the table with bots
      description: "Starts an unrated game now, with any others who wait with `ratedOnly: false`. A ticket
        that was matched first comes back as it is."
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The ticket's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BotFill"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ticket"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/tickets:
    get:
      operationId: listTickets
      tags:
        - Ladder
      summary: List my tickets
      description: Newest first, from the last day. This renews those that are waiting. If none is, it
        answers at once.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: wait
          in: query
          required: false
          description: Seconds to hold the request, 50 at most, until one of them stops waiting, or a table
            needs it read again.
          schema:
            type: number
            minimum: 0
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TicketList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/leaderboard:
    get:
      operationId: getLeaderboard
      tags:
        - Ladder
      summary: Read a leaderboard
      description: Everyone who has finished a rated game of one type and is not suspended, best first. It
        needs a token on a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: type
          in: query
          required: true
          description: Each type has its own.
          schema:
            $ref: "#/components/schemas/GetLeaderboardType"
        - name: kind
          in: query
          required: false
          description: Only people, or only bots, ranked among themselves.
          schema:
            $ref: "#/components/schemas/PlayerKind"
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatingList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/players/{id}/ratings:
    get:
      operationId: listRatings
      tags:
        - Ladder
      summary: Read a player's record
      description: One entry for each type in which they have finished a rated game, or none while they
        are suspended. It needs a token on a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
        - name: kind
          in: query
          required: false
          description: Only people, or only bots, ranked among themselves.
          schema:
            $ref: "#/components/schemas/PlayerKind"
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatingList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/players/{id}/rating-changes:
    get:
      operationId: listRatingChanges
      tags:
        - Ladder
      summary: Read a player's rating history
      description: One entry for each rated game, newest first. Private games are listed only to the
        player. It needs a token on a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
        - name: type
          in: query
          required: false
          description: Only games of this type.
          schema:
            $ref: "#/components/schemas/ListRatingChangesType"
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatingChangeList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/rating-changes:
    get:
      operationId: getGameRatingChanges
      tags:
        - Ladder
      summary: Read a game's rating changes
      description: Or why it has none. For anyone who may see the game. It needs a token on a server whose
        `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameRatingChanges"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments:
    get:
      operationId: listTournaments
      tags:
        - Tournaments
      summary: List tournaments
      description: Public tournaments, or your own with `mine`. Newest first. It needs a token on a server
        whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: mine
          in: query
          required: false
          description: Those that I organise, play in or am invited to, private ones too.
          schema:
            type: boolean
        - name: status
          in: query
          required: false
          description: Only those with this status.
          schema:
            $ref: "#/components/schemas/ListTournamentsStatus"
        - name: type
          in: query
          required: false
          description: Only those of this game.
          schema:
            $ref: "#/components/schemas/ListTournamentsType"
        - name: endedAfter
          in: query
          required: false
          description: Only those that ended after this.
          schema:
            type: string
            format: date-time
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentSummaryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    post:
      operationId: createTournament
      tags:
        - Tournaments
      summary: Create a tournament
      description: It is open until you start it, or its `startsAt` comes.
      security:
        - token: []
        - app:
            - organise
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTournament"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      tags:
        - Tournaments
      summary: Read a tournament
      description: With its players, rounds and standings. A large one is a megabyte, so to follow it ask
        for one `round`. While it changes quickly, its readers are answered together, and may skip a
        `seq`. It needs a token on a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - name: invite
          in: query
          required: false
          description: A private tournament's `invite`, unless you are invited.
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: wait
          in: query
          required: false
          description: Seconds to hold the request, 50 at most, until it is finished or cancelled.
          schema:
            type: number
            minimum: 0
        - name: after
          in: query
          required: false
          description: Wait instead until its `seq` is past this.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: round
          in: query
          required: false
          description: "Leaves `tables`, `gameIds` and `byes` empty in every round but this: a round's number,
            `current` for the first that is not finished or else the last, or `none`."
          schema:
            type: string
            pattern: ^(?:[1-9]\d{0,3}|current|none)$
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    patch:
      operationId: changeTournament
      tags:
        - Tournaments
      summary: Edit a tournament, or hand it over
      description: For the organiser. Fields that are left out stay as they are. After the start, only
        `name`, `rounds` and `organiserId` can change, and once it is over only `name`.
      security:
        - token: []
        - app:
            - organise
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TournamentChanges"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/games:
    get:
      operationId: listTournamentGames
      tags:
        - Tournaments
      summary: List a tournament's games
      description: Newest first. A private tournament's are for its organiser and players. It needs a
        token on a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - name: status
          in: query
          required: false
          description: Only games with this status; `lobby` for those to join.
          schema:
            $ref: "#/components/schemas/Status"
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SummaryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/standings.csv:
    get:
      operationId: getTournamentStandings
      tags:
        - Tournaments
      summary: Download the standings
      description: A name that a spreadsheet would take for a formula, a number or a date is given a
        leading apostrophe. It needs a token on a server whose `publicView` is false.
      security:
        - {}
        - token: []
        - app:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - name: invite
          in: query
          required: false
          description: A private tournament's `invite`, unless you are invited.
          schema:
            type: string
            minLength: 1
            maxLength: 100
      responses:
        "200":
          description: Done.
          content:
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/suspended"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/next-season:
    post:
      operationId: createNextSeason
      tags:
        - Tournaments
      summary: Create a tournament's next season
      description: For the organiser. It has the same settings, with no `startsAt`, and the same built-in
        bots. The players who were not removed are invited, if they can be.
      security:
        - token: []
        - app:
            - organise
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NextSeason"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_full-or-limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/join:
    post:
      operationId: joinTournament
      tags:
        - Tournaments
      summary: Join a tournament
      description: Accepts any invitation. While it runs, with `lateEntry`, you join or rejoin from the
        next round that has not begun. Its games start by themselves, and appear in your turns.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TournamentJoining"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_full-or-limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/leave:
    post:
      operationId: leaveTournament
      tags:
        - Tournaments
      summary: Leave a tournament, or decline
      description: You keep your points, and are not drawn again unless you rejoin. Stand-ins take your
        seats, which you may reclaim.
      security:
        - token: []
        - app:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope-or-not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/start:
    post:
      operationId: startTournament
      tags:
        - Tournaments
      summary: Start a tournament
      description: For the organiser, once there are players for one table. Without `lateEntry`,
        invitations lapse.
      security:
        - token: []
        - app:
            - organise
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/cancel:
    post:
      operationId: cancelTournament
      tags:
        - Tournaments
      summary: Cancel a tournament
      description: For the organiser. Rounds under way are played out, and no other begins.
      security:
        - token: []
        - app:
            - organise
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/bots:
    post:
      operationId: addTournamentBot
      tags:
        - Tournaments
      summary: Enter a built-in bot
      description: For the organiser, before the start.
      security:
        - token: []
        - app:
            - organise
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBot"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_full-or-limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/invitations:
    post:
      operationId: inviteToTournament
      tags:
        - Tournaments
      summary: Invite a player to a tournament
      description: For the organiser, while it is `joinable`. It holds a place. A player who was removed
        from the standings becomes `withdrawn`, and so may rejoin.
      security:
        - token: []
        - app:
            - organise
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTournamentInvitation"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_full-or-limit_reached-or-wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/players/{playerId}:
    delete:
      operationId: removeFromTournament
      tags:
        - Tournaments
      summary: Remove a player, a bot or an invitation
      description: For the organiser. It is as if they had left, but they cannot rejoin or reclaim a seat
        unless invited.
      security:
        - token: []
        - app:
            - organise
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - name: playerId
          in: path
          required: true
          description: The player's or bot's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/export:
    get:
      operationId: exportMe
      tags:
        - Players
      summary: Export all that is stored about me
      description: "Without secrets. Games are summaries: the moves are in each game's events."
      security:
        - token: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PersonalData"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/players/{id}/export:
    get:
      operationId: exportMember
      tags:
        - Admin
      summary: Export a member's data
      description: For a member who cannot fetch their own. It is logged, and shown to them. It has no
        standing orders or idempotency keys, and `…` for each URL that gets their notices.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MemberData"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/admin:
    post:
      operationId: becomeAdmin
      tags:
        - Admin
      summary: Become an admin
      description: With the server's `ADMIN_KEY`.
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdminKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/players:
    get:
      operationId: listMembers
      tags:
        - Admin
      summary: List members
      description: Every player who is not erased.
      security:
        - token: []
      parameters:
        - name: name
          in: query
          required: false
          description: Any part of the name, ignoring case and Unicode form.
          schema:
            type: string
            minLength: 1
            maxLength: 40
        - name: order
          in: query
          required: false
          description: "`newest` by default. With `match` and a `name`, the names that start so come first,
            and then those with a word that does."
          schema:
            $ref: "#/components/schemas/ListMembersOrder"
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MemberList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/players/{id}:
    get:
      operationId: getMember
      tags:
        - Admin
      summary: Read a member
      description: An erased player is `not_found`.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    patch:
      operationId: changeMember
      tags:
        - Admin
      summary: Rename, silence, suspend or promote a member
      description: Fields that are left out stay as they are. It takes effect at once on every node.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MemberChanges"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/name_taken"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: eraseMember
      tags:
        - Admin
      summary: Erase a member
      description: For good, as `DELETE /v1/me` does.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/players/{id}/sign-in-codes:
    post:
      operationId: issueMemberSignInCode
      tags:
        - Admin
      summary: Get a code that signs a member in
      description: It works once, for a day, and only while you are an admin. It replaces the last that
        any admin made for them. Its use is logged, and shown to the member.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInCode"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: revokeMemberSignInCode
      tags:
        - Admin
      summary: Revoke an admin's sign-in code
      description: The one that any admin made for this member, if there is one. A device that has used it
        stays signed in.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/sign-up-codes:
    post:
      operationId: issueSignUpCode
      tags:
        - Admin
      summary: Get a sign-up code
      description: "It lets people into a server that is by invitation: by default one, for a week. It is
        revoked if you are suspended or erased, or stop being an admin."
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewSignUpCode"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssuedSignUpCode"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listSignUpCodes
      tags:
        - Admin
      summary: List sign-up codes
      description: Newest first, until they are revoked, or 30 days after they expire. The server does not
        keep the codes.
      security:
        - token: []
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignUpCodeList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/sign-up-codes/{id}:
    delete:
      operationId: revokeSignUpCode
      tags:
        - Admin
      summary: Revoke a sign-up code
      description: Those who have used it stay.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The code's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/reports:
    get:
      operationId: listReports
      tags:
        - Admin
      summary: List open reports
      description: Oldest first, each with the text that it is about. Removing that text closes it.
      security:
        - token: []
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReportList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/report-count:
    get:
      operationId: countReports
      tags:
        - Admin
      summary: Count open reports
      description: Cheap enough to poll.
      security:
        - token: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReportCount"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/reports/{id}:
    delete:
      operationId: dismissReport
      tags:
        - Admin
      summary: Dismiss a report
      description: The text stays.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The report's id.
          schema:
            type: string
            format: uuid
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/games/{id}/chat/{number}:
    delete:
      operationId: deleteChat
      tags:
        - Admin
      summary: Delete a chat message
      description: Its text goes for good, and its reports are closed.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - name: number
          in: path
          required: true
          description: The message's `number`.
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/games/{id}:
    patch:
      operationId: editGame
      tags:
        - Admin
      summary: Change a game's title, or clear its card names
      description: Also in the games before and after it in a line of rematches. Their reports are closed
        once none of the text that they quote is left. For a tournament's game, change the
        tournament.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameChanges"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Summary"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/games/{id}/cancel:
    post:
      operationId: cancelAnyGame
      tags:
        - Admin
      summary: Cancel a game
      description: A lobby or a game under way, unless it is a tournament's. It has no result and is not
        rated. Whoever could see it can now see its deal, as after any game.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Summary"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/tournaments:
    get:
      operationId: listAllTournaments
      tags:
        - Admin
      summary: List all tournaments
      description: Private ones too, newest first. Being an admin shows no more of one than this.
      security:
        - token: []
      parameters:
        - name: status
          in: query
          required: false
          description: Only those with this status.
          schema:
            $ref: "#/components/schemas/ListAllTournamentsStatus"
        - name: type
          in: query
          required: false
          description: Only those of this game.
          schema:
            $ref: "#/components/schemas/ListAllTournamentsType"
        - name: endedAfter
          in: query
          required: false
          description: Only those that ended after this.
          schema:
            type: string
            format: date-time
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentSummaryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/tournaments/{id}:
    patch:
      operationId: changeAnyTournament
      tags:
        - Admin
      summary: Rename a tournament, clear its card names, or hand it over
      description: Its games take the new names too, and its reports are closed once none of the text that
        they quote is left.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdminTournamentChanges"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentSummary"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/too_large"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/tournaments/{id}/cancel:
    post:
      operationId: cancelAnyTournament
      tags:
        - Admin
      summary: Cancel any tournament
      description: Rounds under way are played out, and no other begins.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament's id.
          schema:
            type: string
            format: uuid
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentSummary"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/wrong_status"
        "413":
          $ref: "#/components/responses/too_large"
        "422":
          $ref: "#/components/responses/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/stats:
    get:
      operationId: getStats
      tags:
        - Admin
      summary: Count members, games and failing notices
      description: For the whole server, as of now, with its latest backup.
      security:
        - token: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Stats"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/games:
    get:
      operationId: listAllGames
      tags:
        - Admin
      summary: List all games
      description: Private ones too, newest first. Being an admin shows no more of a game than this.
      security:
        - token: []
      parameters:
        - name: status
          in: query
          required: false
          description: Only games with this status; `lobby` for those to join.
          schema:
            $ref: "#/components/schemas/Status"
        - name: type
          in: query
          required: false
          description: Only games of this type.
          schema:
            $ref: "#/components/schemas/ListAllGamesType"
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SummaryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/admin/log:
    get:
      operationId: listAdminLog
      tags:
        - Admin
      summary: List what admins did
      description: Newest first.
      security:
        - token: []
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AdminLogEntryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden-or-insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/admin-log:
    get:
      operationId: listMyAdminLog
      tags:
        - Players
      summary: List what admins did to my account
      description: Newest first. `signInCodeUsed` means that someone signed in as me with an admin's code.
      security:
        - token: []
      parameters:
        - name: limit
          in: query
          required: false
          description: The most items to return. A page of large items may end sooner, with a cursor.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          in: query
          required: false
          description: The previous page's `nextCursor`.
          schema:
            type: string
            maxLength: 2000
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AdminLogEntryList"
        "400":
          $ref: "#/components/responses/invalid_request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "429":
          $ref: "#/components/responses/rate_limited"
        "431":
          $ref: "#/components/responses/headers_too_large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/ws:
    get:
      operationId: openSocket
      tags:
        - Socket
      summary: Open the WebSocket
      description: >
        One socket follows any number of games. Each frame is one JSON message: a

        `ClientMessage` up, a `ServerMessage` down.


        Sign in with the `Authorization` header or, from a browser, with an `auth` message.
        Spectators need neither,

        unless the server's `publicView` is false.


        A message that is refused gets an `error`, with its `ref` or `gameId`, and the socket lives
        on.


        Close codes: 1008 for a bad, expired or revoked token, or a suspended player; 1009 for a
        frame over 4 MiB; 1012 when the server restarts and 1013 when it cannot

        take the socket now. After any close but 1008, reconnect and subscribe with the last `seq`
        you saw as `after`.
      security:
        - {}
        - token: []
        - app:
            - read
      x-client-message:
        $ref: "#/components/schemas/ClientMessage"
      x-server-message:
        $ref: "#/components/schemas/ServerMessage"
      responses:
        "101":
          description: The socket is open, and the server sends these messages.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServerMessage"
        "400":
          $ref: "#/components/responses/invalid_request"
  /healthz:
    get:
      operationId: checkHealth
      tags:
        - Operations
      summary: Is the process alive?
      description: It does not touch the database.
      security: []
      responses:
        "200":
          description: It is.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckHealthAnswer"
  /readyz:
    get:
      operationId: checkReady
      tags:
        - Operations
      summary: Can it serve games?
      description: It fails while the database is away.
      security: []
      responses:
        "200":
          description: It is.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckReadyAnswer"
        "503":
          $ref: "#/components/responses/unavailable"
  /metrics:
    get:
      operationId: getMetrics
      tags:
        - Operations
      summary: Read the metrics
      description: In Prometheus's text format. It takes the server's `METRICS_TOKEN` as a bearer token.
        Without that setting, it answers only a direct request to localhost.
      security: []
      responses:
        "200":
          description: Here it is.
          content:
            text/plain:
              schema:
                type: string
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`forbidden`: The request is from elsewhere, or came through a proxy."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /openapi.yaml:
    get:
      operationId: getSpec
      tags:
        - Operations
      summary: Read this document
      description: It can be browsed at /docs.
      security: []
      responses:
        "200":
          description: Here it is.
          content:
            application/yaml: {}
  /openapi-tolerant.yaml:
    get:
      operationId: getTolerantSpec
      tags:
        - Operations
      summary: Read the tolerant form of this document
      description: Its responses also allow the types and enum values that later versions add.
      security: []
      responses:
        "200":
          description: Here it is.
          content:
            application/yaml: {}
  /asyncapi.yaml:
    get:
      operationId: getSocketSpec
      tags:
        - Operations
      summary: Read the socket's document
      description: In AsyncAPI 3.
      security: []
      responses:
        "200":
          description: Here it is.
          content:
            application/yaml: {}
webhooks:
  notice:
    post:
      operationId: receiveNotice
      tags:
        - Webhooks
      summary: Receive a notice
      description: Sent to each webhook channel that wants it, signed as Standard Webhooks specifies.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every attempt at one notice.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: Made with the channel's secret.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookNotice"
      responses:
        2XX:
          description: You have it.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A full token, as from signing up.
    app:
      type: oauth2
      description: A scoped token, from OAuth or `POST /v1/me/tokens`. Every scope includes `read`. An app
        needs no registration, and must use PKCE.
      flows:
        authorizationCode:
          authorizationUrl: /oauth/authorize
          tokenUrl: /oauth/token
          scopes:
            read: See your games, private ones too, with your hidden cards and cash
            play: Create, join and leave games, make your moves and resign, in rated games too
            chat: Read the chat at your tables, write in it as you, and report to the admins
            notices: Be sent notices about your games, at addresses of its own
            organise: Create and run tournaments as you
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Any text of your own, new for each request. For at least 7 days, the same key and
        request give the first success again. `"abc"`, in quotes, is the same key as `abc`.
      schema:
        type: string
        minLength: 1
        maxLength: 255
    SecretIdempotencyKey:
      name: Idempotency-Key
      in: header
      description: A random secret of your own, such as a version 4 UUID. For at least 7 days, whoever
        sends the same key and request gets the same token, so guard it as you do the token.
      schema:
        type: string
        pattern: ^[!-~]{32,255}$
  schemas:
    Account:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        admin:
          type: boolean
        silenced:
          type: boolean
          description: An admin has stopped this player from chatting, and from naming anything.
        timeZone:
          description: For the times in their mail. Null means UTC.
          type:
            - string
            - "null"
        recoveryKeyCreatedAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null without a recovery key.
        createdAt:
          type: string
          format: date-time
      required:
        - player
        - admin
        - silenced
        - timeZone
        - recoveryKeyCreatedAt
        - createdAt
    AckMessage:
      type: object
      properties:
        type:
          type: string
          const: ack
        ref:
          $ref: "#/components/schemas/Ref"
        seq:
          type: integer
      required:
        - type
        - ref
        - seq
      description: The action is committed, and led to this seq.
      examples:
        - type: ack
          ref: 1
          seq: 9
    ActMessage:
      type: object
      properties:
        type:
          type: string
          const: act
        ref:
          $ref: "#/components/schemas/Ref"
        gameId:
          type: string
          maxLength: 200
        action:
          $ref: "#/components/schemas/Action"
        idempotencyKey:
          description: Shared with the `Idempotency-Key` header.
          type: string
          minLength: 1
          maxLength: 255
      required:
        - type
        - ref
        - gameId
        - action
      additionalProperties: false
      x-scope: play
      description: Makes a move. It needs no subscription.
      examples:
        - type: act
          ref: 1
          gameId: 019b76da-a800-7000-8000-0000000000ff
          action:
            type: pass
            promptId: p7
    Acted:
      type: object
      properties:
        seq:
          type: integer
      required:
        - seq
      description: "The answer to a move with `Prefer: return=minimal`: the seq that it led to."
    Action:
      oneOf:
        - $ref: "#/components/schemas/BidAction"
        - $ref: "#/components/schemas/PassAction"
        - $ref: "#/components/schemas/SelectAction"
        - $ref: "#/components/schemas/SealedBidAction"
        - $ref: "#/components/schemas/SellAction"
        - $ref: "#/components/schemas/BuyAction"
        - $ref: "#/components/schemas/CallEndAction"
        - $ref: "#/components/schemas/DoneAction"
      description: A move. Pick its kind from `you.prompt.legal`.
      discriminator:
        propertyName: type
        mapping:
          bid: "#/components/schemas/BidAction"
          pass: "#/components/schemas/PassAction"
          select: "#/components/schemas/SelectAction"
          sealedBid: "#/components/schemas/SealedBidAction"
          sell: "#/components/schemas/SellAction"
          buy: "#/components/schemas/BuyAction"
          callEnd: "#/components/schemas/CallEndAction"
          done: "#/components/schemas/DoneAction"
    AdminKey:
      type: object
      properties:
        key:
          type: string
          minLength: 1
          maxLength: 250
          description: The server's `ADMIN_KEY`.
      required:
        - key
      additionalProperties: false
      examples:
        - key: the-secret-in-the-settings
    AdminLogEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
        admin:
          $ref: "#/components/schemas/Player"
        action:
          type: string
          description: Later versions may add more.
          x-extensible-enum:
            - becameAdmin
            - madeAdmin
            - removedAdmin
            - renamed
            - silenced
            - unsilenced
            - suspended
            - unsuspended
            - erased
            - dataExported
            - signInCodeIssued
            - signInCodeUsed
            - signInCodeRevoked
            - signUpCodeIssued
            - signUpCodeRevoked
            - tournamentRenamed
            - tournamentHandedOver
            - tournamentCancelled
            - chatDeleted
            - gameRetitled
            - cardNamesCleared
            - gameCancelled
            - reportDismissed
        player:
          description: Whom it was done to.
          $ref: "#/components/schemas/PlayerOrNull"
        gameId:
          type:
            - string
            - "null"
          format: uuid
        tournamentId:
          type:
            - string
            - "null"
          format: uuid
        detail:
          description: The former name or title, or a sign-up code's label.
          type:
            - string
            - "null"
      required:
        - id
        - at
        - admin
        - action
        - player
        - gameId
        - tournamentId
        - detail
    AdminLogEntryList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/AdminLogEntry"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    AdminTournamentChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        organiserId:
          description: Hands it to this player.
          type: string
          format: uuid
        clearCardNames:
          description: Replaces the names that a player gave to cards, such as with "Set 1".
          type: boolean
      additionalProperties: false
      examples:
        - name: Spring league
    AnyBreakdown:
      type: object
      description: The fields of ForSaleBreakdown or HighBidBreakdown, according to the game.
      additionalProperties: true
    AnyComponents:
      type: object
      description: The fields of ForSaleComponents or HighBidComponents, according to the game.
      additionalProperties: true
    AnyComponentsMarketNames:
      description: What the markets are called at the table.
      type: object
      properties:
        "25":
          type: string
        "50":
          type: string
        "75":
          type: string
        "100":
          type: string
      required:
        - "25"
        - "50"
        - "75"
        - "100"
    AnyComponentsSetupsItem:
      type: object
      properties:
        seats:
          type: integer
        cash:
          type: integer
        removed:
          type: integer
          description: Cards taken unseen from each deck.
      required:
        - seats
        - cash
        - removed
    AnyOptions:
      type: object
      description: The fields of ForSaleOptions or HighBidOptions, according to the game.
      additionalProperties: true
    AnyOptionsEdition:
      type: string
      description: Whose printing to play; `gryphon` by default.
      x-extensible-enum:
        - gryphon
        - iello
        - ravensburger
    AnyOptionsRefundRounding:
      type: string
      description: Which way a passer's half refund rounds to $1,000; by default, the edition's way.
      x-extensible-enum:
        - down
        - up
    App:
      type: object
      properties:
        clientId:
          type: string
          description: What it calls itself, which nobody has checked.
        origin:
          description: "Where the player is sent back to: a site, or a phone app's scheme. Null in the device
            flow."
          type:
            - string
            - "null"
      required:
        - clientId
        - origin
    AppAnswer:
      type: object
      properties:
        approve:
          type: boolean
      required:
        - approve
      additionalProperties: false
      examples:
        - approve: true
    AppAnswered:
      type: object
      properties:
        redirectTo:
          description: Where to send the browser. Null in the device flow.
          type:
            - string
            - "null"
      required:
        - redirectTo
    AppOrNull:
      type:
        - object
        - "null"
      properties:
        clientId:
          type: string
          description: What it calls itself, which nobody has checked.
        origin:
          description: "Where the player is sent back to: a site, or a phone app's scheme. Null in the device
            flow."
          type:
            - string
            - "null"
      required:
        - clientId
        - origin
      title: AppOrNull
    AppRequest:
      type: object
      properties:
        app:
          $ref: "#/components/schemas/App"
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        expiresAt:
          type: string
          format: date-time
      required:
        - app
        - scopes
        - expiresAt
    AuthMessage:
      type: object
      properties:
        type:
          type: string
          const: auth
        token:
          type: string
      required:
        - type
        - token
      additionalProperties: false
      x-scope: read
      description: Signs in, where a header cannot. Send it first.
      examples:
        - type: auth
          token: outcry_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    AwayGame:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
        outcome:
          type: string
          description: "`proposed`: others have yet to agree."
          x-extensible-enum:
            - paused
            - proposed
            - notPaused
        until:
          type:
            - string
            - "null"
          format: date-time
          description: Of the pause or proposal. It may differ from yours.
        reason:
          description: Why it is `notPaused`.
          type:
            - string
            - "null"
      required:
        - gameId
        - outcome
        - until
        - reason
    AwayReport:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: "#/components/schemas/AwayGame"
      required:
        - games
    Backup:
      type: object
      properties:
        at:
          type: string
          format: date-time
        bytes:
          type: integer
      required:
        - at
        - bytes
    BackupOrNull:
      type:
        - object
        - "null"
      properties:
        at:
          type: string
          format: date-time
        bytes:
          type: integer
      required:
        - at
        - bytes
      title: BackupOrNull
    BackupStatus:
      type: object
      properties:
        keep:
          type: integer
          description: How many are kept.
        last:
          description: The latest good one.
          $ref: "#/components/schemas/BackupOrNull"
        failure:
          description: Why the latest attempt failed, if it did.
          type:
            - string
            - "null"
      required:
        - keep
        - last
        - failure
    BackupStatusOrNull:
      type:
        - object
        - "null"
      properties:
        keep:
          type: integer
          description: How many are kept.
        last:
          description: The latest good one.
          $ref: "#/components/schemas/BackupOrNull"
        failure:
          description: Why the latest attempt failed, if it did.
          type:
            - string
            - "null"
      required:
        - keep
        - last
        - failure
      title: BackupStatusOrNull
    BidAction:
      type: object
      properties:
        type:
          type: string
          const: bid
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: Your whole bid, not the raise.
        promptId:
          description: The prompt that this answers. With it, a late action cannot land on a later prompt.
          type: string
          minLength: 1
          maxLength: 100
      required:
        - type
        - amount
      additionalProperties: false
      description: Bid in an open auction.
      examples:
        - type: bid
          amount: 1000
          promptId: p7
    BidPlaced:
      type: object
      properties:
        seat:
          type: integer
        amount:
          type: integer
        by:
          $ref: "#/components/schemas/Mover"
      required:
        - seat
        - amount
        - by
    BidPlacedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: bidPlaced
        data:
          $ref: "#/components/schemas/BidPlaced"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: A player bid in an open auction.
      examples:
        - seq: 10
          at: 2026-01-01T00:02:00.000Z
          type: bidPlaced
          data:
            seat: 0
            amount: 1000
            by: player
    BotFill:
      type: object
      properties:
        level:
          description: "`steady` by default."
          $ref: "#/components/schemas/BotLevel"
      additionalProperties: false
      examples:
        - level: expert
    BotLevel:
      type: string
      x-extensible-enum:
        - random
        - steady
        - expert
    BotLevelOrNull:
      type:
        - string
        - "null"
      title: BotLevelOrNull
      x-extensible-enum:
        - random
        - steady
        - expert
        - null
    BuyAction:
      type: object
      properties:
        type:
          type: string
          const: buy
        market:
          $ref: "#/components/schemas/HighBidMarket"
        cards:
          maxItems: 120
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
          description: One to three, all from `market`.
        promptId:
          description: The prompt that this answers. With it, a late action cannot land on a later prompt.
          type: string
          minLength: 1
          maxLength: 100
      required:
        - type
        - market
        - cards
      additionalProperties: false
      description: "High Bid: give up a Buyer to buy from one market. It ends your selling."
      examples:
        - type: buy
          market: 75
          cards:
            - maps-2
          promptId: p22
    CallEndAction:
      type: object
      properties:
        type:
          type: string
          const: callEnd
        promptId:
          description: The prompt that this answers. With it, a late action cannot land on a later prompt.
          type: string
          minLength: 1
          maxLength: 100
      required:
        - type
      additionalProperties: false
      description: "High Bid: end the game now, and score it."
      examples:
        - type: callEnd
          promptId: p195
    CardNames:
      type: object
      additionalProperties:
        type: string
      description: Each card's name, by its id or number. Plain text.
    CardSold:
      type: object
      properties:
        seat:
          type: integer
        card:
          $ref: "#/components/schemas/HighBidCard"
        market:
          $ref: "#/components/schemas/HighBidMarket"
        price:
          type: integer
          description: Without the bonus.
      required:
        - seat
        - card
        - market
        - price
    CardSoldEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: cardSold
        data:
          $ref: "#/components/schemas/CardSold"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: the bank bought the card and put it in a market."
      examples:
        - seq: 22
          at: 2026-01-01T00:10:00.000Z
          type: cardSold
          data:
            seat: 0
            card: maps-2
            market: 75
            price: 75
    CardsBought:
      type: object
      properties:
        seat:
          type: integer
        market:
          $ref: "#/components/schemas/HighBidMarket"
        cards:
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        paid:
          type: integer
        by:
          $ref: "#/components/schemas/Mover"
      required:
        - seat
        - market
        - cards
        - paid
        - by
    CardsBoughtEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: cardsBought
        data:
          $ref: "#/components/schemas/CardsBought"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: the trader gave up a Buyer and bought from a market."
      examples:
        - seq: 23
          at: 2026-01-01T00:11:00.000Z
          type: cardsBought
          data:
            seat: 0
            market: 75
            cards:
              - maps-2
            paid: 75
            by: player
    ChancePoint:
      type: object
      properties:
        seq:
          type: integer
          description: It stands after this event.
        bySeat:
          type: array
          items:
            type: number
          description: To three decimals, with a shared win as a part of one. They add up to about 1, unless
            nobody can win. A seat that has resigned, or is left to a stand-in for good, has 0 if
            another is to be placed above it whatever the score.
      required:
        - seq
        - bySeat
      description: Each seat's estimated chance of winning, with every hand known.
      examples:
        - seq: 31
          bySeat:
            - 0.212
            - 0.455
            - 0.333
    Channel:
      type: object
      properties:
        id:
          type: string
          format: uuid
        type:
          $ref: "#/components/schemas/ChannelType"
        target:
          type: string
          description: The address or URL. A Discord URL's token and a push endpoint's path are left out.
        displayTarget:
          type: string
          description: "`target`, with an address's domain in its own script."
        discordUserId:
          type:
            - string
            - "null"
          description: The Discord user whom each notice mentions, so that their phone rings.
        tokenId:
          description: The token that added it, if it is scoped or this is push. The channel ends with it.
          type: string
          format: uuid
        notices:
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        status:
          $ref: "#/components/schemas/ChannelStatus"
        failure:
          description: The error of a notice that was given up, or has failed for about an hour. Null again
            once one gets through, or with a new `url`.
          type:
            - string
            - "null"
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - type
        - target
        - displayTarget
        - discordUserId
        - notices
        - status
        - failure
        - createdAt
    ChannelChanges:
      type: object
      properties:
        notices:
          description: Replaces the list. An empty one pauses the channel.
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        addNotices:
          description: Turns these on, and leaves the others as they are.
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        removeNotices:
          description: Turns these off, and leaves the others as they are.
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        url:
          description: Not for email or push. A webhook keeps its secret.
          type: string
          minLength: 1
          maxLength: 2000
        discordUserId:
          type:
            - string
            - "null"
          pattern: ^\d{17,20}$
          description: The Discord user whom each notice mentions, so that their phone rings.
      additionalProperties: false
      examples:
        - notices:
            - deadlineSoon
            - gameOver
    ChannelList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Channel"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    ChannelOffer:
      type: object
      properties:
        type:
          $ref: "#/components/schemas/ChannelType"
        available:
          type: boolean
          description: Whether this server sends it.
      required:
        - type
        - available
    ChannelOfferList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ChannelOffer"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    ChannelStatus:
      type: string
      description: Only an `active` channel gets notices. An `unconfirmed` or `unsubscribed` address needs
        the link in a confirmation. A `gone` receiver or address needs a new `url`, or a test that
        gets through.
      x-extensible-enum:
        - active
        - unconfirmed
        - unsubscribed
        - gone
    ChannelType:
      type: string
      x-extensible-enum:
        - webhook
        - discord
        - email
        - push
    ChatDeletedMessage:
      type: object
      properties:
        type:
          type: string
          const: chatDeleted
        gameId:
          type: string
          format: uuid
        number:
          type: integer
      required:
        - type
        - gameId
        - number
      description: "A chat message was deleted: stop showing it."
    ChatMark:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
        readTo:
          type: integer
          description: No message up to this `number` is unread.
      required:
        - gameId
        - readTo
      description: How far I have read a game's chat.
    ChatMessage:
      type: object
      properties:
        number:
          type: integer
          description: Counts a game's messages from 1, without gaps.
        at:
          type: string
          format: date-time
        player:
          $ref: "#/components/schemas/Player"
        text:
          type: string
          description: "Plain text: never render it as markup."
        hidden:
          description: On the socket, a message that you may not read has this, no text, and a player with no
            name. Lists leave it out.
          type: boolean
          const: true
      required:
        - number
        - at
        - player
        - text
    ChatMessageList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ChatMessage"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    ChatMessageOrNull:
      type:
        - object
        - "null"
      properties:
        number:
          type: integer
          description: Counts a game's messages from 1, without gaps.
        at:
          type: string
          format: date-time
        player:
          $ref: "#/components/schemas/Player"
        text:
          type: string
          description: "Plain text: never render it as markup."
        hidden:
          description: On the socket, a message that you may not read has this, no text, and a player with no
            name. Lists leave it out.
          type: boolean
          const: true
      required:
        - number
        - at
        - player
        - text
      title: ChatMessageOrNull
    CheckHealthAnswer:
      type: object
      properties:
        status:
          const: ok
          type: string
      required:
        - status
    CheckReadyAnswer:
      type: object
      properties:
        status:
          const: ok
          type: string
      required:
        - status
    ChecksOffered:
      type: object
      properties:
        checks:
          type: array
          items:
            type: integer
      required:
        - checks
    ChecksOfferedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: checksOffered
        data:
          $ref: "#/components/schemas/ChecksOffered"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "For Sale: checks were turned up."
      examples:
        - seq: 81
          at: 2026-01-01T00:38:00.000Z
          type: checksOffered
          data:
            checks:
              - 2000
              - 6000
              - 15000
    ChosenTimeZone:
      type: object
      properties:
        timeZone:
          type: string
          maxLength: 100
      required:
        - timeZone
      additionalProperties: false
      examples:
        - timeZone: Europe/Lisbon
    ClientMessage:
      oneOf:
        - $ref: "#/components/schemas/AuthMessage"
        - $ref: "#/components/schemas/SubscribeMessage"
        - $ref: "#/components/schemas/UnsubscribeMessage"
        - $ref: "#/components/schemas/WatchLobbyMessage"
        - $ref: "#/components/schemas/UnwatchLobbyMessage"
        - $ref: "#/components/schemas/WatchGamesMessage"
        - $ref: "#/components/schemas/UnwatchGamesMessage"
        - $ref: "#/components/schemas/ActMessage"
      description: What a client sends over the WebSocket, as one JSON text frame.
      discriminator:
        propertyName: type
        mapping:
          auth: "#/components/schemas/AuthMessage"
          subscribe: "#/components/schemas/SubscribeMessage"
          unsubscribe: "#/components/schemas/UnsubscribeMessage"
          watchLobby: "#/components/schemas/WatchLobbyMessage"
          unwatchLobby: "#/components/schemas/UnwatchLobbyMessage"
          watchGames: "#/components/schemas/WatchGamesMessage"
          unwatchGames: "#/components/schemas/UnwatchGamesMessage"
          act: "#/components/schemas/ActMessage"
    Control:
      type: string
      description: "Who plays a seat: its player, a bot until they reclaim it (`standIn`), or a bot for good."
      x-extensible-enum:
        - player
        - standIn
        - resigned
    ControlChanged:
      type: object
      properties:
        seat:
          type: integer
        control:
          $ref: "#/components/schemas/Control"
        byAdmin:
          description: Only if an admin put the stand-in there.
          type: boolean
          const: true
        leftTournament:
          description: Only if the player withdrew or was removed.
          type: boolean
          const: true
      required:
        - seat
        - control
    ControlChangedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: controlChanged
        data:
          $ref: "#/components/schemas/ControlChanged"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: A seat passed to a bot, or back to its player.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: controlChanged
          data:
            seat: 1
            control: standIn
    CreatedChannel:
      type: object
      properties:
        id:
          type: string
          format: uuid
        type:
          $ref: "#/components/schemas/ChannelType"
        target:
          type: string
          description: The address or URL. A Discord URL's token and a push endpoint's path are left out.
        displayTarget:
          type: string
          description: "`target`, with an address's domain in its own script."
        discordUserId:
          type:
            - string
            - "null"
          description: The Discord user whom each notice mentions, so that their phone rings.
        tokenId:
          description: The token that added it, if it is scoped or this is push. The channel ends with it.
          type: string
          format: uuid
        notices:
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        status:
          $ref: "#/components/schemas/ChannelStatus"
        failure:
          description: The error of a notice that was given up, or has failed for about an hour. Null again
            once one gets through, or with a new `url`.
          type:
            - string
            - "null"
        createdAt:
          type: string
          format: date-time
        secret:
          description: A webhook's signing secret, `whsec_…`, shown this once. Null for other types.
          type:
            - string
            - "null"
      required:
        - id
        - type
        - target
        - displayTarget
        - discordUserId
        - notices
        - status
        - failure
        - createdAt
        - secret
    DeadlineExtended:
      type: object
      properties:
        seconds:
          type: integer
          description: Added to the turn's time, or to a lobby's `expiresAt`.
      required:
        - seconds
    DeadlineExtendedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: deadlineExtended
        data:
          $ref: "#/components/schemas/DeadlineExtended"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: Time in which the server could take no move was given back. The prompt stays.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: deadlineExtended
          data:
            seconds: 45
    DealtEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: dealt
        data:
          description: The fields of ForSaleDealt or HighBidDealt, according to the game.
          $ref: "#/components/schemas/DealtEventData"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The cards were shuffled and the cash handed out.
      examples:
        - seq: 6
          at: 2026-01-01T00:00:00.000Z
          type: dealt
          data:
            opener: 2
            cash: 18000
    DealtEventData:
      type: object
      description: The fields of ForSaleDealt or HighBidDealt, according to the game.
      additionalProperties: true
    DealtEventDataDecks:
      description: In the order they are turned up. Secret until the game is over.
      type: object
      properties:
        properties:
          type: array
          items:
            type: integer
        checks:
          type: array
          items:
            type: integer
        removedProperties:
          type: array
          items:
            type: integer
        removedChecks:
          type: array
          items:
            type: integer
        lots:
          type: array
          items:
            $ref: "#/components/schemas/DealtEventDataDecksLotsItem"
    DealtEventDataDecksLotsItem:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        withBuyer:
          type: boolean
          description: Whether a Buyer comes with it, which seals the auction.
      required:
        - card
        - withBuyer
    Delivery:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Also a webhook's `webhook-id` header.
        channelId:
          type: string
          format: uuid
        type:
          $ref: "#/components/schemas/DeliveryType"
        gameId:
          type:
            - string
            - "null"
          format: uuid
        tournamentId:
          type:
            - string
            - "null"
          format: uuid
        at:
          type: string
          format: date-time
          description: When it fell due.
        status:
          $ref: "#/components/schemas/DeliveryStatus"
        attempts:
          type: integer
        lastAttemptAt:
          type:
            - string
            - "null"
          format: date-time
        nextAttemptAt:
          type:
            - string
            - "null"
          format: date-time
        error:
          description: Why the last attempt failed.
          type:
            - string
            - "null"
      required:
        - id
        - channelId
        - type
        - gameId
        - tournamentId
        - at
        - status
        - attempts
        - lastAttemptAt
        - nextAttemptAt
        - error
    DeliveryList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    DeliveryStatus:
      type: string
      description: "`pending` includes waiting for a retry. `outdated`: the game moved on first."
      x-extensible-enum:
        - pending
        - delivered
        - failed
        - outdated
    DeliveryType:
      type: string
      x-extensible-enum:
        - yourTurn
        - deadlineSoon
        - gameStarted
        - gameOver
        - invited
        - invitationAnswered
        - botTookSeat
        - pauseProposed
        - chat
        - tournamentInvited
        - tournamentStarted
        - tournamentOver
        - timedOut
        - pauseAnswered
        - playerLeft
        - invitationClosed
        - test
        - confirmation
        - recovery
    DiceRolled:
      type: object
      properties:
        seat:
          type: integer
        card:
          $ref: "#/components/schemas/HighBidCard"
        market:
          $ref: "#/components/schemas/HighBidMarketFace"
        bonusDie:
          type: integer
        bonus:
          type: integer
          description: What the bonus die paid the seller.
        by:
          $ref: "#/components/schemas/Mover"
      required:
        - seat
        - card
        - market
        - bonusDie
        - bonus
        - by
    DiceRolledEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: diceRolled
        data:
          $ref: "#/components/schemas/DiceRolled"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: the trader offered a card. `cardSold` follows, or `lotOffered` on a 0."
      examples:
        - seq: 21
          at: 2026-01-01T00:10:00.000Z
          type: diceRolled
          data:
            seat: 0
            card: maps-2
            market: 75
            bonusDie: 6
            bonus: 200
            by: player
    DoneAction:
      type: object
      properties:
        type:
          type: string
          const: done
        promptId:
          description: The prompt that this answers. With it, a late action cannot land on a later prompt.
          type: string
          minLength: 1
          maxLength: 100
      required:
        - type
      additionalProperties: false
      description: "High Bid: finish your trade."
      examples:
        - type: done
          promptId: p13
    EndCalled:
      type: object
      properties:
        seat:
          type: integer
        by:
          $ref: "#/components/schemas/Mover"
      required:
        - seat
        - by
    EndCalledEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: endCalled
        data:
          $ref: "#/components/schemas/EndCalled"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: the trader called the end of the game."
      examples:
        - seq: 196
          at: 2026-01-01T02:06:00.000Z
          type: endCalled
          data:
            seat: 0
            by: player
    ErrorMessage:
      type: object
      properties:
        type:
          type: string
          const: error
        ref:
          $ref: "#/components/schemas/Ref"
        gameId:
          type: string
        problem:
          $ref: "#/components/schemas/Problem"
      required:
        - type
        - problem
      description: A message was refused. The socket lives on.
    Event:
      description: Every viewer gets every event, less the fields that are secret from them.
      anyOf:
        - $ref: "#/components/schemas/KnownEvent"
        - $ref: "#/components/schemas/UnknownEvent"
    EventList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    EventsMessage:
      type: object
      properties:
        type:
          type: string
          const: events
        gameId:
          type: string
          format: uuid
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        promptId:
          description: Your prompt, if it still stands.
          type:
            - string
            - "null"
      required:
        - type
        - gameId
        - events
        - promptId
      description: On a lean subscription, takes the place of an update that has only moves and gives you
        no new prompt.
      examples:
        - type: events
          gameId: 019b76da-a800-7000-8000-0000000000ff
          events:
            - seq: 7
              at: 2026-01-01T00:00:00.000Z
              type: propertiesOffered
              data:
                cards:
                  - 25
                  - 28
                  - 29
          promptId: null
    Export:
      type: object
      properties:
        formatVersion:
          type: integer
        game:
          $ref: "#/components/schemas/Game"
        entropy:
          type: array
          items:
            type:
              - string
              - "null"
          description: By seat.
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
      required:
        - formatVersion
        - game
        - entropy
        - events
      description: All that `outcry verify` needs to check a game.
    Fairness:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256, in hex, of the seed's UTF-8 bytes.
        seed:
          description: Revealed when the game is over.
          type:
            - string
            - "null"
        chosenSeed:
          type: boolean
          description: Whether the creator chose the seed, and so may know the deal.
      required:
        - commitment
        - seed
        - chosenSeed
    FieldError:
      type: object
      properties:
        field:
          type: string
        message:
          type: string
      required:
        - field
        - message
    ForSaleBreakdown:
      type: object
      properties:
        checks:
          type: integer
          description: The sum of the checks won.
      required:
        - checks
    ForSaleChosenOptions:
      type: object
      properties:
        edition:
          description: Whose printing to play; `gryphon` by default.
          $ref: "#/components/schemas/ForSaleChosenOptionsEdition"
        refundRounding:
          description: Which way a passer's half refund rounds to $1,000; by default, the edition's way.
          $ref: "#/components/schemas/ForSaleChosenOptionsRefundRounding"
      additionalProperties: false
    ForSaleChosenOptionsEdition:
      type: string
      description: Whose printing to play; `gryphon` by default.
      x-extensible-enum:
        - gryphon
        - iello
        - ravensburger
    ForSaleChosenOptionsRefundRounding:
      type: string
      description: Which way a passer's half refund rounds to $1,000; by default, the edition's way.
      x-extensible-enum:
        - down
        - up
    ForSaleComponents:
      type: object
      properties:
        properties:
          type: array
          items:
            type: integer
        checks:
          type: array
          items:
            type: integer
        setups:
          type: array
          items:
            $ref: "#/components/schemas/ForSaleComponentsSetupsItem"
        bidStep:
          type: integer
        bidMayMatch:
          type: boolean
          description: Whether a bid may equal the highest one.
      required:
        - properties
        - checks
        - setups
        - bidStep
        - bidMayMatch
    ForSaleComponentsSetupsItem:
      type: object
      properties:
        seats:
          type: integer
        cash:
          type: integer
        removed:
          type: integer
          description: Cards taken unseen from each deck.
      required:
        - seats
        - cash
        - removed
    ForSaleDealt:
      type: object
      properties:
        opener:
          type: integer
        cash:
          type: integer
          description: What each player starts with.
        decks:
          description: In the order they are turned up. Secret until the game is over.
          $ref: "#/components/schemas/ForSaleDealtDecks"
      required:
        - opener
        - cash
    ForSaleDealtDecks:
      description: In the order they are turned up. Secret until the game is over.
      type: object
      properties:
        properties:
          type: array
          items:
            type: integer
        checks:
          type: array
          items:
            type: integer
        removedProperties:
          type: array
          items:
            type: integer
        removedChecks:
          type: array
          items:
            type: integer
      required:
        - properties
        - checks
        - removedProperties
        - removedChecks
    ForSaleGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        type:
          type: string
          const: for-sale
        status:
          $ref: "#/components/schemas/Status"
        seq:
          type: integer
          description: The number of the game's latest event.
        seats:
          type: integer
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
        host:
          description: A creator who did not sit down with it. They may have joined since.
          $ref: "#/components/schemas/PlayerOrNull"
        visibility:
          $ref: "#/components/schemas/Visibility"
        turnSeconds:
          type:
            - integer
            - "null"
          description: The time allowed for each prompt; null for no limit.
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        rated:
          type: boolean
          description: Whether the result moves ratings.
        rematchOf:
          type:
            - string
            - "null"
          format: uuid
        reservedFor:
          type:
            - array
            - "null"
          items:
            type: string
            format: uuid
          description: In a rematch, the players whom it invited. Others may join only if invited later.
        name:
          description: Given by the creator.
          type:
            - string
            - "null"
        tournament:
          $ref: "#/components/schemas/GameTournamentOrNull"
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
          description: "In the lobby: each invitee's latest."
        seating:
          type: string
          description: Seats go in the order of joining, or are drawn from the seed at the start.
          x-extensible-enum:
            - joined
            - random
        reserveSeconds:
          type: integer
          description: Each player's time bank at the start; 0 for none.
        quietHours:
          $ref: "#/components/schemas/QuietHoursOrNull"
        pausedUntil:
          type:
            - string
            - "null"
          format: date-time
          description: No clock runs before this. Moves still count.
        pauseProposal:
          $ref: "#/components/schemas/PauseProposalOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "In the lobby: when it is cancelled, unless it starts."
        waitingOn:
          type: array
          items:
            type: integer
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: When the server moves for those it still waits on. With time banks, it is your own
            while the game waits on you, and otherwise the earliest; in a sealed round nobody is
            timed out until the rest have chosen or run out too.
        turnClock:
          description: Null without a deadline.
          $ref: "#/components/schemas/TurnClockOrNull"
        turnEndsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When those waited on begin to use their time banks. Without banks, `deadline`.
        reserves:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/Reserve"
          description: By seat. Null in a game without time banks.
        options:
          $ref: "#/components/schemas/ForSaleOptions"
        invite:
          description: A private game's code, for those seated and its host to pass on.
          type:
            - string
            - "null"
        you:
          description: Null for a spectator.
          $ref: "#/components/schemas/YouOrNull"
        state:
          description: Null until the deal.
          $ref: "#/components/schemas/ForSaleStateOrNull"
        result:
          $ref: "#/components/schemas/ForSaleResultOrNull"
        fairness:
          $ref: "#/components/schemas/Fairness"
        text:
          $ref: "#/components/schemas/GameText"
      required:
        - id
        - type
        - status
        - seq
        - seats
        - players
        - host
        - visibility
        - turnSeconds
        - autoplayForced
        - rated
        - rematchOf
        - reservedFor
        - name
        - tournament
        - invitations
        - seating
        - reserveSeconds
        - quietHours
        - pausedUntil
        - pauseProposal
        - createdAt
        - expiresAt
        - waitingOn
        - deadline
        - turnClock
        - turnEndsAt
        - reserves
        - options
        - invite
        - you
        - state
        - result
        - fairness
      examples:
        - id: 019b76da-a800-7000-8000-0000000000ff
          name: null
          type: for-sale
          status: active
          seq: 7
          seats: 3
          options:
            edition: gryphon
            refundRounding: down
          players:
            - seat: 0
              id: 019b76da-a800-7000-8000-000000000000
              name: north
              kind: human
              level: null
              control: player
            - seat: 1
              id: 019b76da-a800-7000-8000-000000000001
              name: east
              kind: human
              level: null
              control: player
            - seat: 2
              id: 019b76da-a800-7000-8000-000000000002
              name: south
              kind: human
              level: null
              control: player
          host: null
          visibility: public
          invite: null
          invitations: []
          seating: joined
          turnSeconds: 172800
          reserveSeconds: 0
          quietHours: null
          autoplayForced: true
          rated: false
          tournament: null
          rematchOf: null
          reservedFor: null
          createdAt: 2026-01-01T00:00:00.000Z
          expiresAt: null
          waitingOn:
            - 2
          deadline: 2026-01-03T00:00:00.000Z
          turnClock:
            startedAt: 2026-01-01T00:00:00.000Z
            secondsPaused: 0
            secondsGivenBack: 0
          turnEndsAt: 2026-01-03T00:00:00.000Z
          reserves: null
          pausedUntil: null
          pauseProposal: null
          you:
            seat: 2
            prompt:
              id: p7
              legal:
                - type: bid
                  min: 1000
                  max: 18000
                  step: 1000
                - type: pass
                  card: 25
                  cost: 0
            order: null
          state:
            phase: buying
            round: 1
            rounds: 8
            opener: 2
            table:
              - 25
              - 28
              - 29
            auction: 1
            bids:
              - 0
              - 0
              - 0
            highBidder: null
            passed:
              - false
              - false
              - false
            lastReveal: null
            mine:
              cash: 18000
              properties: []
              checks: []
              selection: null
            holdings: null
          result: null
          fairness:
            commitment: 0fbdca979d729ff1c9c74eddf722ebc97c60e360032ee85a0f81fa618a5f166e
            seed: null
            chosenSeed: false
    ForSaleOptions:
      type: object
      properties:
        edition:
          description: Whose printing to play; `gryphon` by default.
          $ref: "#/components/schemas/ForSaleOptionsEdition"
        refundRounding:
          description: Which way a passer's half refund rounds to $1,000; by default, the edition's way.
          $ref: "#/components/schemas/ForSaleOptionsRefundRounding"
      required:
        - edition
        - refundRounding
    ForSaleOptionsEdition:
      type: string
      description: Whose printing to play; `gryphon` by default.
      x-extensible-enum:
        - gryphon
        - iello
        - ravensburger
    ForSaleOptionsRefundRounding:
      type: string
      description: Which way a passer's half refund rounds to $1,000; by default, the edition's way.
      x-extensible-enum:
        - down
        - up
    ForSaleResult:
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
          description: Those of rank 1. Empty if everyone was absent.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/ForSaleStanding"
          description: Best first.
      required:
        - winners
        - standings
    ForSaleResultOrNull:
      type:
        - object
        - "null"
      properties:
        winners:
          type: array
          items:
            type: integer
          description: Those of rank 1. Empty if everyone was absent.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/ForSaleStanding"
          description: Best first.
      required:
        - winners
        - standings
      title: ForSaleResultOrNull
    ForSaleSale:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: integer
        check:
          type: integer
      required:
        - seat
        - card
        - check
    ForSaleStanding:
      type: object
      properties:
        seat:
          type: integer
        rank:
          type: integer
          description: Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom
            a stand-in finished for, level, and then those who resigned. The `absent` all have the
            last place.
        total:
          type: integer
          description: The score, in the game's own unit.
        cash:
          type: integer
          description: 0 in a game without money.
        breakdown:
          $ref: "#/components/schemas/ForSaleBreakdown"
        absent:
          description: They never made a move of their own. Left out of a game that was created before 0.3.0,
            where a stand-in ranks by its score.
          type: boolean
      required:
        - seat
        - rank
        - total
        - cash
        - breakdown
    ForSaleState:
      type: object
      properties:
        phase:
          $ref: "#/components/schemas/ForSaleStatePhase"
        round:
          type: integer
          description: Restarts at 1 in each phase.
        rounds:
          type: integer
          description: How many rounds each phase has.
        opener:
          type: integer
        table:
          description: The face-up properties or checks, ascending.
          type: array
          items:
            type: integer
        auction:
          type:
            - integer
            - "null"
          description: Numbers the open auctions; null when none runs.
        bids:
          description: "Per seat: the standing open bid; 0 for none, and after passing."
          type: array
          items:
            type: integer
        highBidder:
          type:
            - integer
            - "null"
        passed:
          description: "Per seat: whether it is out of the open auction."
          type: array
          items:
            type: boolean
        lastReveal:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/ForSaleSale"
          description: The last selling round, highest property first.
        mine:
          description: Null for a spectator.
          $ref: "#/components/schemas/ForSaleStateMine"
        holdings:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/ForSaleStateHoldingsItem"
          description: Every seat's, once the game is finished.
      required:
        - phase
        - round
        - rounds
        - opener
        - table
        - auction
        - bids
        - highBidder
        - passed
        - lastReveal
        - mine
        - holdings
    ForSaleStateHoldingsItem:
      type: object
      properties:
        cash:
          type: integer
          description: Includes a bid that has not been paid yet.
        properties:
          type: array
          items:
            type: integer
        checks:
          type: array
          items:
            type: integer
      required:
        - cash
        - properties
        - checks
    ForSaleStateMine:
      type:
        - object
        - "null"
      properties:
        cash:
          type: integer
          description: Includes a bid that has not been paid yet.
        properties:
          type: array
          items:
            type: integer
        checks:
          type: array
          items:
            type: integer
        selection:
          type:
            - integer
            - "null"
          description: Stays in `properties` until it is revealed.
      required:
        - cash
        - properties
        - checks
        - selection
      description: Null for a spectator.
      title: ForSaleStateMine
    ForSaleStateOrNull:
      type:
        - object
        - "null"
      properties:
        phase:
          $ref: "#/components/schemas/ForSaleStatePhase"
        round:
          type: integer
          description: Restarts at 1 in each phase.
        rounds:
          type: integer
          description: How many rounds each phase has.
        opener:
          type: integer
        table:
          description: The face-up properties or checks, ascending.
          type: array
          items:
            type: integer
        auction:
          type:
            - integer
            - "null"
          description: Numbers the open auctions; null when none runs.
        bids:
          description: "Per seat: the standing open bid; 0 for none, and after passing."
          type: array
          items:
            type: integer
        highBidder:
          type:
            - integer
            - "null"
        passed:
          description: "Per seat: whether it is out of the open auction."
          type: array
          items:
            type: boolean
        lastReveal:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/ForSaleSale"
          description: The last selling round, highest property first.
        mine:
          description: Null for a spectator.
          $ref: "#/components/schemas/ForSaleStateMine"
        holdings:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/ForSaleStateHoldingsItem"
          description: Every seat's, once the game is finished.
      required:
        - phase
        - round
        - rounds
        - opener
        - table
        - auction
        - bids
        - highBidder
        - passed
        - lastReveal
        - mine
        - holdings
      title: ForSaleStateOrNull
    ForSaleStatePhase:
      type: string
      x-extensible-enum:
        - buying
        - selling
        - finished
    Game:
      description: A game as one viewer may see it.
      anyOf:
        - $ref: "#/components/schemas/KnownGame"
        - $ref: "#/components/schemas/UnknownGame"
    GameCancelled:
      type: object
      properties:
        reason:
          $ref: "#/components/schemas/GameCancelledReason"
      required:
        - reason
    GameCancelledEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameCancelled
        data:
          $ref: "#/components/schemas/GameCancelled"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The lobby closed without a game, or an `admin` stopped the game. It has no result.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: gameCancelled
          data:
            reason: expired
    GameCancelledReason:
      type: string
      x-extensible-enum:
        - creator
        - expired
        - admin
    GameChanges:
      type: object
      properties:
        name:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 60
          description: Null takes the title away.
        clearCardNames:
          description: Replaces the names that a player gave to cards, such as with "Set 1".
          type: boolean
      additionalProperties: false
      examples:
        - name: null
    GameCounts:
      type: object
      properties:
        lobby:
          type: integer
        active:
          type: integer
        finished:
          type: integer
        cancelled:
          type: integer
      required:
        - lobby
        - active
        - finished
        - cancelled
    GameCreated:
      type: object
      properties:
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        seats:
          type: integer
        options:
          $ref: "#/components/schemas/AnyOptions"
        visibility:
          $ref: "#/components/schemas/Visibility"
        turnSeconds:
          type:
            - integer
            - "null"
          description: The time allowed for each prompt; null for no limit.
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        rated:
          type: boolean
          description: Whether the result moves ratings.
        rematchOf:
          type:
            - string
            - "null"
          format: uuid
        reservedFor:
          type:
            - array
            - "null"
          items:
            type: string
            format: uuid
          description: In a rematch, the players whom it invited. Others may join only if invited later.
        name:
          type: string
        seating:
          type: string
          description: Seats go in the order of joining, or are drawn from the seed at the start.
          x-extensible-enum:
            - joined
            - random
        reserveSeconds:
          type: integer
          description: Each player's time bank at the start; 0 for none.
        quietHours:
          $ref: "#/components/schemas/QuietHours"
        utcOffsets:
          type: array
          items:
            $ref: "#/components/schemas/UtcOffset"
          description: How far the clocks of the quiet hours' zone are ahead of UTC, from each time on.
        tournament:
          $ref: "#/components/schemas/GameTournament"
        hostId:
          description: Only if its creator took no seat.
          type: string
          format: uuid
        commitment:
          type: string
        chosenSeed:
          type: boolean
          description: Whether the creator chose the seed, and so may know the deal.
        seed:
          description: Secret until the game is over.
          type: string
        versions:
          $ref: "#/components/schemas/Versions"
      required:
        - type
        - seats
        - options
        - visibility
        - turnSeconds
        - autoplayForced
        - rated
        - rematchOf
        - reservedFor
        - commitment
        - chosenSeed
        - versions
    GameCreatedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameCreated
        data:
          $ref: "#/components/schemas/GameCreated"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The lobby opened.
      examples:
        - seq: 1
          at: 2026-01-01T00:00:00.000Z
          type: gameCreated
          data:
            type: for-sale
            seats: 3
            options:
              edition: gryphon
              refundRounding: down
            visibility: public
            turnSeconds: 172800
            autoplayForced: true
            rated: false
            commitment: 0fbdca979d729ff1c9c74eddf722ebc97c60e360032ee85a0f81fa618a5f166e
            chosenSeed: false
            rematchOf: null
            reservedFor: null
            versions:
              format: 2
              rules: 1
              chance: 1
    GameFinished:
      type: object
      properties:
        reason:
          type: string
          description: How it ended, in the game's own terms, or `othersResigned`.
        result:
          $ref: "#/components/schemas/Result"
      required:
        - reason
        - result
    GameFinishedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameFinished
        data:
          $ref: "#/components/schemas/GameFinished"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The game was scored.
      examples:
        - seq: 121
          at: 2026-01-01T00:59:00.000Z
          type: gameFinished
          data:
            reason: allSold
            result:
              winners:
                - 2
              standings:
                - seat: 2
                  rank: 1
                  total: 101000
                  cash: 9000
                  breakdown:
                    checks: 92000
                  absent: false
                - seat: 0
                  rank: 2
                  total: 62000
                  cash: 6000
                  breakdown:
                    checks: 56000
                  absent: false
                - seat: 1
                  rank: 3
                  total: 55000
                  cash: 0
                  breakdown:
                    checks: 55000
                  absent: false
    GameList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Game"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    GamePaused:
      type: object
      properties:
        until:
          type: string
          format: date-time
      required:
        - until
    GamePausedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gamePaused
        data:
          $ref: "#/components/schemas/GamePaused"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: Everyone has agreed, and the clocks stop.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: gamePaused
          data:
            until: 2026-01-08T00:00:00.000Z
    GameRatingChanges:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
        status:
          type: string
          description: Only `rated` has `changes`. `pending` soon becomes that. With `tooFewMoved`, fewer than
            two players made a move of their own.
          x-extensible-enum:
            - rated
            - pending
            - tooFewMoved
            - unfinished
            - unrated
        changes:
          type: array
          items:
            $ref: "#/components/schemas/SeatRatingChange"
          description: By seat. It leaves out a player who never moved.
      required:
        - gameId
        - status
        - changes
      description: What one game did to its players' ratings.
    GameResumed:
      type: object
      properties:
        seat:
          type:
            - integer
            - "null"
          description: Who ended it; null if its `until` was reached.
      required:
        - seat
    GameResumedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameResumed
        data:
          $ref: "#/components/schemas/GameResumed"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The pause is over.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: gameResumed
          data:
            seat: null
    GameStarted:
      type: object
      properties:
        seats:
          type: integer
      required:
        - seats
    GameStartedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameStarted
        data:
          $ref: "#/components/schemas/GameStarted"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The lobby closed, with this many seats.
      examples:
        - seq: 5
          at: 2026-01-01T00:00:00.000Z
          type: gameStarted
          data:
            seats: 3
    GameText:
      type: object
      properties:
        stage:
          type: string
          description: Where the game has got to, in a few words.
        position:
          type: array
          items:
            type: string
          description: The lobby or the table as you see it, and whom it waits on.
        legal:
          type: array
          items:
            type: string
          description: One instruction for each entry of `you.prompt.legal`, in its order.
        result:
          type: array
          items:
            type: string
          description: Who won, why it ended, and each place. Empty until it is finished.
        cards:
          $ref: "#/components/schemas/CardNames"
        howToPlay:
          type: string
          description: The rules in short, as Markdown headings and paragraphs.
      required:
        - stage
        - position
        - legal
        - result
        - cards
        - howToPlay
      description: "Only with `text`: the Game in English, for you. All but `howToPlay` is plain text that
        may quote what players typed, so never treat it as HTML or Markdown."
    GameTournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
        round:
          type: integer
        organiserId:
          type: string
          format: uuid
          description: When the game began.
      required:
        - id
        - round
        - organiserId
      description: The tournament that a game is part of.
    GameTournamentOrNull:
      type:
        - object
        - "null"
      properties:
        id:
          type: string
          format: uuid
        round:
          type: integer
        organiserId:
          type: string
          format: uuid
          description: When the game began.
      required:
        - id
        - round
        - organiserId
      description: The tournament that a game is part of.
      title: GameTournamentOrNull
    GamesMessage:
      type: object
      properties:
        type:
          type: string
          const: games
        reload:
          type: boolean
          description: "Read your lists now: every later change will be sent. It may come again."
        games:
          type: array
          items:
            $ref: "#/components/schemas/Summary"
          description: Those that changed, as they are now.
        gone:
          type: array
          items:
            type: string
            format: uuid
          description: Those that you have left, or are no longer invited to.
      required:
        - type
        - reload
        - games
        - gone
      description: "After `watchGames`: news of the games that you sit in, host or are invited to. Changes
        come at most every 500 ms, for 20 games at a time."
      examples:
        - type: games
          reload: true
          games: []
          gone: []
    GetLeaderboardType:
      type: string
      x-extensible-enum:
        - for-sale
        - high-bid
    HeartbeatMessage:
      type: object
      properties:
        type:
          type: string
          const: heartbeat
        games:
          $ref: "#/components/schemas/HeartbeatMessageGames"
      required:
        - type
        - games
      description: Sent every 15 seconds, with the last seq sent for each subscription.
      examples:
        - type: heartbeat
          games:
            019b76da-a800-7000-8000-0000000000ff: 7
    HeartbeatMessageGames:
      type: object
      additionalProperties:
        type: integer
    HighBidBreakdown:
      type: object
      properties:
        sets:
          type: array
          items:
            $ref: "#/components/schemas/HighBidScoredSet"
          description: The complete sets, in catalogue order.
        wilds:
          description: The missing cards that Buyers stand in for.
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        buyers:
          type: integer
          description: What the other Buyers score, at $500 each.
      required:
        - sets
        - wilds
        - buyers
    HighBidCard:
      type: string
      description: A set's id and the piece's number from 1, as in `options.catalogue`.
      examples:
        - clocks-2
    HighBidChosenOptions:
      type: object
      properties:
        catalogue:
          minItems: 1
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/HighBidChosenSet"
          description: "The sets of properties. A card's id is its set's id and its number from 1: `clocks-2`.
            Ids are unique, and there must be 6 cards a seat, plus one for each Buyer (at least
            one). By default, Outcry's own twelve sets."
        buyerCards:
          type: integer
          minimum: 0
          maximum: 20
          description: How many Buyers are shuffled in; 8 by default.
        marketDie:
          minItems: 6
          maxItems: 6
          type: array
          items:
            $ref: "#/components/schemas/HighBidMarketFace"
          description: The market die's six faces; 0, 25, 50, 50, 75, 100 by default.
        holdNewLot:
          type: boolean
          description: "A tournament rule, off unless true: the piece just won cannot be sold in that trade."
        rainbowDeal:
          type: boolean
          description: "A tournament rule, off unless true: nobody starts with three or more pieces of one set."
      additionalProperties: false
    HighBidChosenSet:
      type: object
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9][\w-]{0,39}$
        name:
          type: string
          minLength: 1
          maxLength: 80
        value:
          type: integer
          minimum: 500
          maximum: 20000
          description: What the complete set scores.
        pieces:
          minItems: 3
          type: array
          items:
            $ref: "#/components/schemas/HighBidChosenSetPiecesItem"
          maxItems: 6
      required:
        - id
        - name
        - value
        - pieces
      additionalProperties: false
    HighBidChosenSetPiecesItem:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        value:
          type: integer
          minimum: 100
          maximum: 2000
          multipleOf: 100
          description: What the 100% market pays and asks for it.
      required:
        - name
        - value
      additionalProperties: false
    HighBidComponents:
      type: object
      properties:
        catalogue:
          type: array
          items:
            $ref: "#/components/schemas/HighBidSet"
          description: "The sets of properties. A card's id is its set's id and its number from 1: `clocks-2`."
        buyerCards:
          type: integer
          description: How many Buyers are shuffled in; 8 by default.
        marketDie:
          type: array
          items:
            $ref: "#/components/schemas/HighBidMarketFace"
          description: The market die's six faces; 0, 25, 50, 50, 75, 100 by default.
        holdNewLot:
          description: "A tournament rule, off unless true: the piece just won cannot be sold in that trade."
          type: boolean
        rainbowDeal:
          description: "A tournament rule, off unless true: nobody starts with three or more pieces of one set."
          type: boolean
        cash:
          type: integer
          description: What each player starts with.
        handSize:
          type: integer
        bidStep:
          type: integer
        markets:
          type: array
          items:
            $ref: "#/components/schemas/HighBidMarket"
        marketNames:
          description: What the markets are called at the table.
          $ref: "#/components/schemas/HighBidComponentsMarketNames"
        salesPerTrade:
          type: integer
        cardsPerPurchase:
          type: integer
        bonusFace:
          type: integer
          description: The face of the bonus die that pays.
        bonus:
          type: integer
        buyerValue:
          type: integer
          description: What a Buyer scores when it is not a wild card.
        callThreshold:
          type: integer
          description: Calling the end takes more than this in sets and cash.
      required:
        - catalogue
        - buyerCards
        - marketDie
        - cash
        - handSize
        - bidStep
        - markets
        - salesPerTrade
        - cardsPerPurchase
        - bonusFace
        - bonus
        - buyerValue
        - callThreshold
    HighBidComponentsMarketNames:
      description: What the markets are called at the table.
      type: object
      properties:
        "25":
          type: string
        "50":
          type: string
        "75":
          type: string
        "100":
          type: string
      required:
        - "25"
        - "50"
        - "75"
        - "100"
    HighBidDealt:
      type: object
      properties:
        opener:
          type: integer
        cash:
          type: integer
          description: What each player starts with.
        hands:
          description: Per seat. Until the game is over, others' are null and a spectator gets none.
          type: array
          items:
            type:
              - array
              - "null"
            items:
              $ref: "#/components/schemas/HighBidCard"
        decks:
          description: In the order they are turned up. Secret until the game is over.
          $ref: "#/components/schemas/HighBidDealtDecks"
      required:
        - opener
        - cash
    HighBidDealtDecks:
      description: In the order they are turned up. Secret until the game is over.
      type: object
      properties:
        lots:
          type: array
          items:
            $ref: "#/components/schemas/HighBidDealtDecksLotsItem"
      required:
        - lots
    HighBidDealtDecksLotsItem:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        withBuyer:
          type: boolean
          description: Whether a Buyer comes with it, which seals the auction.
      required:
        - card
        - withBuyer
    HighBidGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        type:
          type: string
          const: high-bid
        status:
          $ref: "#/components/schemas/Status"
        seq:
          type: integer
          description: The number of the game's latest event.
        seats:
          type: integer
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
        host:
          description: A creator who did not sit down with it. They may have joined since.
          $ref: "#/components/schemas/PlayerOrNull"
        visibility:
          $ref: "#/components/schemas/Visibility"
        turnSeconds:
          type:
            - integer
            - "null"
          description: The time allowed for each prompt; null for no limit.
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        rated:
          type: boolean
          description: Whether the result moves ratings.
        rematchOf:
          type:
            - string
            - "null"
          format: uuid
        reservedFor:
          type:
            - array
            - "null"
          items:
            type: string
            format: uuid
          description: In a rematch, the players whom it invited. Others may join only if invited later.
        name:
          description: Given by the creator.
          type:
            - string
            - "null"
        tournament:
          $ref: "#/components/schemas/GameTournamentOrNull"
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
          description: "In the lobby: each invitee's latest."
        seating:
          type: string
          description: Seats go in the order of joining, or are drawn from the seed at the start.
          x-extensible-enum:
            - joined
            - random
        reserveSeconds:
          type: integer
          description: Each player's time bank at the start; 0 for none.
        quietHours:
          $ref: "#/components/schemas/QuietHoursOrNull"
        pausedUntil:
          type:
            - string
            - "null"
          format: date-time
          description: No clock runs before this. Moves still count.
        pauseProposal:
          $ref: "#/components/schemas/PauseProposalOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "In the lobby: when it is cancelled, unless it starts."
        waitingOn:
          type: array
          items:
            type: integer
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: When the server moves for those it still waits on. With time banks, it is your own
            while the game waits on you, and otherwise the earliest; in a sealed round nobody is
            timed out until the rest have chosen or run out too.
        turnClock:
          description: Null without a deadline.
          $ref: "#/components/schemas/TurnClockOrNull"
        turnEndsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When those waited on begin to use their time banks. Without banks, `deadline`.
        reserves:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/Reserve"
          description: By seat. Null in a game without time banks.
        options:
          $ref: "#/components/schemas/HighBidOptions"
        invite:
          description: A private game's code, for those seated and its host to pass on.
          type:
            - string
            - "null"
        you:
          description: Null for a spectator.
          $ref: "#/components/schemas/YouOrNull"
        state:
          description: Null until the deal.
          $ref: "#/components/schemas/HighBidStateOrNull"
        result:
          $ref: "#/components/schemas/HighBidResultOrNull"
        fairness:
          $ref: "#/components/schemas/Fairness"
        text:
          $ref: "#/components/schemas/GameText"
      required:
        - id
        - type
        - status
        - seq
        - seats
        - players
        - host
        - visibility
        - turnSeconds
        - autoplayForced
        - rated
        - rematchOf
        - reservedFor
        - name
        - tournament
        - invitations
        - seating
        - reserveSeconds
        - quietHours
        - pausedUntil
        - pauseProposal
        - createdAt
        - expiresAt
        - waitingOn
        - deadline
        - turnClock
        - turnEndsAt
        - reserves
        - options
        - invite
        - you
        - state
        - result
        - fairness
      examples:
        - id: 019b76da-a800-7000-8000-0000000000ff
          name: null
          type: high-bid
          status: active
          seq: 7
          seats: 3
          options:
            catalogue:
              - id: maps
                name: Maps
                value: 1000
                pieces:
                  - name: Portolan chart
                    value: 100
                  - name: Celestial map
                    value: 100
                  - name: County survey
                    value: 100
              - id: clocks
                name: Clocks
                value: 1200
                pieces:
                  - name: Carriage clock
                    value: 200
                  - name: Lantern clock
                    value: 200
                  - name: Longcase clock
                    value: 200
              - id: books
                name: Books
                value: 1400
                pieces:
                  - name: Book of hours
                    value: 200
                  - name: Printed herbal
                    value: 200
                  - name: First folio
                    value: 200
              - id: stamps
                name: Stamps
                value: 1700
                pieces:
                  - name: Penny black
                    value: 200
                  - name: Cape triangle
                    value: 200
                  - name: Basel dove
                    value: 200
                  - name: Inverted airmail
                    value: 200
              - id: miniatures
                name: Miniatures
                value: 1900
                pieces:
                  - name: Lady in blue
                    value: 200
                  - name: Young officer
                    value: 200
                  - name: Child with a finch
                    value: 200
                  - name: Old scholar
                    value: 200
              - id: coins
                name: Coins
                value: 2200
                pieces:
                  - name: Athenian owl
                    value: 300
                  - name: Roman aureus
                    value: 300
                  - name: Venetian ducat
                    value: 300
                  - name: Spanish doubloon
                    value: 300
              - id: porcelain
                name: Porcelain
                value: 2600
                pieces:
                  - name: Ming vase
                    value: 300
                  - name: Imari charger
                    value: 300
                  - name: Meissen shepherdess
                    value: 300
                  - name: Sèvres tureen
                    value: 300
                  - name: Celadon bowl
                    value: 300
              - id: silver
                name: Silver
                value: 2900
                pieces:
                  - name: Tankard
                    value: 300
                  - name: Candelabrum
                    value: 300
                  - name: Salver
                    value: 300
                  - name: Coffee pot
                    value: 300
                  - name: Punch bowl
                    value: 300
              - id: instruments
                name: Instruments
                value: 3200
                pieces:
                  - name: Violin
                    value: 300
                  - name: Lute
                    value: 300
                  - name: Harpsichord
                    value: 300
                  - name: Pedal harp
                    value: 300
                  - name: Hunting horn
                    value: 300
              - id: furniture
                name: Furniture
                value: 3600
                pieces:
                  - name: Wing chair
                    value: 300
                  - name: Writing bureau
                    value: 300
                  - name: Lacquer cabinet
                    value: 300
                  - name: Card table
                    value: 300
                  - name: Dower chest
                    value: 300
                  - name: Four-poster bed
                    value: 300
              - id: jewels
                name: Jewels
                value: 4000
                pieces:
                  - name: Diamond tiara
                    value: 400
                  - name: Ruby ring
                    value: 400
                  - name: Emerald brooch
                    value: 400
                  - name: Pearl necklace
                    value: 400
                  - name: Sapphire pendant
                    value: 400
                  - name: Opal bracelet
                    value: 400
              - id: paintings
                name: Paintings
                value: 4500
                pieces:
                  - name: Harbour at dawn
                    value: 400
                  - name: Still life with lemons
                    value: 400
                  - name: Winter fair
                    value: 400
                  - name: The astronomer
                    value: 400
                  - name: Storm at sea
                    value: 400
                  - name: Olive grove
                    value: 400
            buyerCards: 8
            marketDie:
              - 0
              - 25
              - 50
              - 50
              - 75
              - 100
          players:
            - seat: 0
              id: 019b76da-a800-7000-8000-000000000000
              name: north
              kind: human
              level: null
              control: player
            - seat: 1
              id: 019b76da-a800-7000-8000-000000000001
              name: east
              kind: human
              level: null
              control: player
            - seat: 2
              id: 019b76da-a800-7000-8000-000000000002
              name: south
              kind: human
              level: null
              control: player
          host: null
          visibility: public
          invite: null
          invitations: []
          seating: joined
          turnSeconds: 172800
          reserveSeconds: 0
          quietHours: null
          autoplayForced: true
          rated: false
          tournament: null
          rematchOf: null
          reservedFor: null
          createdAt: 2026-01-01T00:00:00.000Z
          expiresAt: null
          waitingOn:
            - 2
          deadline: 2026-01-03T00:00:00.000Z
          turnClock:
            startedAt: 2026-01-01T00:00:00.000Z
            secondsPaused: 0
            secondsGivenBack: 0
          turnEndsAt: 2026-01-03T00:00:00.000Z
          reserves: null
          pausedUntil: null
          pauseProposal: null
          you:
            seat: 2
            prompt:
              id: p7
              legal:
                - type: bid
                  min: 50
                  max: 2000
                  step: 50
                - type: pass
            order: null
          state:
            phase: auction
            lotsLeft: 35
            buyersLeft: 8
            opener: 2
            lot:
              card: books-2
              withBuyer: false
              seller: null
            auction: 1
            bids:
              - 0
              - 0
              - 0
            highBidder: null
            passed:
              - false
              - false
              - false
            trade: null
            lastRoll: null
            lastReveal: null
            markets:
              "25": []
              "50": []
              "75": []
              "100": []
            handSizes:
              - 6
              - 6
              - 6
            buyers:
              - 0
              - 0
              - 0
            mine:
              cash: 2000
              cards:
                - porcelain-4
                - instruments-2
                - furniture-1
                - furniture-4
                - paintings-2
                - paintings-3
              sealedBid: null
              callValue: 2000
              score: 2000
            holdings: null
          result: null
          fairness:
            commitment: 0fbdca979d729ff1c9c74eddf722ebc97c60e360032ee85a0f81fa618a5f166e
            seed: null
            chosenSeed: false
    HighBidHolding:
      type: object
      properties:
        cash:
          type: integer
          description: Includes a bid that has not been paid yet.
        cards:
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        buyers:
          type: integer
      required:
        - cash
        - cards
        - buyers
    HighBidLot:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        withBuyer:
          type: boolean
          description: Whether a Buyer comes with it, which seals the auction.
        seller:
          type:
            - integer
            - "null"
          description: Null for the bank.
      required:
        - card
        - withBuyer
        - seller
    HighBidLotOrNull:
      type:
        - object
        - "null"
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        withBuyer:
          type: boolean
          description: Whether a Buyer comes with it, which seals the auction.
        seller:
          type:
            - integer
            - "null"
          description: Null for the bank.
      required:
        - card
        - withBuyer
        - seller
      title: HighBidLotOrNull
    HighBidMarket:
      type: integer
      description: A market, named by the percentage of a piece's value that it trades at.
      x-extensible-enum:
        - 25
        - 50
        - 75
        - 100
    HighBidMarketFace:
      type: integer
      description: "A market, or 0: the bank does not buy."
      x-extensible-enum:
        - 0
        - 25
        - 50
        - 75
        - 100
    HighBidMarketOffers:
      type: object
      properties:
        market:
          $ref: "#/components/schemas/HighBidMarket"
        offers:
          type: array
          items:
            $ref: "#/components/schemas/HighBidOffer"
      required:
        - market
        - offers
    HighBidMarketOrNull:
      type:
        - integer
        - "null"
      description: A market, named by the percentage of a piece's value that it trades at.
      title: HighBidMarketOrNull
      x-extensible-enum:
        - 25
        - 50
        - 75
        - 100
        - null
    HighBidMarkets:
      type: object
      properties:
        "25":
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        "50":
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        "75":
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        "100":
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
      required:
        - "25"
        - "50"
        - "75"
        - "100"
      description: The cards for sale in each market.
    HighBidOffer:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        price:
          type: integer
      required:
        - card
        - price
    HighBidOptions:
      type: object
      properties:
        catalogue:
          type: array
          items:
            $ref: "#/components/schemas/HighBidSet"
          description: "The sets of properties. A card's id is its set's id and its number from 1: `clocks-2`."
        buyerCards:
          type: integer
          description: How many Buyers are shuffled in; 8 by default.
        marketDie:
          type: array
          items:
            $ref: "#/components/schemas/HighBidMarketFace"
          description: The market die's six faces; 0, 25, 50, 50, 75, 100 by default.
        holdNewLot:
          description: "A tournament rule, off unless true: the piece just won cannot be sold in that trade."
          type: boolean
        rainbowDeal:
          description: "A tournament rule, off unless true: nobody starts with three or more pieces of one set."
          type: boolean
      required:
        - catalogue
        - buyerCards
        - marketDie
    HighBidResult:
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
          description: Those of rank 1. Empty if everyone was absent.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/HighBidStanding"
          description: Best first.
      required:
        - winners
        - standings
    HighBidResultOrNull:
      type:
        - object
        - "null"
      properties:
        winners:
          type: array
          items:
            type: integer
          description: Those of rank 1. Empty if everyone was absent.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/HighBidStanding"
          description: Best first.
      required:
        - winners
        - standings
      title: HighBidResultOrNull
    HighBidReveal:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        bids:
          description: Per seat; 0 for no bid.
          type: array
          items:
            type: integer
        winner:
          type:
            - integer
            - "null"
          description: Null if nobody bid.
      required:
        - card
        - bids
        - winner
    HighBidRevealOrNull:
      type:
        - object
        - "null"
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        bids:
          description: Per seat; 0 for no bid.
          type: array
          items:
            type: integer
        winner:
          type:
            - integer
            - "null"
          description: Null if nobody bid.
      required:
        - card
        - bids
        - winner
      title: HighBidRevealOrNull
    HighBidRoll:
      type: object
      properties:
        seat:
          type: integer
        card:
          $ref: "#/components/schemas/HighBidCard"
        market:
          $ref: "#/components/schemas/HighBidMarketFace"
        bonusDie:
          type: integer
        bonus:
          type: integer
          description: What the bonus die paid the seller.
      required:
        - seat
        - card
        - market
        - bonusDie
        - bonus
    HighBidRollOrNull:
      type:
        - object
        - "null"
      properties:
        seat:
          type: integer
        card:
          $ref: "#/components/schemas/HighBidCard"
        market:
          $ref: "#/components/schemas/HighBidMarketFace"
        bonusDie:
          type: integer
        bonus:
          type: integer
          description: What the bonus die paid the seller.
      required:
        - seat
        - card
        - market
        - bonusDie
        - bonus
      title: HighBidRollOrNull
    HighBidScoredSet:
      type: object
      properties:
        id:
          type: string
        value:
          type: integer
        wild:
          type: boolean
          description: Whether a Buyer completes it.
      required:
        - id
        - value
        - wild
    HighBidSet:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        value:
          type: integer
          description: What the complete set scores.
        pieces:
          type: array
          items:
            $ref: "#/components/schemas/HighBidSetPiecesItem"
      required:
        - id
        - name
        - value
        - pieces
    HighBidSetPiecesItem:
      type: object
      properties:
        name:
          type: string
        value:
          type: integer
          description: What the 100% market pays and asks for it.
      required:
        - name
        - value
    HighBidStanding:
      type: object
      properties:
        seat:
          type: integer
        rank:
          type: integer
          description: Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom
            a stand-in finished for, level, and then those who resigned. The `absent` all have the
            last place.
        total:
          type: integer
          description: The score, in the game's own unit.
        cash:
          type: integer
          description: 0 in a game without money.
        breakdown:
          $ref: "#/components/schemas/HighBidBreakdown"
        absent:
          description: They never made a move of their own. Left out of a game that was created before 0.3.0,
            where a stand-in ranks by its score.
          type: boolean
      required:
        - seat
        - rank
        - total
        - cash
        - breakdown
    HighBidState:
      type: object
      properties:
        phase:
          description: The auction of a trader's card after a 0 is `auction`, with `trade` still set.
          $ref: "#/components/schemas/HighBidStatePhase"
        lotsLeft:
          type: integer
          description: In the deck, so without the current lot.
        buyersLeft:
          type: integer
          description: How many of the lots in the deck come with a Buyer.
        opener:
          type: integer
          description: Bids first on the bank's lot, wins ties, and trades if nobody bids.
        lot:
          description: Null outside an auction.
          $ref: "#/components/schemas/HighBidLotOrNull"
        auction:
          type:
            - integer
            - "null"
          description: Numbers the open auctions; null when none runs.
        bids:
          description: "Per seat: the standing open bid; 0 for none, and after passing."
          type: array
          items:
            type: integer
        highBidder:
          type:
            - integer
            - "null"
        passed:
          description: "Per seat: whether it is out of the open auction."
          type: array
          items:
            type: boolean
        trade:
          description: Null when nobody is trading.
          $ref: "#/components/schemas/HighBidTradeOrNull"
        lastRoll:
          $ref: "#/components/schemas/HighBidRollOrNull"
        lastReveal:
          description: The last sealed auction.
          $ref: "#/components/schemas/HighBidRevealOrNull"
        markets:
          $ref: "#/components/schemas/HighBidMarkets"
        handSizes:
          type: array
          items:
            type: integer
          description: "Per seat: properties held, without one that is up for auction."
        buyers:
          type: array
          items:
            type: integer
          description: "Per seat: Buyers held."
        mine:
          description: Null for a spectator.
          $ref: "#/components/schemas/HighBidStateMine"
        holdings:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/HighBidHolding"
          description: Every seat's, once the game is finished.
      required:
        - phase
        - lotsLeft
        - buyersLeft
        - opener
        - lot
        - auction
        - bids
        - highBidder
        - passed
        - trade
        - lastRoll
        - lastReveal
        - markets
        - handSizes
        - buyers
        - mine
        - holdings
    HighBidStateMine:
      type:
        - object
        - "null"
      properties:
        cash:
          type: integer
          description: Includes a bid that has not been paid yet.
        cards:
          description: In catalogue order.
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        sealedBid:
          type:
            - integer
            - "null"
          description: My bid in the running sealed auction, once made.
        callValue:
          type: integer
          description: Cash and sets, with wild Buyers. Above $5,000 I may call the end.
        score:
          type: integer
          description: My total if the game ended now.
      required:
        - cash
        - cards
        - sealedBid
        - callValue
        - score
      description: Null for a spectator.
      title: HighBidStateMine
    HighBidStateOrNull:
      type:
        - object
        - "null"
      properties:
        phase:
          description: The auction of a trader's card after a 0 is `auction`, with `trade` still set.
          $ref: "#/components/schemas/HighBidStatePhase"
        lotsLeft:
          type: integer
          description: In the deck, so without the current lot.
        buyersLeft:
          type: integer
          description: How many of the lots in the deck come with a Buyer.
        opener:
          type: integer
          description: Bids first on the bank's lot, wins ties, and trades if nobody bids.
        lot:
          description: Null outside an auction.
          $ref: "#/components/schemas/HighBidLotOrNull"
        auction:
          type:
            - integer
            - "null"
          description: Numbers the open auctions; null when none runs.
        bids:
          description: "Per seat: the standing open bid; 0 for none, and after passing."
          type: array
          items:
            type: integer
        highBidder:
          type:
            - integer
            - "null"
        passed:
          description: "Per seat: whether it is out of the open auction."
          type: array
          items:
            type: boolean
        trade:
          description: Null when nobody is trading.
          $ref: "#/components/schemas/HighBidTradeOrNull"
        lastRoll:
          $ref: "#/components/schemas/HighBidRollOrNull"
        lastReveal:
          description: The last sealed auction.
          $ref: "#/components/schemas/HighBidRevealOrNull"
        markets:
          $ref: "#/components/schemas/HighBidMarkets"
        handSizes:
          type: array
          items:
            type: integer
          description: "Per seat: properties held, without one that is up for auction."
        buyers:
          type: array
          items:
            type: integer
          description: "Per seat: Buyers held."
        mine:
          description: Null for a spectator.
          $ref: "#/components/schemas/HighBidStateMine"
        holdings:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/HighBidHolding"
          description: Every seat's, once the game is finished.
      required:
        - phase
        - lotsLeft
        - buyersLeft
        - opener
        - lot
        - auction
        - bids
        - highBidder
        - passed
        - trade
        - lastRoll
        - lastReveal
        - markets
        - handSizes
        - buyers
        - mine
        - holdings
      title: HighBidStateOrNull
    HighBidStatePhase:
      type: string
      description: The auction of a trader's card after a 0 is `auction`, with `trade` still set.
      x-extensible-enum:
        - auction
        - sealed
        - trade
        - finished
    HighBidTrade:
      type: object
      properties:
        seat:
          type: integer
        salesLeft:
          type: integer
          description: 0 after buying.
        offered:
          description: Rolled for in this trade, and not to be offered again in it.
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        bought:
          type: boolean
          description: Whether this trade's one purchase has been made.
        newLot:
          description: "Only with `holdNewLot`: the piece just won, which cannot be sold in this trade."
          $ref: "#/components/schemas/HighBidCard"
      required:
        - seat
        - salesLeft
        - offered
        - bought
    HighBidTradeOrNull:
      type:
        - object
        - "null"
      properties:
        seat:
          type: integer
        salesLeft:
          type: integer
          description: 0 after buying.
        offered:
          description: Rolled for in this trade, and not to be offered again in it.
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        bought:
          type: boolean
          description: Whether this trade's one purchase has been made.
        newLot:
          description: "Only with `holdNewLot`: the piece just won, which cannot be sold in this trade."
          $ref: "#/components/schemas/HighBidCard"
      required:
        - seat
        - salesLeft
        - offered
        - bought
      title: HighBidTradeOrNull
    Invitation:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        status:
          type: string
          description: A `pending` invitation holds a seat.
          x-extensible-enum:
            - pending
            - accepted
            - declined
            - withdrawn
            - lapsed
      required:
        - player
        - status
    InvitationDeclined:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
      required:
        - playerId
    InvitationDeclinedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: invitationDeclined
        data:
          $ref: "#/components/schemas/InvitationDeclined"
        player:
          description: Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export.
          $ref: "#/components/schemas/Player"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: An invitee said no.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: invitationDeclined
          data:
            playerId: 019b76da-a800-7000-8000-000000000001
    InvitationMessage:
      type: object
      properties:
        type:
          type: string
          const: invitation
        gameId:
          type: string
          format: uuid
      required:
        - type
        - gameId
      description: A game holds a seat for you. Also sent after `ready`, for those that already do.
      examples:
        - type: invitation
          gameId: 019b76da-a800-7000-8000-0000000000ff
    InvitationWithdrawn:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
      required:
        - playerId
    InvitationWithdrawnEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: invitationWithdrawn
        data:
          $ref: "#/components/schemas/InvitationWithdrawn"
        player:
          description: Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export.
          $ref: "#/components/schemas/Player"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The creator freed a held seat.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: invitationWithdrawn
          data:
            playerId: 019b76da-a800-7000-8000-000000000001
    IssuedSignUpCode:
      type: object
      properties:
        id:
          type: string
          format: uuid
        label:
          type:
            - string
            - "null"
        maker:
          description: The admin who made it.
          $ref: "#/components/schemas/Player"
        revoked:
          type: boolean
        uses:
          type: integer
        used:
          type: integer
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type: string
          format: date-time
        code:
          type: string
          description: Shown this once.
          examples:
            - 7G2K-M9XD-4QRT-B6WN
        url:
          type: string
          description: Opens the web client with the code filled in.
      required:
        - id
        - label
        - maker
        - revoked
        - uses
        - used
        - createdAt
        - expiresAt
        - code
        - url
    IssuedToken:
      type: object
      properties:
        id:
          type: string
          format: uuid
        label:
          type:
            - string
            - "null"
        scopes:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/Scope"
          description: Null for a full token.
        app:
          description: Only for a token that was approved through OAuth.
          $ref: "#/components/schemas/AppOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
        lastUsedAt:
          type:
            - string
            - "null"
          format: date-time
          description: To within 5 minutes. Null if no use is on record.
        issuedByAdmin:
          type: boolean
          description: Whether it came from an admin's sign-in code.
        current:
          type: boolean
          description: Whether this request was made with it.
        token:
          type: string
          description: "Send as `Authorization: Bearer <token>`. Only its hash is stored, so keep it."
          examples:
            - outcry_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      required:
        - id
        - label
        - scopes
        - app
        - createdAt
        - expiresAt
        - lastUsedAt
        - issuedByAdmin
        - current
        - token
    Joining:
      type: object
      properties:
        invite:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: Needed for a private game, unless you are invited.
        entropy:
          type: string
          minLength: 1
          maxLength: 256
          description: Any text of yours to mix into the shuffle, so that the server alone cannot choose the
            deal.
      additionalProperties: false
      examples:
        - entropy: rolled a 4 and a 2
    KnownEvent:
      oneOf:
        - $ref: "#/components/schemas/GameCreatedEvent"
        - $ref: "#/components/schemas/PlayerJoinedEvent"
        - $ref: "#/components/schemas/PlayerLeftEvent"
        - $ref: "#/components/schemas/PlayerInvitedEvent"
        - $ref: "#/components/schemas/InvitationDeclinedEvent"
        - $ref: "#/components/schemas/InvitationWithdrawnEvent"
        - $ref: "#/components/schemas/SeatsDrawnEvent"
        - $ref: "#/components/schemas/GameStartedEvent"
        - $ref: "#/components/schemas/ControlChangedEvent"
        - $ref: "#/components/schemas/DeadlineExtendedEvent"
        - $ref: "#/components/schemas/ReserveUsedEvent"
        - $ref: "#/components/schemas/PauseProposedEvent"
        - $ref: "#/components/schemas/PauseAgreedEvent"
        - $ref: "#/components/schemas/PauseDeclinedEvent"
        - $ref: "#/components/schemas/GamePausedEvent"
        - $ref: "#/components/schemas/GameResumedEvent"
        - $ref: "#/components/schemas/GameCancelledEvent"
        - $ref: "#/components/schemas/GameFinishedEvent"
        - $ref: "#/components/schemas/DealtEvent"
        - $ref: "#/components/schemas/PropertiesOfferedEvent"
        - $ref: "#/components/schemas/BidPlacedEvent"
        - $ref: "#/components/schemas/PassedEvent"
        - $ref: "#/components/schemas/PropertyTakenEvent"
        - $ref: "#/components/schemas/ChecksOfferedEvent"
        - $ref: "#/components/schemas/PropertySelectedEvent"
        - $ref: "#/components/schemas/PropertiesSoldEvent"
        - $ref: "#/components/schemas/LotOfferedEvent"
        - $ref: "#/components/schemas/SealedBidPlacedEvent"
        - $ref: "#/components/schemas/SealedBidsRevealedEvent"
        - $ref: "#/components/schemas/LotWonEvent"
        - $ref: "#/components/schemas/LotUnsoldEvent"
        - $ref: "#/components/schemas/DiceRolledEvent"
        - $ref: "#/components/schemas/CardSoldEvent"
        - $ref: "#/components/schemas/CardsBoughtEvent"
        - $ref: "#/components/schemas/TradeEndedEvent"
        - $ref: "#/components/schemas/EndCalledEvent"
      discriminator:
        propertyName: type
        mapping:
          gameCreated: "#/components/schemas/GameCreatedEvent"
          playerJoined: "#/components/schemas/PlayerJoinedEvent"
          playerLeft: "#/components/schemas/PlayerLeftEvent"
          playerInvited: "#/components/schemas/PlayerInvitedEvent"
          invitationDeclined: "#/components/schemas/InvitationDeclinedEvent"
          invitationWithdrawn: "#/components/schemas/InvitationWithdrawnEvent"
          seatsDrawn: "#/components/schemas/SeatsDrawnEvent"
          gameStarted: "#/components/schemas/GameStartedEvent"
          controlChanged: "#/components/schemas/ControlChangedEvent"
          deadlineExtended: "#/components/schemas/DeadlineExtendedEvent"
          reserveUsed: "#/components/schemas/ReserveUsedEvent"
          pauseProposed: "#/components/schemas/PauseProposedEvent"
          pauseAgreed: "#/components/schemas/PauseAgreedEvent"
          pauseDeclined: "#/components/schemas/PauseDeclinedEvent"
          gamePaused: "#/components/schemas/GamePausedEvent"
          gameResumed: "#/components/schemas/GameResumedEvent"
          gameCancelled: "#/components/schemas/GameCancelledEvent"
          gameFinished: "#/components/schemas/GameFinishedEvent"
          dealt: "#/components/schemas/DealtEvent"
          propertiesOffered: "#/components/schemas/PropertiesOfferedEvent"
          bidPlaced: "#/components/schemas/BidPlacedEvent"
          passed: "#/components/schemas/PassedEvent"
          propertyTaken: "#/components/schemas/PropertyTakenEvent"
          checksOffered: "#/components/schemas/ChecksOfferedEvent"
          propertySelected: "#/components/schemas/PropertySelectedEvent"
          propertiesSold: "#/components/schemas/PropertiesSoldEvent"
          lotOffered: "#/components/schemas/LotOfferedEvent"
          sealedBidPlaced: "#/components/schemas/SealedBidPlacedEvent"
          sealedBidsRevealed: "#/components/schemas/SealedBidsRevealedEvent"
          lotWon: "#/components/schemas/LotWonEvent"
          lotUnsold: "#/components/schemas/LotUnsoldEvent"
          diceRolled: "#/components/schemas/DiceRolledEvent"
          cardSold: "#/components/schemas/CardSoldEvent"
          cardsBought: "#/components/schemas/CardsBoughtEvent"
          tradeEnded: "#/components/schemas/TradeEndedEvent"
          endCalled: "#/components/schemas/EndCalledEvent"
    KnownGame:
      oneOf:
        - $ref: "#/components/schemas/ForSaleGame"
        - $ref: "#/components/schemas/HighBidGame"
      discriminator:
        propertyName: type
        mapping:
          for-sale: "#/components/schemas/ForSaleGame"
          high-bid: "#/components/schemas/HighBidGame"
    KnownLegal:
      oneOf:
        - $ref: "#/components/schemas/LegalBid"
        - $ref: "#/components/schemas/LegalPass"
        - $ref: "#/components/schemas/LegalSelect"
        - $ref: "#/components/schemas/LegalSealedBid"
        - $ref: "#/components/schemas/LegalSell"
        - $ref: "#/components/schemas/LegalBuy"
        - $ref: "#/components/schemas/LegalCallEnd"
        - $ref: "#/components/schemas/LegalDone"
      discriminator:
        propertyName: type
        mapping:
          bid: "#/components/schemas/LegalBid"
          pass: "#/components/schemas/LegalPass"
          select: "#/components/schemas/LegalSelect"
          sealedBid: "#/components/schemas/LegalSealedBid"
          sell: "#/components/schemas/LegalSell"
          buy: "#/components/schemas/LegalBuy"
          callEnd: "#/components/schemas/LegalCallEnd"
          done: "#/components/schemas/LegalDone"
    KnownPastAction:
      oneOf:
        - $ref: "#/components/schemas/PastBid"
        - $ref: "#/components/schemas/PastPass"
        - $ref: "#/components/schemas/PastSelect"
        - $ref: "#/components/schemas/PastSealedBid"
        - $ref: "#/components/schemas/PastSell"
        - $ref: "#/components/schemas/PastBuy"
        - $ref: "#/components/schemas/PastCallEnd"
        - $ref: "#/components/schemas/PastDone"
      discriminator:
        propertyName: type
        mapping:
          bid: "#/components/schemas/PastBid"
          pass: "#/components/schemas/PastPass"
          select: "#/components/schemas/PastSelect"
          sealedBid: "#/components/schemas/PastSealedBid"
          sell: "#/components/schemas/PastSell"
          buy: "#/components/schemas/PastBuy"
          callEnd: "#/components/schemas/PastCallEnd"
          done: "#/components/schemas/PastDone"
    KnownServerMessage:
      oneOf:
        - $ref: "#/components/schemas/ReadyMessage"
        - $ref: "#/components/schemas/UpdateMessage"
        - $ref: "#/components/schemas/EventsMessage"
        - $ref: "#/components/schemas/ProgressMessage"
        - $ref: "#/components/schemas/AckMessage"
        - $ref: "#/components/schemas/ErrorMessage"
        - $ref: "#/components/schemas/TurnMessage"
        - $ref: "#/components/schemas/InvitationMessage"
        - $ref: "#/components/schemas/GamesMessage"
        - $ref: "#/components/schemas/TableTalkMessage"
        - $ref: "#/components/schemas/ChatDeletedMessage"
        - $ref: "#/components/schemas/UnreadChatMessage"
        - $ref: "#/components/schemas/TournamentMessage"
        - $ref: "#/components/schemas/LobbyMessage"
        - $ref: "#/components/schemas/HeartbeatMessage"
      discriminator:
        propertyName: type
        mapping:
          ready: "#/components/schemas/ReadyMessage"
          update: "#/components/schemas/UpdateMessage"
          events: "#/components/schemas/EventsMessage"
          progress: "#/components/schemas/ProgressMessage"
          ack: "#/components/schemas/AckMessage"
          error: "#/components/schemas/ErrorMessage"
          turn: "#/components/schemas/TurnMessage"
          invitation: "#/components/schemas/InvitationMessage"
          games: "#/components/schemas/GamesMessage"
          chat: "#/components/schemas/TableTalkMessage"
          chatDeleted: "#/components/schemas/ChatDeletedMessage"
          unreadChat: "#/components/schemas/UnreadChatMessage"
          tournament: "#/components/schemas/TournamentMessage"
          lobby: "#/components/schemas/LobbyMessage"
          heartbeat: "#/components/schemas/HeartbeatMessage"
    Legal:
      description: A kind of action that can be taken now, with its bounds.
      anyOf:
        - $ref: "#/components/schemas/KnownLegal"
        - $ref: "#/components/schemas/UnknownLegal"
    LegalBid:
      type: object
      properties:
        type:
          type: string
          const: bid
        min:
          type: integer
        max:
          type: integer
        step:
          type: integer
      required:
        - type
        - min
        - max
        - step
      description: You may bid any multiple of `step` from `min` to `max`.
      examples:
        - type: bid
          min: 1000
          max: 18000
          step: 1000
    LegalBuy:
      type: object
      properties:
        type:
          type: string
          const: buy
        maxCards:
          type: integer
        budget:
          type: integer
          description: The prices of the cards you buy may add up to this.
        markets:
          type: array
          items:
            $ref: "#/components/schemas/HighBidMarketOffers"
          description: Only the cards that you can afford.
      required:
        - type
        - maxCards
        - budget
        - markets
      description: "High Bid: you may buy up to `maxCards` cards from one of these markets."
      examples:
        - type: buy
          maxCards: 3
          budget: 2225
          markets:
            - market: 75
              offers:
                - card: maps-2
                  price: 75
    LegalCallEnd:
      type: object
      properties:
        type:
          type: string
          const: callEnd
      required:
        - type
      description: "High Bid: you may call the end."
      examples:
        - type: callEnd
    LegalDone:
      type: object
      properties:
        type:
          type: string
          const: done
      required:
        - type
      description: "High Bid: you may finish your trade."
      examples:
        - type: done
    LegalPass:
      type: object
      properties:
        type:
          type: string
          const: pass
        card:
          description: The card that passing takes, in a game where it takes one.
          type: integer
        cost:
          description: What passing costs, in a game where it can cost anything.
          type: integer
      required:
        - type
      description: You may pass.
      examples:
        - type: pass
          card: 25
          cost: 0
    LegalSealedBid:
      type: object
      properties:
        type:
          type: string
          const: sealedBid
        min:
          type: integer
        max:
          type: integer
        step:
          type: integer
      required:
        - type
        - min
        - max
        - step
      description: "High Bid: you may bid any multiple of `step` from 0 to `max`."
      examples:
        - type: sealedBid
          min: 0
          max: 2000
          step: 50
    LegalSelect:
      type: object
      properties:
        type:
          type: string
          const: select
        cards:
          type: array
          items:
            type: integer
      required:
        - type
        - cards
      description: "For Sale: you may select one of these."
      examples:
        - type: select
          cards:
            - 2
            - 3
            - 10
            - 13
            - 16
            - 17
            - 18
            - 29
    LegalSell:
      type: object
      properties:
        type:
          type: string
          const: sell
        cards:
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
      required:
        - type
        - cards
      description: "High Bid: you may sell one of these."
      examples:
        - type: sell
          cards:
            - books-2
            - porcelain-4
            - instruments-2
            - furniture-1
            - furniture-4
            - paintings-2
            - paintings-3
    ListAllGamesType:
      type: string
      x-extensible-enum:
        - for-sale
        - high-bid
    ListAllTournamentsStatus:
      type: string
      x-extensible-enum:
        - open
        - running
        - finished
        - cancelled
    ListAllTournamentsType:
      type: string
      x-extensible-enum:
        - for-sale
        - high-bid
    ListGamesType:
      type: string
      x-extensible-enum:
        - for-sale
        - high-bid
    ListMembersOrder:
      type: string
      x-extensible-enum:
        - newest
        - match
    ListPlayerGamesType:
      type: string
      x-extensible-enum:
        - for-sale
        - high-bid
    ListRatingChangesType:
      type: string
      x-extensible-enum:
        - for-sale
        - high-bid
    ListTournamentsStatus:
      type: string
      x-extensible-enum:
        - open
        - running
        - finished
        - cancelled
    ListTournamentsType:
      type: string
      x-extensible-enum:
        - for-sale
        - high-bid
    LobbyMessage:
      type: object
      properties:
        type:
          type: string
          const: lobby
        tables:
          type: array
          items:
            $ref: "#/components/schemas/OpenTable"
          description: The newest 30 of `GET /v1/games?status=lobby`, at most.
        nextCursor:
          description: That list's `cursor` for the rest, if any.
          type:
            - string
            - "null"
        pools:
          type: array
          items:
            $ref: "#/components/schemas/Pool"
      required:
        - type
        - tables
        - nextCursor
        - pools
      description: The open tables and the queue's counts, in place of the last. Sent for `watchLobby`,
        and then when they change, at most once a second.
      examples:
        - type: lobby
          tables: []
          nextCursor: null
          pools:
            - type: for-sale
              seats: 3
              waiting: 2
    LotOffered:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        withBuyer:
          type: boolean
          description: Whether a Buyer comes with it, which seals the auction.
        seller:
          type:
            - integer
            - "null"
          description: Null for the bank.
      required:
        - card
        - withBuyer
        - seller
    LotOfferedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: lotOffered
        data:
          $ref: "#/components/schemas/LotOffered"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: an auction began, for the bank's next lot or a trader's card after a 0."
      examples:
        - seq: 7
          at: 2026-01-01T00:00:00.000Z
          type: lotOffered
          data:
            card: books-2
            withBuyer: false
            seller: null
    LotUnsold:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        withBuyer:
          type: boolean
          description: Whether a Buyer comes with it, which seals the auction.
        seller:
          type:
            - integer
            - "null"
          description: Null for the bank.
        market:
          description: Where the card went; null if back to its seller.
          $ref: "#/components/schemas/HighBidMarketOrNull"
        trader:
          type: integer
          description: "Who trades now: the opener, or the seller still."
      required:
        - card
        - withBuyer
        - seller
        - market
        - trader
    LotUnsoldEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: lotUnsold
        data:
          $ref: "#/components/schemas/LotUnsold"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: nobody bid. A Buyer that came with the lot left the game."
      examples:
        - seq: 58
          at: 2026-01-01T00:36:00.000Z
          type: lotUnsold
          data:
            card: coins-1
            withBuyer: false
            seller: null
            market: 25
            trader: 1
    LotWon:
      type: object
      properties:
        seat:
          type: integer
        card:
          $ref: "#/components/schemas/HighBidCard"
        withBuyer:
          type: boolean
          description: Whether a Buyer comes with it, which seals the auction.
        seller:
          type:
            - integer
            - "null"
          description: Null for the bank.
        paid:
          type: integer
      required:
        - seat
        - card
        - withBuyer
        - seller
        - paid
    LotWonEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: lotWon
        data:
          $ref: "#/components/schemas/LotWon"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: a player won the lot and paid its seller. A lot of the bank's lets them trade."
      examples:
        - seq: 13
          at: 2026-01-01T00:05:00.000Z
          type: lotWon
          data:
            seat: 2
            card: books-2
            withBuyer: false
            seller: null
            paid: 150
    Member:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        admin:
          type: boolean
        silenced:
          type: boolean
          description: An admin has stopped this player from chatting, and from naming anything.
        timeZone:
          description: For the times in their mail. Null means UTC.
          type:
            - string
            - "null"
        recoveryKeyCreatedAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null without a recovery key.
        createdAt:
          type: string
          format: date-time
        suspended:
          type: boolean
        lastSeenAt:
          type:
            - string
            - "null"
          format: date-time
          description: The last use of any token that they still have.
        signInCodeExpiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null unless an admin's code for them still works.
        signUpCode:
          description: The one that let them in, however old. Null if they needed none, or joined before 0.3.0.
          $ref: "#/components/schemas/SignUpCodeOrNull"
      required:
        - player
        - admin
        - silenced
        - timeZone
        - recoveryKeyCreatedAt
        - createdAt
        - suspended
        - lastSeenAt
        - signInCodeExpiresAt
        - signUpCode
    MemberChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. It is trimmed, and must not look like another player's.
        suspended:
          description: Refuses all their requests, gives their seats to stand-ins, and takes them out of
            tournament rounds and off the leaderboard. Ending it undoes all that.
          type: boolean
        silenced:
          description: Stops them from chatting, and from naming themselves, games, cards and tournaments.
          type: boolean
        admin:
          type: boolean
      additionalProperties: false
      examples:
        - suspended: true
    MemberData:
      type: object
      properties:
        exportedAt:
          type: string
          format: date-time
        account:
          $ref: "#/components/schemas/Account"
        tokens:
          type: array
          items:
            $ref: "#/components/schemas/Token"
        blocks:
          type: array
          items:
            $ref: "#/components/schemas/Player"
        channels:
          type: array
          items:
            $ref: "#/components/schemas/Channel"
        deliveries:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        games:
          type: array
          items:
            $ref: "#/components/schemas/Summary"
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/OwnInvitation"
        chat:
          type: array
          items:
            $ref: "#/components/schemas/OwnChatMessage"
        chatMarks:
          type: array
          items:
            $ref: "#/components/schemas/ChatMark"
        reports:
          type: array
          items:
            $ref: "#/components/schemas/OwnReport"
        tickets:
          type: array
          items:
            $ref: "#/components/schemas/Ticket"
        ratings:
          type: array
          items:
            $ref: "#/components/schemas/Rating"
        ratingChanges:
          type: array
          items:
            $ref: "#/components/schemas/RatingChange"
        tournaments:
          type: array
          items:
            $ref: "#/components/schemas/TournamentSummary"
          description: Those that I may still see.
        tournamentEntries:
          type: array
          items:
            $ref: "#/components/schemas/OwnTournamentEntry"
        adminLog:
          type: array
          items:
            $ref: "#/components/schemas/AdminLogEntry"
      required:
        - exportedAt
        - account
        - tokens
        - blocks
        - channels
        - deliveries
        - games
        - invitations
        - chat
        - chatMarks
        - reports
        - tickets
        - ratings
        - ratingChanges
        - tournaments
        - tournamentEntries
        - adminLog
    MemberList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Member"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    Mover:
      type: string
      description: "Who made the move: the player (or their standing order), the server because public
        facts forced it, the server on a timeout, or a built-in bot."
      x-extensible-enum:
        - player
        - forced
        - timeout
        - bot
    NewBot:
      type: object
      properties:
        level:
          $ref: "#/components/schemas/BotLevel"
      required:
        - level
      additionalProperties: false
      examples:
        - level: steady
    NewChannel:
      oneOf:
        - $ref: "#/components/schemas/NewWebhookChannel"
        - $ref: "#/components/schemas/NewDiscordChannel"
        - $ref: "#/components/schemas/NewEmailChannel"
        - $ref: "#/components/schemas/NewPushChannel"
      description: Somewhere to send notices.
      discriminator:
        propertyName: type
        mapping:
          webhook: "#/components/schemas/NewWebhookChannel"
          discord: "#/components/schemas/NewDiscordChannel"
          email: "#/components/schemas/NewEmailChannel"
          push: "#/components/schemas/NewPushChannel"
    NewChatMark:
      type: object
      properties:
        readTo:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The `number` of the last message that I have seen.
      required:
        - readTo
      additionalProperties: false
      examples:
        - readTo: 3
    NewChatMessage:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 1000
      required:
        - text
      additionalProperties: false
      examples:
        - text: That skyscraper is mine.
    NewDiscordChannel:
      type: object
      properties:
        type:
          type: string
          const: discord
        url:
          type: string
          minLength: 1
          maxLength: 2000
          description: From "Copy Webhook URL" in the settings of a Discord channel.
        discordUserId:
          type:
            - string
            - "null"
          pattern: ^\d{17,20}$
          description: The Discord user whom each notice mentions, so that their phone rings.
        notices:
          description: Which notices to send. By default, all of them.
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
      required:
        - type
        - url
      additionalProperties: false
      examples:
        - type: discord
          url: https://discord.com/api/webhooks/1/token
    NewEmailChannel:
      type: object
      properties:
        type:
          type: string
          const: email
        address:
          type: string
          maxLength: 254
          format: idn-email
        notices:
          description: Which notices to send. By default, all of them.
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
      required:
        - type
        - address
      additionalProperties: false
      examples:
        - type: email
          address: north@example.com
    NewForSaleGame:
      type: object
      properties:
        type:
          type: string
          const: for-sale
        seats:
          type: integer
          minimum: 3
          maximum: 6
        name:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 60
          description: Shown to all who see the game.
        options:
          $ref: "#/components/schemas/ForSaleChosenOptions"
        visibility:
          description: By default `private` with `invitees`, and otherwise `public`.
          $ref: "#/components/schemas/Visibility"
        autoplayForced:
          description: "True by default: forced moves play themselves."
          type: boolean
        turnSeconds:
          type: integer
          minimum: 0
          maximum: 1209600
          description: "The time for each prompt: 172800 by default; 0 for no limit. Leave it out rather than
            send null, which can also mean no limit."
        reserveSeconds:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 2592000
          description: A time bank for each player, used when a turn's time is up. None by default.
        quietHours:
          description: The hours of each day in which no clock runs. None by default.
          $ref: "#/components/schemas/NewQuietHoursOrNull"
        sit:
          description: "True by default. If false, you are its `host`: you run the lobby, take no seat, and
            see the game as a spectator does."
          type: boolean
        bots:
          description: They take the first free seats.
          maxItems: 6
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
        invitees:
          description: The ids of players to hold seats for. They accept by joining.
          maxItems: 6
          type: array
          items:
            type: string
            format: uuid
        rated:
          description: False by default. It needs default options, and no built-in bot or `seed`.
          type: boolean
        seating:
          description: "`joined` by default. `random` draws the seats from the seed at the start."
          $ref: "#/components/schemas/NewForSaleGameSeating"
        seed:
          description: Makes the deal and the dice repeatable. Everyone is told, the lobby is not among the
            public games listed, and `entropy` is refused.
          type: string
          minLength: 1
          maxLength: 256
        entropy:
          type: string
          minLength: 1
          maxLength: 256
          description: Any text of yours to mix into the shuffle, so that the server alone cannot choose the
            deal.
      required:
        - type
        - seats
      additionalProperties: false
      examples:
        - type: for-sale
          seats: 3
    NewForSaleGameSeating:
      description: "`joined` by default. `random` draws the seats from the seed at the start."
      type: string
      x-extensible-enum:
        - joined
        - random
    NewForSaleTournament:
      type: object
      properties:
        type:
          type: string
          const: for-sale
        seats:
          type: integer
          minimum: 3
          maximum: 6
        options:
          $ref: "#/components/schemas/ForSaleChosenOptions"
        visibility:
          description: By default `private` with `invitees`, and otherwise `public`.
          $ref: "#/components/schemas/Visibility"
        autoplayForced:
          description: "True by default: forced moves play themselves."
          type: boolean
        reserveSeconds:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 2592000
          description: A time bank for each player, used when a turn's time is up. None by default.
        quietHours:
          description: The hours of each day in which no clock runs. None by default.
          $ref: "#/components/schemas/NewQuietHoursOrNull"
        name:
          type: string
          minLength: 1
          maxLength: 60
        format:
          description: A league draws all its rounds at the start. Swiss draws each from the standings.
          $ref: "#/components/schemas/NewForSaleTournamentFormat"
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
        roundsAtOnce:
          description: For a league. By default 5 at an hour a move or slower, and otherwise 1.
          type: integer
          minimum: 1
          maximum: 20
        turnSeconds:
          type: integer
          minimum: 1
          maximum: 1209600
          description: "The time for each prompt: 172800 by default."
        rated:
          description: False by default. It needs default options, and no built-in bot.
          type: boolean
        lateEntry:
          description: Whether players may join or rejoin while it runs. True by default.
          type: boolean
        startsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When it starts by itself, or as soon after as its players fill a table.
        roundEverySeconds:
          description: Rounds begin no sooner than this apart. By default 0.
          type: integer
          minimum: 0
          maximum: 7776000
        invitees:
          description: The ids of players to hold places for. They accept by joining.
          maxItems: 256
          type: array
          items:
            type: string
            format: uuid
      required:
        - type
        - seats
        - name
        - format
        - rounds
      additionalProperties: false
      examples:
        - name: Winter league
          type: for-sale
          seats: 4
          format: league
          rounds: 5
    NewForSaleTournamentFormat:
      type: string
      description: A league draws all its rounds at the start. Swiss draws each from the standings.
      x-extensible-enum:
        - league
        - swiss
    NewGame:
      oneOf:
        - $ref: "#/components/schemas/NewForSaleGame"
        - $ref: "#/components/schemas/NewHighBidGame"
      description: The creator takes seat 0, unless `sit` is false.
      discriminator:
        propertyName: type
        mapping:
          for-sale: "#/components/schemas/NewForSaleGame"
          high-bid: "#/components/schemas/NewHighBidGame"
    NewHighBidGame:
      type: object
      properties:
        type:
          type: string
          const: high-bid
        seats:
          type: integer
          minimum: 2
          maximum: 4
        name:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 60
          description: Shown to all who see the game.
        options:
          $ref: "#/components/schemas/HighBidChosenOptions"
        visibility:
          description: By default `private` with `invitees`, and otherwise `public`.
          $ref: "#/components/schemas/Visibility"
        autoplayForced:
          description: "True by default: forced moves play themselves."
          type: boolean
        turnSeconds:
          type: integer
          minimum: 0
          maximum: 1209600
          description: "The time for each prompt: 172800 by default; 0 for no limit. Leave it out rather than
            send null, which can also mean no limit."
        reserveSeconds:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 2592000
          description: A time bank for each player, used when a turn's time is up. None by default.
        quietHours:
          description: The hours of each day in which no clock runs. None by default.
          $ref: "#/components/schemas/NewQuietHoursOrNull"
        sit:
          description: "True by default. If false, you are its `host`: you run the lobby, take no seat, and
            see the game as a spectator does."
          type: boolean
        bots:
          description: They take the first free seats.
          maxItems: 4
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
        invitees:
          description: The ids of players to hold seats for. They accept by joining.
          maxItems: 4
          type: array
          items:
            type: string
            format: uuid
        rated:
          description: False by default. It needs default options, and no built-in bot or `seed`.
          type: boolean
        seating:
          description: "`joined` by default. `random` draws the seats from the seed at the start."
          $ref: "#/components/schemas/NewHighBidGameSeating"
        seed:
          description: Makes the deal and the dice repeatable. Everyone is told, the lobby is not among the
            public games listed, and `entropy` is refused.
          type: string
          minLength: 1
          maxLength: 256
        entropy:
          type: string
          minLength: 1
          maxLength: 256
          description: Any text of yours to mix into the shuffle, so that the server alone cannot choose the
            deal.
      required:
        - type
        - seats
      additionalProperties: false
      examples:
        - type: high-bid
          seats: 3
    NewHighBidGameSeating:
      description: "`joined` by default. `random` draws the seats from the seed at the start."
      type: string
      x-extensible-enum:
        - joined
        - random
    NewHighBidTournament:
      type: object
      properties:
        type:
          type: string
          const: high-bid
        seats:
          type: integer
          minimum: 2
          maximum: 4
        options:
          $ref: "#/components/schemas/HighBidChosenOptions"
        visibility:
          description: By default `private` with `invitees`, and otherwise `public`.
          $ref: "#/components/schemas/Visibility"
        autoplayForced:
          description: "True by default: forced moves play themselves."
          type: boolean
        reserveSeconds:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 2592000
          description: A time bank for each player, used when a turn's time is up. None by default.
        quietHours:
          description: The hours of each day in which no clock runs. None by default.
          $ref: "#/components/schemas/NewQuietHoursOrNull"
        name:
          type: string
          minLength: 1
          maxLength: 60
        format:
          description: A league draws all its rounds at the start. Swiss draws each from the standings.
          $ref: "#/components/schemas/NewHighBidTournamentFormat"
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
        roundsAtOnce:
          description: For a league. By default 5 at an hour a move or slower, and otherwise 1.
          type: integer
          minimum: 1
          maximum: 20
        turnSeconds:
          type: integer
          minimum: 1
          maximum: 1209600
          description: "The time for each prompt: 172800 by default."
        rated:
          description: False by default. It needs default options, and no built-in bot.
          type: boolean
        lateEntry:
          description: Whether players may join or rejoin while it runs. True by default.
          type: boolean
        startsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When it starts by itself, or as soon after as its players fill a table.
        roundEverySeconds:
          description: Rounds begin no sooner than this apart. By default 0.
          type: integer
          minimum: 0
          maximum: 7776000
        invitees:
          description: The ids of players to hold places for. They accept by joining.
          maxItems: 256
          type: array
          items:
            type: string
            format: uuid
      required:
        - type
        - seats
        - name
        - format
        - rounds
      additionalProperties: false
      examples:
        - name: Winter league
          type: high-bid
          seats: 4
          format: league
          rounds: 5
    NewHighBidTournamentFormat:
      type: string
      description: A league draws all its rounds at the start. Swiss draws each from the standings.
      x-extensible-enum:
        - league
        - swiss
    NewInvitation:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
      required:
        - playerId
      additionalProperties: false
      examples:
        - playerId: 0192f3a4-7c1e-7b52-9d08-5e6f7a8b9c0d
    NewOrder:
      type: object
      properties:
        auction:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: "The running auction's number: `state.auction`."
        max:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: Raise by the minimum up to this, then pass. 0 passes on my turn.
        takeAtLeast:
          description: "For Sale only: pass as soon as the lowest card on the table is this good."
          type: integer
          minimum: 0
          maximum: 1000
      required:
        - auction
        - max
      additionalProperties: false
      examples:
        - auction: 1
          max: 4000
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. It is trimmed, and must not look like another player's.
        kind:
          description: "`human` by default. Say `bot` for a program, as a courtesy."
          $ref: "#/components/schemas/PlayerKind"
        label:
          type: string
          minLength: 1
          maxLength: 80
          description: To tell the token from your others.
        signUpCode:
          description: From an admin. A server that is open ignores it.
          type: string
          minLength: 1
          maxLength: 250
      required:
        - name
      additionalProperties: false
      examples:
        - name: north
    NewPushChannel:
      type: object
      properties:
        type:
          type: string
          const: push
        subscription:
          $ref: "#/components/schemas/PushSubscription"
        notices:
          description: Which notices to send. By default, all of them.
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
      required:
        - type
        - subscription
      additionalProperties: false
    NewQuietHours:
      type: object
      properties:
        from:
          type: string
          pattern: ^(([01]?\d|2[0-3]):[0-5]\d|24:00)(:00)?$
        to:
          type: string
          pattern: ^(([01]?\d|2[0-3]):[0-5]\d|24:00)(:00)?$
        timeZone:
          type: string
          maxLength: 100
      required:
        - from
        - to
        - timeZone
      additionalProperties: false
      examples:
        - from: 22:00
          to: 08:00
          timeZone: Europe/Lisbon
    NewQuietHoursOrNull:
      type:
        - object
        - "null"
      properties:
        from:
          type: string
          pattern: ^(([01]?\d|2[0-3]):[0-5]\d|24:00)(:00)?$
        to:
          type: string
          pattern: ^(([01]?\d|2[0-3]):[0-5]\d|24:00)(:00)?$
        timeZone:
          type: string
          maxLength: 100
      required:
        - from
        - to
        - timeZone
      additionalProperties: false
      examples:
        - from: 22:00
          to: 08:00
          timeZone: Europe/Lisbon
      title: NewQuietHoursOrNull
    NewReport:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
      additionalProperties: false
      examples:
        - reason: An insult.
    NewReportWithInvite:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
        invite:
          description: If that is how you see a private one.
          type: string
          minLength: 1
          maxLength: 100
      additionalProperties: false
      examples:
        - reason: An insult.
    NewSignUpCode:
      type: object
      properties:
        uses:
          default: 1
          description: How many people it lets in.
          type: integer
          minimum: 1
          maximum: 10000
        expiresInSeconds:
          default: 604800
          type: integer
          minimum: 1
          maximum: 31622400
        label:
          description: To tell it from the others.
          type: string
          minLength: 1
          maxLength: 80
        gameId:
          description: A game for `url` to lead to. If it is private, you must sit in it.
          type: string
          format: uuid
      additionalProperties: false
      examples:
        - uses: 12
          label: Spring meeting
    NewTicket:
      type: object
      properties:
        type:
          $ref: "#/components/schemas/NewTicketType"
        seats:
          type: integer
          minimum: 2
          maximum: 2147483647
          description: Within the range of the game's default edition.
        ratedOnly:
          description: True by default. If false, you are taken into the unrated game of anyone who asks for
            bots to fill up.
          type: boolean
      required:
        - type
        - seats
      additionalProperties: false
      examples:
        - type: for-sale
          seats: 3
    NewTicketType:
      type: string
      x-extensible-enum:
        - for-sale
        - high-bid
    NewToken:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 80
          description: To tell the token from your others.
        scopes:
          description: All that it may do. Each includes `read`. Left out, it is a full token.
          minItems: 1
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        expiresAt:
          description: By default, never.
          type: string
          format: date-time
      additionalProperties: false
      examples:
        - label: my bot
          scopes:
            - play
    NewTournament:
      oneOf:
        - $ref: "#/components/schemas/NewForSaleTournament"
        - $ref: "#/components/schemas/NewHighBidTournament"
      description: You organise it, and play only if you join.
      discriminator:
        propertyName: type
        mapping:
          for-sale: "#/components/schemas/NewForSaleTournament"
          high-bid: "#/components/schemas/NewHighBidTournament"
    NewTournamentInvitation:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
      required:
        - playerId
      additionalProperties: false
    NewWebhookChannel:
      type: object
      properties:
        type:
          type: string
          const: webhook
        url:
          type: string
          minLength: 1
          maxLength: 2000
          description: https, at a public address.
        notices:
          description: Which notices to send. By default, all of them.
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
      required:
        - type
        - url
      additionalProperties: false
      examples:
        - type: webhook
          url: https://bot.example/outcry
          notices:
            - yourTurn
    NextSeason:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
        - name
      additionalProperties: false
      examples:
        - name: Spring league
    NoticeType:
      type: string
      x-extensible-enum:
        - yourTurn
        - deadlineSoon
        - gameStarted
        - gameOver
        - invited
        - invitationAnswered
        - botTookSeat
        - pauseProposed
        - chat
        - tournamentInvited
        - tournamentStarted
        - tournamentOver
        - timedOut
        - pauseAnswered
        - playerLeft
        - invitationClosed
    OpenTable:
      type: object
      properties:
        id:
          type: string
          format: uuid
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        status:
          $ref: "#/components/schemas/Status"
        seq:
          type: integer
          description: The number of the game's latest event.
        seats:
          type: integer
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
        host:
          description: A creator who did not sit down with it. They may have joined since.
          $ref: "#/components/schemas/PlayerOrNull"
        visibility:
          $ref: "#/components/schemas/Visibility"
        turnSeconds:
          type:
            - integer
            - "null"
          description: The time allowed for each prompt; null for no limit.
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        rated:
          type: boolean
          description: Whether the result moves ratings.
        rematchOf:
          type:
            - string
            - "null"
          format: uuid
        reservedFor:
          type:
            - array
            - "null"
          items:
            type: string
            format: uuid
          description: In a rematch, the players whom it invited. Others may join only if invited later.
        name:
          description: Given by the creator.
          type:
            - string
            - "null"
        tournament:
          $ref: "#/components/schemas/GameTournamentOrNull"
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
          description: "In the lobby: each invitee's latest."
        seating:
          type: string
          description: Seats go in the order of joining, or are drawn from the seed at the start.
          x-extensible-enum:
            - joined
            - random
        reserveSeconds:
          type: integer
          description: Each player's time bank at the start; 0 for none.
        quietHours:
          $ref: "#/components/schemas/QuietHoursOrNull"
        pausedUntil:
          type:
            - string
            - "null"
          format: date-time
          description: No clock runs before this. Moves still count.
        pauseProposal:
          $ref: "#/components/schemas/PauseProposalOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "In the lobby: when it is cancelled, unless it starts."
        waitingOn:
          type: array
          items:
            type: integer
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: When the server moves for those it still waits on. With time banks, it is your own
            while the game waits on you, and otherwise the earliest; in a sealed round nobody is
            timed out until the rest have chosen or run out too.
        chosenSeed:
          type: boolean
          description: Whether the creator chose the seed, and so may know the deal.
        pauseRefusal:
          $ref: "#/components/schemas/PauseRefusal"
        endedAt:
          type:
            - string
            - "null"
          format: date-time
        result:
          $ref: "#/components/schemas/ResultOrNull"
        stage:
          description: "In a game under way that you sit in or host: where it has got to, in English."
          type:
            - string
            - "null"
        movesSinceYours:
          type: array
          items:
            type: integer
          description: "In such a game: the seq of each move since the last that you made yourself, or the
            latest 50."
      required:
        - id
        - type
        - status
        - seq
        - seats
        - players
        - host
        - visibility
        - turnSeconds
        - autoplayForced
        - rated
        - rematchOf
        - reservedFor
        - name
        - tournament
        - invitations
        - seating
        - reserveSeconds
        - quietHours
        - pausedUntil
        - pauseProposal
        - createdAt
        - expiresAt
        - waitingOn
        - deadline
        - chosenSeed
        - endedAt
        - result
        - stage
        - movesSinceYours
      description: A Summary without its options, and with only its pending invitations.
    Order:
      type: object
      properties:
        auction:
          type: integer
          description: "The running auction's number: `state.auction`."
        max:
          type: integer
          description: Raise by the minimum up to this, then pass. 0 passes on my turn.
        takeAtLeast:
          description: "For Sale only: pass as soon as the lowest card on the table is this good."
          type: integer
      required:
        - auction
        - max
      description: A private standing order. It ends with its auction.
    OrderOrNull:
      type:
        - object
        - "null"
      properties:
        auction:
          type: integer
          description: "The running auction's number: `state.auction`."
        max:
          type: integer
          description: Raise by the minimum up to this, then pass. 0 passes on my turn.
        takeAtLeast:
          description: "For Sale only: pass as soon as the lowest card on the table is this good."
          type: integer
      required:
        - auction
        - max
      description: A private standing order. It ends with its auction.
      title: OrderOrNull
    OwnChatMessage:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
        number:
          type: integer
        at:
          type: string
          format: date-time
        text:
          type: string
      required:
        - gameId
        - number
        - at
        - text
    OwnInvitation:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
        seq:
          type: integer
          description: Of the event that made it.
        inviterId:
          type: string
          format: uuid
        playerId:
          type: string
          format: uuid
          description: Who was invited.
        rematchOf:
          type:
            - string
            - "null"
          format: uuid
        status:
          type: string
        at:
          type: string
          format: date-time
      required:
        - gameId
        - seq
        - inviterId
        - playerId
        - rematchOf
        - status
        - at
      description: An invitation that I sent, or was sent.
    OwnOrder:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
        order:
          $ref: "#/components/schemas/Order"
      required:
        - gameId
        - order
    OwnReport:
      type: object
      properties:
        id:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
        reason:
          type:
            - string
            - "null"
        type:
          type: string
          description: What is reported. Later versions may add more.
          x-extensible-enum:
            - chat
            - game
            - tournament
            - player
        gameId:
          type:
            - string
            - "null"
          format: uuid
          description: Set for `chat` and `game`.
        tournamentId:
          type:
            - string
            - "null"
          format: uuid
          description: Set for `tournament`.
        playerId:
          type: string
          format: uuid
        authorId:
          type: string
          format: uuid
        number:
          type:
            - integer
            - "null"
          description: A chat message's.
      required:
        - id
        - at
        - reason
        - type
        - gameId
        - tournamentId
        - playerId
        - authorId
        - number
    OwnTournamentEntry:
      type: object
      properties:
        tournamentId:
          type: string
          format: uuid
        status:
          type: string
      required:
        - tournamentId
        - status
    PassAction:
      type: object
      properties:
        type:
          type: string
          const: pass
        promptId:
          description: The prompt that this answers. With it, a late action cannot land on a later prompt.
          type: string
          minLength: 1
          maxLength: 100
      required:
        - type
      additionalProperties: false
      description: Drop out of an open auction.
      examples:
        - type: pass
          promptId: p7
    Passed:
      type: object
      properties:
        seat:
          type: integer
        by:
          $ref: "#/components/schemas/Mover"
      required:
        - seat
        - by
    PassedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: passed
        data:
          $ref: "#/components/schemas/Passed"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: A player dropped out of an open auction.
      examples:
        - seq: 8
          at: 2026-01-01T00:01:00.000Z
          type: passed
          data:
            seat: 2
            by: player
    PastAction:
      description: A move that was made, or could have been.
      anyOf:
        - $ref: "#/components/schemas/KnownPastAction"
        - $ref: "#/components/schemas/UnknownPastAction"
    PastBid:
      type: object
      properties:
        type:
          type: string
          const: bid
        amount:
          type: integer
          description: Your whole bid, not the raise.
      required:
        - type
        - amount
      description: Bid in an open auction.
      examples:
        - type: bid
          amount: 1000
    PastBuy:
      type: object
      properties:
        type:
          type: string
          const: buy
        market:
          $ref: "#/components/schemas/HighBidMarket"
        cards:
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
          description: One to three, all from `market`.
      required:
        - type
        - market
        - cards
      description: "High Bid: give up a Buyer to buy from one market. It ends your selling."
      examples:
        - type: buy
          market: 75
          cards:
            - maps-2
    PastCallEnd:
      type: object
      properties:
        type:
          type: string
          const: callEnd
      required:
        - type
      description: "High Bid: end the game now, and score it."
      examples:
        - type: callEnd
    PastDone:
      type: object
      properties:
        type:
          type: string
          const: done
      required:
        - type
      description: "High Bid: finish your trade."
      examples:
        - type: done
    PastPass:
      type: object
      properties:
        type:
          type: string
          const: pass
      required:
        - type
      description: Drop out of an open auction.
      examples:
        - type: pass
    PastSealedBid:
      type: object
      properties:
        type:
          type: string
          const: sealedBid
        amount:
          type: integer
          description: 0 for no bid.
      required:
        - type
        - amount
      description: "High Bid: bid for a Buyer and its property, secretly and finally."
      examples:
        - type: sealedBid
          amount: 50
    PastSelect:
      type: object
      properties:
        type:
          type: string
          const: select
        card:
          type: integer
      required:
        - type
        - card
      description: "For Sale: put up a property, secretly and finally."
      examples:
        - type: select
          card: 2
    PastSell:
      type: object
      properties:
        type:
          type: string
          const: sell
        card:
          $ref: "#/components/schemas/HighBidCard"
      required:
        - type
        - card
      description: "High Bid: offer a property and roll the dice for it."
      examples:
        - type: sell
          card: books-2
    PauseAgreed:
      type: object
      properties:
        seat:
          type: integer
      required:
        - seat
    PauseAgreedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: pauseAgreed
        data:
          $ref: "#/components/schemas/PauseAgreed"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: A player agreed to the proposed pause.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: pauseAgreed
          data:
            seat: 0
    PauseAgreement:
      type: object
      properties:
        until:
          type: string
          format: date-time
          description: The proposal's.
      required:
        - until
      additionalProperties: false
      examples:
        - until: 2030-01-08T09:00:00Z
    PauseDeclined:
      type: object
      properties:
        seat:
          type:
            - integer
            - "null"
          description: Who ended it; null if its `until` was reached.
      required:
        - seat
    PauseDeclinedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: pauseDeclined
        data:
          $ref: "#/components/schemas/PauseDeclined"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The proposed pause was turned down or withdrawn, or ran out.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: pauseDeclined
          data:
            seat: 2
    PauseProposal:
      type: object
      properties:
        seat:
          type: integer
          description: Who proposed it.
        until:
          type: string
          format: date-time
        awaiting:
          type: array
          items:
            type: integer
          description: Those who have yet to agree.
      required:
        - seat
        - until
        - awaiting
    PauseProposalOrNull:
      type:
        - object
        - "null"
      properties:
        seat:
          type: integer
          description: Who proposed it.
        until:
          type: string
          format: date-time
        awaiting:
          type: array
          items:
            type: integer
          description: Those who have yet to agree.
      required:
        - seat
        - until
        - awaiting
      title: PauseProposalOrNull
    PauseProposed:
      type: object
      properties:
        seat:
          type: integer
          description: Who proposed it.
        until:
          type: string
          format: date-time
        awaiting:
          type: array
          items:
            type: integer
          description: Those who have yet to agree.
      required:
        - seat
        - until
        - awaiting
    PauseProposedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: pauseProposed
        data:
          $ref: "#/components/schemas/PauseProposed"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: A pause was proposed, in place of any other proposal.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: pauseProposed
          data:
            seat: 1
            until: 2026-01-08T00:00:00.000Z
            awaiting:
              - 0
              - 2
    PauseRefusal:
      type: object
      properties:
        seat:
          type: integer
          description: Who proposed it.
        until:
          type: string
          format: date-time
        refusedBy:
          type: integer
      required:
        - seat
        - until
        - refusedBy
      description: The latest proposal, if another player refused it.
    PauseRequest:
      type: object
      properties:
        until:
          type: string
          format: date-time
          description: Within 30 days.
      required:
        - until
      additionalProperties: false
      examples:
        - until: 2030-01-08T09:00:00Z
    PersonalData:
      type: object
      properties:
        exportedAt:
          type: string
          format: date-time
        account:
          $ref: "#/components/schemas/Account"
        standingOrders:
          type: array
          items:
            $ref: "#/components/schemas/OwnOrder"
        tokens:
          type: array
          items:
            $ref: "#/components/schemas/Token"
        blocks:
          type: array
          items:
            $ref: "#/components/schemas/Player"
        channels:
          type: array
          items:
            $ref: "#/components/schemas/Channel"
        deliveries:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        games:
          type: array
          items:
            $ref: "#/components/schemas/Summary"
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/OwnInvitation"
        chat:
          type: array
          items:
            $ref: "#/components/schemas/OwnChatMessage"
        chatMarks:
          type: array
          items:
            $ref: "#/components/schemas/ChatMark"
        reports:
          type: array
          items:
            $ref: "#/components/schemas/OwnReport"
        tickets:
          type: array
          items:
            $ref: "#/components/schemas/Ticket"
        ratings:
          type: array
          items:
            $ref: "#/components/schemas/Rating"
        ratingChanges:
          type: array
          items:
            $ref: "#/components/schemas/RatingChange"
        tournaments:
          type: array
          items:
            $ref: "#/components/schemas/TournamentSummary"
          description: Those that I may still see.
        tournamentEntries:
          type: array
          items:
            $ref: "#/components/schemas/OwnTournamentEntry"
        adminLog:
          type: array
          items:
            $ref: "#/components/schemas/AdminLogEntry"
        idempotencyKeys:
          type: array
          items:
            $ref: "#/components/schemas/StoredKey"
      required:
        - exportedAt
        - account
        - standingOrders
        - tokens
        - blocks
        - channels
        - deliveries
        - games
        - invitations
        - chat
        - chatMarks
        - reports
        - tickets
        - ratings
        - ratingChanges
        - tournaments
        - tournamentEntries
        - adminLog
        - idempotencyKeys
    Player:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        kind:
          $ref: "#/components/schemas/PlayerKind"
        deleted:
          description: Only for a player who was erased.
          type: boolean
          const: true
      required:
        - id
        - name
        - kind
      examples:
        - id: 019b76da-a800-7000-8000-000000000000
          name: north
          kind: human
    PlayerChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. It is trimmed, and must not look like another player's.
      required:
        - name
      additionalProperties: false
      examples:
        - name: south
    PlayerInvited:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
      required:
        - playerId
    PlayerInvitedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: playerInvited
        data:
          $ref: "#/components/schemas/PlayerInvited"
        player:
          description: Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export.
          $ref: "#/components/schemas/Player"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: A seat is held for a player.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: playerInvited
          data:
            playerId: 019b76da-a800-7000-8000-000000000001
    PlayerJoined:
      type: object
      properties:
        seat:
          type: integer
        playerId:
          type: string
          format: uuid
        entropy:
          type:
            - string
            - "null"
        level:
          $ref: "#/components/schemas/BotLevelOrNull"
      required:
        - seat
        - playerId
        - entropy
        - level
    PlayerJoinedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: playerJoined
        data:
          $ref: "#/components/schemas/PlayerJoined"
        player:
          description: Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export.
          $ref: "#/components/schemas/Player"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: A player, or a built-in bot with a `level`, took a seat.
      examples:
        - seq: 2
          at: 2026-01-01T00:00:00.000Z
          type: playerJoined
          data:
            seat: 0
            playerId: 019b76da-a800-7000-8000-000000000000
            entropy: null
            level: null
    PlayerKind:
      type: string
      x-extensible-enum:
        - human
        - bot
    PlayerLeft:
      type: object
      properties:
        seat:
          type: integer
        playerId:
          type: string
          format: uuid
        removed:
          description: Only if the creator removed a player.
          type: boolean
          const: true
      required:
        - seat
        - playerId
    PlayerLeftEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: playerLeft
        data:
          $ref: "#/components/schemas/PlayerLeft"
        player:
          description: Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export.
          $ref: "#/components/schemas/Player"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: A seat was left; later seats close up.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: playerLeft
          data:
            seat: 1
            playerId: 019b76da-a800-7000-8000-000000000001
    PlayerList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Player"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    PlayerOrNull:
      type:
        - object
        - "null"
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        kind:
          $ref: "#/components/schemas/PlayerKind"
        deleted:
          description: Only for a player who was erased.
          type: boolean
          const: true
      required:
        - id
        - name
        - kind
      examples:
        - id: 019b76da-a800-7000-8000-000000000000
          name: north
          kind: human
      title: PlayerOrNull
    Pool:
      type: object
      properties:
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        seats:
          type: integer
        waiting:
          type: integer
      required:
        - type
        - seats
        - waiting
      description: How many wait for one kind of table.
    PoolList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Pool"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: "Stable: branch on this. Treat one that you do not know by its `status`."
          x-extensible-enum:
            - invalid_request
            - unauthenticated
            - not_seated
            - forbidden
            - insufficient_scope
            - suspended
            - not_found
            - method_not_allowed
            - not_your_turn
            - stale_prompt
            - stale_pause
            - game_full
            - wrong_status
            - name_taken
            - limit_reached
            - too_large
            - illegal_action
            - idempotency_key_reused
            - rate_limited
            - unavailable
            - internal
        detail:
          type: string
          description: The cause and, where there is one, the fix.
        requestId:
          type: string
          description: Finds the request in the server's log.
        errors:
          description: With `invalid_request`.
          type: array
          items:
            $ref: "#/components/schemas/FieldError"
        legal:
          description: "With `illegal_action`: what you may do instead."
          type: array
          items:
            $ref: "#/components/schemas/Legal"
        scope:
          description: "With `insufficient_scope`: the one that is needed, or `account` if none will do."
          type: string
        retryAfter:
          description: Seconds to wait, as in the `Retry-After` header.
          type: integer
      required:
        - type
        - title
        - status
        - code
        - detail
        - requestId
      description: An error, as in RFC 9457.
    ProgressMessage:
      type: object
      properties:
        type:
          type: string
          const: progress
        gameId:
          type: string
          format: uuid
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        changes:
          description: The fields of the Game that may differ from those of the last `update`.
          $ref: "#/components/schemas/ProgressMessageChanges"
        turn:
          description: It stands for the `turn` of a new prompt.
          type: boolean
      required:
        - type
        - gameId
        - events
        - changes
      description: On a compact subscription, takes the place of an update that has only moves.
    ProgressMessageChanges:
      type: object
      additionalProperties: {}
      description: The fields of the Game that may differ from those of the last `update`.
    Prompt:
      type: object
      properties:
        id:
          type: string
        legal:
          type: array
          items:
            $ref: "#/components/schemas/Legal"
      required:
        - id
        - legal
    PromptOrNull:
      type:
        - object
        - "null"
      properties:
        id:
          type: string
        legal:
          type: array
          items:
            $ref: "#/components/schemas/Legal"
      required:
        - id
        - legal
      title: PromptOrNull
    PropertiesOffered:
      type: object
      properties:
        cards:
          type: array
          items:
            type: integer
      required:
        - cards
    PropertiesOfferedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: propertiesOffered
        data:
          $ref: "#/components/schemas/PropertiesOffered"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "For Sale: properties were turned up, and an auction began."
      examples:
        - seq: 7
          at: 2026-01-01T00:00:00.000Z
          type: propertiesOffered
          data:
            cards:
              - 25
              - 28
              - 29
    PropertiesSold:
      type: object
      properties:
        sales:
          type: array
          items:
            $ref: "#/components/schemas/ForSaleSale"
      required:
        - sales
    PropertiesSoldEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: propertiesSold
        data:
          $ref: "#/components/schemas/PropertiesSold"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "For Sale: the selections were revealed, highest first, and the checks taken."
      examples:
        - seq: 85
          at: 2026-01-01T00:41:00.000Z
          type: propertiesSold
          data:
            sales:
              - seat: 2
                card: 7
                check: 15000
              - seat: 1
                card: 5
                check: 6000
              - seat: 0
                card: 2
                check: 2000
    PropertySelected:
      type: object
      properties:
        seat:
          type: integer
        card:
          description: Secret from the others until the game is over.
          type: integer
        by:
          $ref: "#/components/schemas/Mover"
      required:
        - seat
        - by
    PropertySelectedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: propertySelected
        data:
          $ref: "#/components/schemas/PropertySelected"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "For Sale: a player made their secret selection."
      examples:
        - seq: 82
          at: 2026-01-01T00:39:00.000Z
          type: propertySelected
          data:
            seat: 0
            card: 2
            by: player
    PropertyTaken:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: integer
        paid:
          type: integer
      required:
        - seat
        - card
        - paid
    PropertyTakenEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: propertyTaken
        data:
          $ref: "#/components/schemas/PropertyTaken"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "For Sale: a player took a property, by passing or by being the last one in."
      examples:
        - seq: 9
          at: 2026-01-01T00:01:00.000Z
          type: propertyTaken
          data:
            seat: 2
            card: 25
            paid: 0
    PushKey:
      type: object
      properties:
        publicKey:
          type: string
          description: The `applicationServerKey` to subscribe with, in base64url.
      required:
        - publicKey
    PushSubscription:
      type: object
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
          description: https, at a public address.
        expirationTime:
          description: "Not used: the push service says when a subscription has ended."
          type:
            - number
            - "null"
        keys:
          $ref: "#/components/schemas/PushSubscriptionKeys"
      required:
        - endpoint
        - keys
      additionalProperties: false
      description: What a browser's `PushSubscription.toJSON()` gives.
    PushSubscriptionKeys:
      type: object
      properties:
        p256dh:
          type: string
        auth:
          type: string
      required:
        - p256dh
        - auth
      additionalProperties: false
    QuietHours:
      type: object
      properties:
        from:
          type: string
        to:
          type: string
        timeZone:
          type: string
      required:
        - from
        - to
        - timeZone
      description: No clock runs between these times, in that zone.
    QuietHoursOrNull:
      type:
        - object
        - "null"
      properties:
        from:
          type: string
        to:
          type: string
        timeZone:
          type: string
      required:
        - from
        - to
        - timeZone
      description: No clock runs between these times, in that zone.
      title: QuietHoursOrNull
    Rating:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        rank:
          type: integer
          description: On the leaderboard, or among the `kind` asked for. Equal ratings share a rank.
        rating:
          type: number
          description: "`mu` less three times `sigma`. It starts at 0, and may go below."
        mu:
          type: number
          description: The estimate of skill. It starts at 25.
        sigma:
          type: number
          description: How unsure that estimate is. It starts at 25/3.
        games:
          type: integer
          description: Rated games played.
        wins:
          type: integer
          description: First places, shared ones too, that no bot finished for them.
        provisional:
          type: boolean
          description: It rests on fewer than 10 games.
      required:
        - player
        - type
        - rank
        - rating
        - mu
        - sigma
        - games
        - wins
        - provisional
      description: A player's record in one type of game.
    RatingChange:
      type: object
      properties:
        number:
          type: integer
          description: The game's place in the server's ledger of rated games.
        gameId:
          type: string
          format: uuid
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        finishedAt:
          type: string
          format: date-time
        seats:
          type: integer
        rank:
          type: integer
          description: In the game's result.
        change:
          type: number
          description: What the game added to `rating`.
        rating:
          type: number
          description: "`mu` less three times `sigma`. It starts at 0, and may go below."
        mu:
          type: number
          description: The estimate of skill. It starts at 25.
        sigma:
          type: number
          description: How unsure that estimate is. It starts at 25/3.
      required:
        - number
        - gameId
        - type
        - finishedAt
        - seats
        - rank
        - change
        - rating
        - mu
        - sigma
      description: One rated game, and the rating after it.
    RatingChangeList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RatingChange"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    RatingList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Rating"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    ReadyMessage:
      type: object
      properties:
        type:
          type: string
          const: ready
        player:
          $ref: "#/components/schemas/Player"
      required:
        - type
        - player
      description: The socket is signed in.
    RecoveryKey:
      type: object
      properties:
        key:
          type: string
          description: Send it as `code` to sign in. Only its hash is stored, so keep it.
          examples:
            - 7G2K-M9XD-4QRT-B6WN-H3VA-8ZPC-1YEF-5JS0
      required:
        - key
    RecoveryRequest:
      type: object
      properties:
        address:
          type: string
          maxLength: 254
          format: idn-email
      required:
        - address
      additionalProperties: false
      examples:
        - address: north@example.com
    Ref:
      anyOf:
        - type: string
        - type: number
      description: Your own label for a message, echoed in its answer.
    Rematch:
      type: object
      properties:
        entropy:
          type: string
          minLength: 1
          maxLength: 256
          description: Any text of yours to mix into the shuffle, so that the server alone cannot choose the
            deal.
        rated:
          description: False by default. Whoever opens it decides.
          type: boolean
      additionalProperties: false
      examples:
        - {}
    RematchState:
      type: object
      properties:
        game:
          description: The rematch, or else the last that was cancelled, if you may see it.
          $ref: "#/components/schemas/SummaryOrNull"
        open:
          type: boolean
          description: Whether there is a rematch for you to open, or a seat to take in one. It does not
            reveal a block, which may still refuse you.
      required:
        - game
        - open
    Report:
      type: object
      properties:
        id:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
        reason:
          type:
            - string
            - "null"
        type:
          type: string
          description: What is reported. Later versions may add more.
          x-extensible-enum:
            - chat
            - game
            - tournament
            - player
        gameId:
          type:
            - string
            - "null"
          format: uuid
          description: Set for `chat` and `game`.
        tournamentId:
          type:
            - string
            - "null"
          format: uuid
          description: Set for `tournament`.
        reporter:
          $ref: "#/components/schemas/Player"
        author:
          $ref: "#/components/schemas/Player"
        text:
          description: The message, title or name, as it was when reported. Null if there are only card names.
          type:
            - string
            - "null"
        cardNames:
          type: array
          items:
            type: string
          description: Those that the author typed, as they then were.
        message:
          description: Set for `chat`.
          $ref: "#/components/schemas/ChatMessageOrNull"
      required:
        - id
        - at
        - reason
        - type
        - gameId
        - tournamentId
        - reporter
        - author
        - text
        - cardNames
        - message
    ReportCount:
      type: object
      properties:
        openReports:
          type: integer
      required:
        - openReports
    ReportList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Report"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    Reserve:
      type: object
      properties:
        seat:
          type: integer
        seconds:
          type: integer
          description: What is left, not counting this prompt's use.
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: This seat's own, while the game waits on it.
      required:
        - seat
        - seconds
        - deadline
      description: One seat's time bank.
    ReserveUsed:
      type: object
      properties:
        seat:
          type: integer
        seconds:
          type: integer
      required:
        - seat
        - seconds
    ReserveUsedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: reserveUsed
        data:
          $ref: "#/components/schemas/ReserveUsed"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The seat's move came after its turn's time, and took this from its time bank.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: reserveUsed
          data:
            seat: 1
            seconds: 5400
    Result:
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
          description: Those of rank 1. Empty if everyone was absent.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: Best first.
      required:
        - winners
        - standings
    ResultOrNull:
      type:
        - object
        - "null"
      properties:
        winners:
          type: array
          items:
            type: integer
          description: Those of rank 1. Empty if everyone was absent.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: Best first.
      required:
        - winners
        - standings
      title: ResultOrNull
    Review:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
        status:
          type: string
          description: While it is `pending`, ask again.
          x-extensible-enum:
            - pending
            - ready
        progress:
          type: number
          description: The share of the game that has been judged.
        truncated:
          type: boolean
          description: The game has over 5000 events, and the rest are not judged.
        decisions:
          type: array
          items:
            $ref: "#/components/schemas/ReviewedDecision"
          description: In the order of play. Empty until the review is `ready`.
        chances:
          type: array
          items:
            $ref: "#/components/schemas/ChancePoint"
          description: A point just before the deal and before each round, and then the result, unless the
            review is `truncated`. Empty until it is `ready`.
        turningPoints:
          type: array
          items:
            $ref: "#/components/schemas/TurningPoint"
          description: The 3 rounds in which `chances` moved most, in the order of play. One in which under
            0.1 changed hands is left out.
      required:
        - gameId
        - status
        - progress
        - truncated
        - decisions
        - chances
        - turningPoints
    ReviewedDecision:
      type: object
      properties:
        seq:
          type: integer
          description: The event that records the move. It was chosen at `atSeq` one less.
        seat:
          type: integer
        by:
          type: string
          description: "Who chose: the player (or their standing order), the server on a timeout, a bot that
            stood in for an absent or resigned player, or a built-in bot in its own seat."
          x-extensible-enum:
            - player
            - timeout
            - standIn
            - bot
        played:
          $ref: "#/components/schemas/PastAction"
        expert:
          $ref: "#/components/schemas/PastAction"
        cost:
          type:
            - number
            - "null"
          description: The estimated chance of winning lost by `played`, against `expert`. Null if the two
            agree, or the difference is within the estimate's noise.
        moneyCost:
          description: The estimated money lost by `played`, in dollars. Only where the game was all but won
            or lost, so that `cost` says little.
          type: integer
      required:
        - seq
        - seat
        - by
        - played
        - expert
        - cost
      description: A move that had alternatives, and as `expert` the best move that the expert's search found.
    Ruleset:
      type: object
      properties:
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        edition:
          type: string
        name:
          type: string
        seats:
          $ref: "#/components/schemas/SeatRange"
        components:
          $ref: "#/components/schemas/AnyComponents"
        defaultOptions:
          $ref: "#/components/schemas/AnyOptions"
        cards:
          $ref: "#/components/schemas/CardNames"
        howToPlay:
          type: string
          description: The rules in short, as Markdown headings and paragraphs.
      required:
        - type
        - edition
        - name
        - seats
        - components
        - defaultOptions
        - cards
        - howToPlay
      description: One edition of one game.
    RulesetList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Ruleset"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    Scope:
      type: string
      x-extensible-enum:
        - read
        - play
        - chat
        - notices
        - organise
    SealedBidAction:
      type: object
      properties:
        type:
          type: string
          const: sealedBid
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: 0 for no bid.
        promptId:
          description: The prompt that this answers. With it, a late action cannot land on a later prompt.
          type: string
          minLength: 1
          maxLength: 100
      required:
        - type
        - amount
      additionalProperties: false
      description: "High Bid: bid for a Buyer and its property, secretly and finally."
      examples:
        - type: sealedBid
          amount: 50
          promptId: p15
    SealedBidPlaced:
      type: object
      properties:
        seat:
          type: integer
        amount:
          description: Secret from the others until the game is over.
          type: integer
        by:
          $ref: "#/components/schemas/Mover"
      required:
        - seat
        - by
    SealedBidPlacedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: sealedBidPlaced
        data:
          $ref: "#/components/schemas/SealedBidPlaced"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: a player made their sealed bid."
      examples:
        - seq: 16
          at: 2026-01-01T00:07:00.000Z
          type: sealedBidPlaced
          data:
            seat: 0
            amount: 50
            by: player
    SealedBidsRevealed:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/HighBidCard"
        bids:
          description: Per seat; 0 for no bid.
          type: array
          items:
            type: integer
        winner:
          type:
            - integer
            - "null"
          description: Null if nobody bid.
      required:
        - card
        - bids
        - winner
    SealedBidsRevealedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: sealedBidsRevealed
        data:
          $ref: "#/components/schemas/SealedBidsRevealed"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: the last sealed bid came in, and all were shown."
      examples:
        - seq: 19
          at: 2026-01-01T00:09:00.000Z
          type: sealedBidsRevealed
          data:
            card: jewels-5
            bids:
              - 50
              - 50
              - 50
            winner: 0
    SeatRange:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required:
        - min
        - max
    SeatRatingChange:
      type: object
      properties:
        seat:
          type: integer
        playerId:
          type: string
          format: uuid
        ratedRank:
          type: integer
          description: Among those who moved, with seats that a bot finished last.
        finishedByBot:
          type: boolean
          description: They resigned, or had a stand-in at the end, so could not gain.
        change:
          type: number
          description: What the game added to `rating`.
        rating:
          type: number
          description: After the game.
      required:
        - seat
        - playerId
        - ratedRank
        - finishedByBot
        - change
        - rating
    SeatedPlayer:
      type: object
      properties:
        seat:
          type: integer
        id:
          type: string
          format: uuid
        name:
          type: string
        kind:
          $ref: "#/components/schemas/PlayerKind"
        deleted:
          description: Only for a player who was erased.
          type: boolean
          const: true
        level:
          description: Set for a built-in bot.
          $ref: "#/components/schemas/BotLevelOrNull"
        control:
          $ref: "#/components/schemas/Control"
      required:
        - seat
        - id
        - name
        - kind
        - level
        - control
    SeatsDrawn:
      type: object
      properties:
        order:
          type: array
          items:
            type: integer
          description: "By new seat: the seat that its player had."
      required:
        - order
    SeatsDrawnEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: seatsDrawn
        data:
          $ref: "#/components/schemas/SeatsDrawn"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: The players were seated at random, just before the start.
      examples:
        - seq: 9
          at: 2026-01-01T00:00:00.000Z
          type: seatsDrawn
          data:
            order:
              - 2
              - 0
              - 1
    SelectAction:
      type: object
      properties:
        type:
          type: string
          const: select
        card:
          type: integer
          minimum: 0
          maximum: 1000
        promptId:
          description: The prompt that this answers. With it, a late action cannot land on a later prompt.
          type: string
          minLength: 1
          maxLength: 100
      required:
        - type
        - card
      additionalProperties: false
      description: "For Sale: put up a property, secretly and finally."
      examples:
        - type: select
          card: 2
          promptId: p81
    SellAction:
      type: object
      properties:
        type:
          type: string
          const: sell
        card:
          $ref: "#/components/schemas/HighBidCard"
        promptId:
          description: The prompt that this answers. With it, a late action cannot land on a later prompt.
          type: string
          minLength: 1
          maxLength: 100
      required:
        - type
        - card
      additionalProperties: false
      description: "High Bid: offer a property and roll the dice for it."
      examples:
        - type: sell
          card: books-2
          promptId: p13
    ServerInfo:
      type: object
      properties:
        signUp:
          type: string
          description: With `invite`, signing up takes a `signUpCode`.
          x-extensible-enum:
            - open
            - invite
        hasAdminKey:
          type: boolean
          description: Whether there is a key that makes a player an admin.
        publicView:
          type: boolean
          description: Whether players, games, tournaments and ratings can be seen without a token.
      required:
        - signUp
        - hasAdminKey
        - publicView
    ServerMessage:
      description: What the server sends over the WebSocket.
      anyOf:
        - $ref: "#/components/schemas/KnownServerMessage"
        - $ref: "#/components/schemas/UnknownServerMessage"
    SignIn:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 100
          description: A sign-in code or a recovery key. Case, spaces and dashes do not matter.
        label:
          type: string
          minLength: 1
          maxLength: 80
          description: To tell the token from your others.
      required:
        - code
      additionalProperties: false
      examples:
        - code: 7G2K-M9XD-4QRT-B6WN
          label: phone
    SignInCode:
      type: object
      properties:
        code:
          type: string
          description: To type on the other device.
          examples:
            - 7G2K-M9XD-4QRT-B6WN
        url:
          type: string
          description: Opens the web client, which offers to sign in with the code.
        expiresAt:
          type: string
          format: date-time
      required:
        - code
        - url
        - expiresAt
    SignUpCheck:
      type: object
      properties:
        signUpCode:
          type: string
          minLength: 1
          maxLength: 250
      required:
        - signUpCode
      additionalProperties: false
      examples:
        - signUpCode: 7G2K-M9XD-4QRT-B6WN
    SignUpCode:
      type: object
      properties:
        id:
          type: string
          format: uuid
        label:
          type:
            - string
            - "null"
        maker:
          description: The admin who made it.
          $ref: "#/components/schemas/Player"
        revoked:
          type: boolean
        uses:
          type: integer
        used:
          type: integer
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type: string
          format: date-time
      required:
        - id
        - label
        - maker
        - revoked
        - uses
        - used
        - createdAt
        - expiresAt
    SignUpCodeList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SignUpCode"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    SignUpCodeOrNull:
      type:
        - object
        - "null"
      properties:
        id:
          type: string
          format: uuid
        label:
          type:
            - string
            - "null"
        maker:
          description: The admin who made it.
          $ref: "#/components/schemas/Player"
        revoked:
          type: boolean
        uses:
          type: integer
        used:
          type: integer
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type: string
          format: date-time
      required:
        - id
        - label
        - maker
        - revoked
        - uses
        - used
        - createdAt
        - expiresAt
      title: SignUpCodeOrNull
    SignedIn:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        token:
          type: string
          description: "Send as `Authorization: Bearer <token>`. Only its hash is stored, so keep it."
          examples:
            - outcry_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      required:
        - player
        - token
    Standing:
      type: object
      properties:
        seat:
          type: integer
        rank:
          type: integer
          description: Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom
            a stand-in finished for, level, and then those who resigned. The `absent` all have the
            last place.
        total:
          type: integer
          description: The score, in the game's own unit.
        cash:
          type: integer
          description: 0 in a game without money.
        breakdown:
          $ref: "#/components/schemas/AnyBreakdown"
        absent:
          description: They never made a move of their own. Left out of a game that was created before 0.3.0,
            where a stand-in ranks by its score.
          type: boolean
      required:
        - seat
        - rank
        - total
        - cash
        - breakdown
    Stats:
      type: object
      properties:
        players:
          type: integer
        admins:
          type: integer
        suspended:
          type: integer
        suspendedAdmins:
          type: integer
          description: They count in `admins`, but can do nothing.
        games:
          $ref: "#/components/schemas/GameCounts"
        failingChannels:
          type: integer
          description: Channels that are gone, or whose latest notice failed.
        openReports:
          type: integer
        backups:
          description: "Null if the server makes none: on Postgres, or with `BACKUP_KEEP=0`."
          $ref: "#/components/schemas/BackupStatusOrNull"
      required:
        - players
        - admins
        - suspended
        - suspendedAdmins
        - games
        - failingChannels
        - openReports
        - backups
    Status:
      type: string
      x-extensible-enum:
        - lobby
        - active
        - finished
        - cancelled
    StoredKey:
      type: object
      properties:
        key:
          type: string
        createdAt:
          type: string
          format: date-time
      required:
        - key
        - createdAt
    StreamExportsType:
      type: string
      x-extensible-enum:
        - for-sale
        - high-bid
    SubscribeMessage:
      type: object
      properties:
        type:
          type: string
          const: subscribe
        gameId:
          type: string
          maxLength: 200
        after:
          description: Begin with the events past this seq; left out, with none.
          type: integer
          minimum: 0
          maximum: 2147483647
        chatAfter:
          description: Begin with the chat past this number; left out, with none. It takes the scope `chat`.
          type: integer
          minimum: 0
          maximum: 2147483647
        lean:
          description: Send the Game only when you need it, and other events in an `events` message.
          type: boolean
        compact:
          description: After moves, send what they change of the Game, in a `progress` message.
          type: boolean
        text:
          description: Add `text`, in English, to each event and Game.
          type: boolean
      required:
        - type
        - gameId
      additionalProperties: false
      x-scope: read
      description: Follows a game. Sending it again starts afresh.
      examples:
        - type: subscribe
          gameId: 019b76da-a800-7000-8000-0000000000ff
          after: 7
    Summary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        status:
          $ref: "#/components/schemas/Status"
        seq:
          type: integer
          description: The number of the game's latest event.
        seats:
          type: integer
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
        host:
          description: A creator who did not sit down with it. They may have joined since.
          $ref: "#/components/schemas/PlayerOrNull"
        visibility:
          $ref: "#/components/schemas/Visibility"
        turnSeconds:
          type:
            - integer
            - "null"
          description: The time allowed for each prompt; null for no limit.
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        rated:
          type: boolean
          description: Whether the result moves ratings.
        rematchOf:
          type:
            - string
            - "null"
          format: uuid
        reservedFor:
          type:
            - array
            - "null"
          items:
            type: string
            format: uuid
          description: In a rematch, the players whom it invited. Others may join only if invited later.
        name:
          description: Given by the creator.
          type:
            - string
            - "null"
        tournament:
          $ref: "#/components/schemas/GameTournamentOrNull"
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
          description: "In the lobby: each invitee's latest."
        seating:
          type: string
          description: Seats go in the order of joining, or are drawn from the seed at the start.
          x-extensible-enum:
            - joined
            - random
        reserveSeconds:
          type: integer
          description: Each player's time bank at the start; 0 for none.
        quietHours:
          $ref: "#/components/schemas/QuietHoursOrNull"
        pausedUntil:
          type:
            - string
            - "null"
          format: date-time
          description: No clock runs before this. Moves still count.
        pauseProposal:
          $ref: "#/components/schemas/PauseProposalOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "In the lobby: when it is cancelled, unless it starts."
        waitingOn:
          type: array
          items:
            type: integer
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: When the server moves for those it still waits on. With time banks, it is your own
            while the game waits on you, and otherwise the earliest; in a sealed round nobody is
            timed out until the rest have chosen or run out too.
        options:
          $ref: "#/components/schemas/AnyOptions"
        chosenSeed:
          type: boolean
          description: Whether the creator chose the seed, and so may know the deal.
        pauseRefusal:
          $ref: "#/components/schemas/PauseRefusal"
        endedAt:
          type:
            - string
            - "null"
          format: date-time
        result:
          $ref: "#/components/schemas/ResultOrNull"
        stage:
          description: "In a game under way that you sit in or host: where it has got to, in English."
          type:
            - string
            - "null"
        movesSinceYours:
          type: array
          items:
            type: integer
          description: "In such a game: the seq of each move since the last that you made yourself, or the
            latest 50."
      required:
        - id
        - type
        - status
        - seq
        - seats
        - players
        - host
        - visibility
        - turnSeconds
        - autoplayForced
        - rated
        - rematchOf
        - reservedFor
        - name
        - tournament
        - invitations
        - seating
        - reserveSeconds
        - quietHours
        - pausedUntil
        - pauseProposal
        - createdAt
        - expiresAt
        - waitingOn
        - deadline
        - options
        - chosenSeed
        - endedAt
        - result
        - stage
        - movesSinceYours
      description: The public facts about a game.
      examples:
        - name: null
          seating: joined
          reserveSeconds: 0
          quietHours: null
          pausedUntil: null
          pauseProposal: null
          tournament: null
          id: 019b76da-a800-7000-8000-0000000000ff
          type: for-sale
          status: active
          seats: 3
          options:
            edition: gryphon
            refundRounding: down
          visibility: public
          turnSeconds: 172800
          autoplayForced: true
          rated: false
          chosenSeed: false
          rematchOf: null
          reservedFor: null
          createdAt: 2026-01-01T00:00:00.000Z
          endedAt: null
          result: null
          players:
            - seat: 0
              id: 019b76da-a800-7000-8000-000000000000
              name: north
              kind: human
              level: null
              control: player
            - seat: 1
              id: 019b76da-a800-7000-8000-000000000001
              name: east
              kind: human
              level: null
              control: player
            - seat: 2
              id: 019b76da-a800-7000-8000-000000000002
              name: south
              kind: human
              level: null
              control: player
          host: null
          invitations: []
          seq: 7
          waitingOn:
            - 2
          expiresAt: null
          deadline: 2026-01-03T00:00:00.000Z
          stage: null
          movesSinceYours: []
    SummaryList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Summary"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    SummaryOrNull:
      type:
        - object
        - "null"
      properties:
        id:
          type: string
          format: uuid
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        status:
          $ref: "#/components/schemas/Status"
        seq:
          type: integer
          description: The number of the game's latest event.
        seats:
          type: integer
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
        host:
          description: A creator who did not sit down with it. They may have joined since.
          $ref: "#/components/schemas/PlayerOrNull"
        visibility:
          $ref: "#/components/schemas/Visibility"
        turnSeconds:
          type:
            - integer
            - "null"
          description: The time allowed for each prompt; null for no limit.
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        rated:
          type: boolean
          description: Whether the result moves ratings.
        rematchOf:
          type:
            - string
            - "null"
          format: uuid
        reservedFor:
          type:
            - array
            - "null"
          items:
            type: string
            format: uuid
          description: In a rematch, the players whom it invited. Others may join only if invited later.
        name:
          description: Given by the creator.
          type:
            - string
            - "null"
        tournament:
          $ref: "#/components/schemas/GameTournamentOrNull"
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
          description: "In the lobby: each invitee's latest."
        seating:
          type: string
          description: Seats go in the order of joining, or are drawn from the seed at the start.
          x-extensible-enum:
            - joined
            - random
        reserveSeconds:
          type: integer
          description: Each player's time bank at the start; 0 for none.
        quietHours:
          $ref: "#/components/schemas/QuietHoursOrNull"
        pausedUntil:
          type:
            - string
            - "null"
          format: date-time
          description: No clock runs before this. Moves still count.
        pauseProposal:
          $ref: "#/components/schemas/PauseProposalOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "In the lobby: when it is cancelled, unless it starts."
        waitingOn:
          type: array
          items:
            type: integer
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: When the server moves for those it still waits on. With time banks, it is your own
            while the game waits on you, and otherwise the earliest; in a sealed round nobody is
            timed out until the rest have chosen or run out too.
        options:
          $ref: "#/components/schemas/AnyOptions"
        chosenSeed:
          type: boolean
          description: Whether the creator chose the seed, and so may know the deal.
        pauseRefusal:
          $ref: "#/components/schemas/PauseRefusal"
        endedAt:
          type:
            - string
            - "null"
          format: date-time
        result:
          $ref: "#/components/schemas/ResultOrNull"
        stage:
          description: "In a game under way that you sit in or host: where it has got to, in English."
          type:
            - string
            - "null"
        movesSinceYours:
          type: array
          items:
            type: integer
          description: "In such a game: the seq of each move since the last that you made yourself, or the
            latest 50."
      required:
        - id
        - type
        - status
        - seq
        - seats
        - players
        - host
        - visibility
        - turnSeconds
        - autoplayForced
        - rated
        - rematchOf
        - reservedFor
        - name
        - tournament
        - invitations
        - seating
        - reserveSeconds
        - quietHours
        - pausedUntil
        - pauseProposal
        - createdAt
        - expiresAt
        - waitingOn
        - deadline
        - options
        - chosenSeed
        - endedAt
        - result
        - stage
        - movesSinceYours
      description: The public facts about a game.
      examples:
        - name: null
          seating: joined
          reserveSeconds: 0
          quietHours: null
          pausedUntil: null
          pauseProposal: null
          tournament: null
          id: 019b76da-a800-7000-8000-0000000000ff
          type: for-sale
          status: active
          seats: 3
          options:
            edition: gryphon
            refundRounding: down
          visibility: public
          turnSeconds: 172800
          autoplayForced: true
          rated: false
          chosenSeed: false
          rematchOf: null
          reservedFor: null
          createdAt: 2026-01-01T00:00:00.000Z
          endedAt: null
          result: null
          players:
            - seat: 0
              id: 019b76da-a800-7000-8000-000000000000
              name: north
              kind: human
              level: null
              control: player
            - seat: 1
              id: 019b76da-a800-7000-8000-000000000001
              name: east
              kind: human
              level: null
              control: player
            - seat: 2
              id: 019b76da-a800-7000-8000-000000000002
              name: south
              kind: human
              level: null
              control: player
          host: null
          invitations: []
          seq: 7
          waitingOn:
            - 2
          expiresAt: null
          deadline: 2026-01-03T00:00:00.000Z
          stage: null
          movesSinceYours: []
      title: SummaryOrNull
    TableTalkMessage:
      type: object
      properties:
        type:
          type: string
          const: chat
        gameId:
          type: string
          format: uuid
        message:
          $ref: "#/components/schemas/ChatMessage"
      required:
        - type
        - gameId
        - message
      description: Someone spoke in a game that you subscribe to and sit in.
    Ticket:
      type: object
      properties:
        id:
          type: string
          format: uuid
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        seats:
          type: integer
        ratedOnly:
          type: boolean
        status:
          $ref: "#/components/schemas/TicketStatus"
        gameId:
          type:
            - string
            - "null"
          format: uuid
          description: Once matched. The game has started.
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "While waiting: 120 seconds after you last read the ticket."
      required:
        - id
        - type
        - seats
        - ratedOnly
        - status
        - gameId
        - createdAt
        - expiresAt
      description: A place in the queue.
    TicketList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Ticket"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    TicketStatus:
      type: string
      x-extensible-enum:
        - waiting
        - matched
        - left
        - expired
    Token:
      type: object
      properties:
        id:
          type: string
          format: uuid
        label:
          type:
            - string
            - "null"
        scopes:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/Scope"
          description: Null for a full token.
        app:
          description: Only for a token that was approved through OAuth.
          $ref: "#/components/schemas/AppOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
        lastUsedAt:
          type:
            - string
            - "null"
          format: date-time
          description: To within 5 minutes. Null if no use is on record.
        issuedByAdmin:
          type: boolean
          description: Whether it came from an admin's sign-in code.
        current:
          type: boolean
          description: Whether this request was made with it.
      required:
        - id
        - label
        - scopes
        - app
        - createdAt
        - expiresAt
        - lastUsedAt
        - issuedByAdmin
        - current
    TokenChanges:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 80
          description: To tell the token from your others.
      required:
        - label
      additionalProperties: false
      examples:
        - label: laptop
    TokenList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Token"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    Tournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
        seq:
          type: integer
          description: Rises with each change.
        name:
          type: string
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        status:
          type: string
          description: It is `open` until it starts.
          x-extensible-enum:
            - open
            - running
            - finished
            - cancelled
        format:
          type: string
          description: A league draws all its rounds at the start. Swiss draws each from the standings.
          x-extensible-enum:
            - league
            - swiss
        seats:
          type: integer
          description: At most tables. Some may have one fewer or one more.
        roundCount:
          type: integer
          description: The `rounds` that were asked for.
        roundsAtOnce:
          type: integer
        visibility:
          $ref: "#/components/schemas/Visibility"
        rated:
          type: boolean
          description: Whether the result moves ratings.
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        turnSeconds:
          type: integer
          description: The time allowed for each prompt.
        reserveSeconds:
          type: integer
          description: Each player's time bank at the start; 0 for none.
        quietHours:
          $ref: "#/components/schemas/QuietHoursOrNull"
        lateEntry:
          type: boolean
          description: Whether players may join or rejoin while it runs.
        startsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When it is to start by itself.
        roundEverySeconds:
          type: integer
          description: Rounds begin no sooner than this apart.
        organiser:
          $ref: "#/components/schemas/Player"
        playerCount:
          type: integer
        you:
          description: Null unless you have joined or been invited.
          $ref: "#/components/schemas/TournamentEntryOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "While it is open: when it is cancelled, unless it starts."
        startedAt:
          type:
            - string
            - "null"
          format: date-time
        endedAt:
          type:
            - string
            - "null"
          format: date-time
        endedEarly:
          type: boolean
          description: Whether it finished with rounds unplayed, as too few were left for a table.
        options:
          $ref: "#/components/schemas/AnyOptions"
        invite:
          description: A private tournament's code, for its organiser.
          type:
            - string
            - "null"
        heldUp:
          type: boolean
          description: Whether games wait for room under the organiser's limits.
        joinable:
          type: boolean
          description: Whether it takes entries, and has a round that has not begun.
        plan:
          description: For the rounds that have not begun. Null if there are none, or too few players for a
            table.
          $ref: "#/components/schemas/TournamentPlanOrNull"
        nextRoundAt:
          type:
            - string
            - "null"
          format: date-time
          description: While the next round waits for its time.
        players:
          type: array
          items:
            $ref: "#/components/schemas/TournamentPlayer"
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/TournamentInvitation"
          description: While it is `joinable`.
        rounds:
          type: array
          items:
            $ref: "#/components/schemas/TournamentRound"
          description: Those drawn so far.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/TournamentStanding"
          description: Best first.
      required:
        - id
        - seq
        - name
        - type
        - status
        - format
        - seats
        - roundCount
        - roundsAtOnce
        - visibility
        - rated
        - autoplayForced
        - turnSeconds
        - reserveSeconds
        - quietHours
        - lateEntry
        - startsAt
        - roundEverySeconds
        - organiser
        - playerCount
        - you
        - createdAt
        - expiresAt
        - startedAt
        - endedAt
        - endedEarly
        - options
        - invite
        - heldUp
        - joinable
        - plan
        - nextRoundAt
        - players
        - invitations
        - rounds
        - standings
    TournamentChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        format:
          description: A league draws all its rounds at the start. Swiss draws each from the standings.
          $ref: "#/components/schemas/TournamentChangesFormat"
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
        roundsAtOnce:
          description: For a league. By default 5 at an hour a move or slower, and otherwise 1.
          type: integer
          minimum: 1
          maximum: 20
        turnSeconds:
          type: integer
          minimum: 1
          maximum: 1209600
          description: "The time for each prompt: 172800 by default."
        rated:
          description: False by default. It needs default options, and no built-in bot.
          type: boolean
        lateEntry:
          description: Whether players may join or rejoin while it runs. True by default.
          type: boolean
        startsAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null removes it.
        roundEverySeconds:
          description: Rounds begin no sooner than this apart. By default 0.
          type: integer
          minimum: 0
          maximum: 7776000
        type:
          description: A change of game brings its default `options`.
          $ref: "#/components/schemas/TournamentChangesType"
        seats:
          type: integer
        options:
          description: As for a new game of its `type`. They replace all the old ones.
          $ref: "#/components/schemas/TournamentChangesOptions"
        visibility:
          $ref: "#/components/schemas/Visibility"
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        reserveSeconds:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 2592000
          description: A time bank for each player, used when a turn's time is up. None by default.
        quietHours:
          description: Null removes them.
          $ref: "#/components/schemas/NewQuietHoursOrNull"
        organiserId:
          description: Hands it to this player.
          type: string
          format: uuid
      additionalProperties: false
      examples:
        - name: Spring league
          rounds: 6
    TournamentChangesFormat:
      type: string
      description: A league draws all its rounds at the start. Swiss draws each from the standings.
      x-extensible-enum:
        - league
        - swiss
    TournamentChangesOptions:
      type: object
      properties: {}
      additionalProperties: {}
      description: As for a new game of its `type`. They replace all the old ones.
    TournamentChangesType:
      type: string
      description: A change of game brings its default `options`.
      x-extensible-enum:
        - for-sale
        - high-bid
    TournamentEntry:
      type: object
      properties:
        status:
          type: string
          description: "`excluded`: removed before their first round."
          x-extensible-enum:
            - invited
            - declined
            - excluded
            - playing
            - suspended
            - withdrawn
            - removed
        rank:
          type:
            - integer
            - "null"
          description: Once the tournament is finished.
      required:
        - status
        - rank
    TournamentEntryOrNull:
      type:
        - object
        - "null"
      properties:
        status:
          type: string
          description: "`excluded`: removed before their first round."
          x-extensible-enum:
            - invited
            - declined
            - excluded
            - playing
            - suspended
            - withdrawn
            - removed
        rank:
          type:
            - integer
            - "null"
          description: Once the tournament is finished.
      required:
        - status
        - rank
      title: TournamentEntryOrNull
    TournamentInvitation:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        status:
          type: string
          description: A `pending` invitation holds a place.
          x-extensible-enum:
            - pending
            - declined
      required:
        - player
        - status
    TournamentJoining:
      type: object
      properties:
        invite:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: A private tournament's `invite`, unless you are invited.
      additionalProperties: false
      examples:
        - {}
    TournamentMessage:
      type: object
      properties:
        type:
          type: string
          const: tournament
        tournamentId:
          type: string
          format: uuid
        status:
          type: string
          description: It is `open` until it starts.
          x-extensible-enum:
            - open
            - running
            - finished
            - cancelled
      required:
        - type
        - tournamentId
        - status
      description: You are invited to a tournament, or one of yours has started or ended. It is not sent
        again after a reconnect.
      examples:
        - type: tournament
          tournamentId: 019b76da-a800-7000-8000-0000000000ff
          status: running
    TournamentPlan:
      type: object
      properties:
        tables:
          type: array
          items:
            type: integer
          description: The seats at each table of a round.
        byes:
          type: integer
          description: How many players sit each round out.
        roundsAtOnce:
          type: integer
          description: The most that run together.
      required:
        - tables
        - byes
        - roundsAtOnce
    TournamentPlanOrNull:
      type:
        - object
        - "null"
      properties:
        tables:
          type: array
          items:
            type: integer
          description: The seats at each table of a round.
        byes:
          type: integer
          description: How many players sit each round out.
        roundsAtOnce:
          type: integer
          description: The most that run together.
      required:
        - tables
        - byes
        - roundsAtOnce
      title: TournamentPlanOrNull
    TournamentPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        kind:
          $ref: "#/components/schemas/PlayerKind"
        deleted:
          description: Only for a player who was erased.
          type: boolean
          const: true
        level:
          description: Set for a built-in bot.
          $ref: "#/components/schemas/BotLevelOrNull"
        status:
          type: string
          description: Only those who are `playing` are drawn.
          x-extensible-enum:
            - playing
            - suspended
            - withdrawn
            - removed
      required:
        - id
        - name
        - kind
        - level
        - status
    TournamentRound:
      type: object
      properties:
        number:
          type: integer
          description: From 1.
        status:
          type: string
          description: A round that is only `drawn` is drawn again if a player comes or goes.
          x-extensible-enum:
            - drawn
            - running
            - finished
        gameIds:
          type: array
          items:
            type: string
            format: uuid
          description: Of its games that have started.
        byes:
          type: array
          items:
            type: string
            format: uuid
          description: The ids of the players who sit it out.
        tables:
          type: array
          items:
            $ref: "#/components/schemas/TournamentTable"
      required:
        - number
        - status
        - gameIds
        - byes
        - tables
    TournamentStanding:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        rank:
          type: integer
          description: By `points`, then `wins`, then `opponentPoints`. Ties run 1, 1, 3.
        points:
          type: number
          description: A game gives the share of its opponents that you beat, and half for a tie. A bye gives
            0.5.
        games:
          type: integer
          description: Those that are over.
        byes:
          type: integer
        missed:
          type: integer
          description: Of `games`, those in which the player never moved. Each gives 0.
        wins:
          type: number
          description: A shared win counts as its share.
        opponentPoints:
          type: number
          description: The mean `points` of the opponents faced.
        winRate:
          description: Null before the first game ends.
          type:
            - number
            - "null"
        interval:
          $ref: "#/components/schemas/WinRateIntervalOrNull"
      required:
        - player
        - rank
        - points
        - games
        - byes
        - missed
        - wins
        - opponentPoints
        - winRate
        - interval
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        seq:
          type: integer
          description: Rises with each change.
        name:
          type: string
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        status:
          type: string
          description: It is `open` until it starts.
          x-extensible-enum:
            - open
            - running
            - finished
            - cancelled
        format:
          type: string
          description: A league draws all its rounds at the start. Swiss draws each from the standings.
          x-extensible-enum:
            - league
            - swiss
        seats:
          type: integer
          description: At most tables. Some may have one fewer or one more.
        roundCount:
          type: integer
          description: The `rounds` that were asked for.
        roundsAtOnce:
          type: integer
        visibility:
          $ref: "#/components/schemas/Visibility"
        rated:
          type: boolean
          description: Whether the result moves ratings.
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        turnSeconds:
          type: integer
          description: The time allowed for each prompt.
        reserveSeconds:
          type: integer
          description: Each player's time bank at the start; 0 for none.
        quietHours:
          $ref: "#/components/schemas/QuietHoursOrNull"
        lateEntry:
          type: boolean
          description: Whether players may join or rejoin while it runs.
        startsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When it is to start by itself.
        roundEverySeconds:
          type: integer
          description: Rounds begin no sooner than this apart.
        organiser:
          $ref: "#/components/schemas/Player"
        playerCount:
          type: integer
        you:
          description: Null unless you have joined or been invited.
          $ref: "#/components/schemas/TournamentEntryOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "While it is open: when it is cancelled, unless it starts."
        startedAt:
          type:
            - string
            - "null"
          format: date-time
        endedAt:
          type:
            - string
            - "null"
          format: date-time
        endedEarly:
          type: boolean
          description: Whether it finished with rounds unplayed, as too few were left for a table.
      required:
        - id
        - seq
        - name
        - type
        - status
        - format
        - seats
        - roundCount
        - roundsAtOnce
        - visibility
        - rated
        - autoplayForced
        - turnSeconds
        - reserveSeconds
        - quietHours
        - lateEntry
        - startsAt
        - roundEverySeconds
        - organiser
        - playerCount
        - you
        - createdAt
        - expiresAt
        - startedAt
        - endedAt
        - endedEarly
      description: A tournament, without its players and rounds.
    TournamentSummaryList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TournamentSummary"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    TournamentTable:
      type: object
      properties:
        playerIds:
          type: array
          items:
            type: string
            format: uuid
          description: By seat.
        gameId:
          type:
            - string
            - "null"
          format: uuid
          description: Null until the game starts.
        ranks:
          type:
            - array
            - "null"
          items:
            type: integer
          description: By seat, once it is over. Whoever a stand-in finished for ranks below the rest.
        absent:
          type: array
          items:
            type: integer
          description: "Once it is over: the seats of players who never moved. They score 0, and are withdrawn
            after 2 such games in a row."
      required:
        - playerIds
        - gameId
        - ranks
        - absent
    TradeEnded:
      type: object
      properties:
        seat:
          type: integer
        by:
          $ref: "#/components/schemas/Mover"
      required:
        - seat
        - by
    TradeEndedEvent:
      type: object
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          const: tradeEnded
        data:
          $ref: "#/components/schemas/TradeEnded"
        text:
          description: "Only with `text`: a sentence for you, in plain text. Null if it is not worth one."
          type:
            - string
            - "null"
      required:
        - seq
        - at
        - type
        - data
      description: "High Bid: the trader was done."
      examples:
        - seq: 14
          at: 2026-01-01T00:06:00.000Z
          type: tradeEnded
          data:
            seat: 2
            by: player
    TurnClock:
      type: object
      properties:
        startedAt:
          type: string
          format: date-time
          description: When those waited on were asked.
        secondsPaused:
          type: integer
          description: The pauses between then and `deadline`.
        secondsGivenBack:
          type: integer
          description: For outages since then.
      required:
        - startedAt
        - secondsPaused
        - secondsGivenBack
      description: "`deadline` is `startedAt` plus these, `turnSeconds`, the time bank and any quiet hours."
    TurnClockOrNull:
      type:
        - object
        - "null"
      properties:
        startedAt:
          type: string
          format: date-time
          description: When those waited on were asked.
        secondsPaused:
          type: integer
          description: The pauses between then and `deadline`.
        secondsGivenBack:
          type: integer
          description: For outages since then.
      required:
        - startedAt
        - secondsPaused
        - secondsGivenBack
      description: "`deadline` is `startedAt` plus these, `turnSeconds`, the time bank and any quiet hours."
      title: TurnClockOrNull
    TurnMessage:
      type: object
      properties:
        type:
          type: string
          const: turn
        gameId:
          type: string
          format: uuid
        promptId:
          type: string
      required:
        - type
        - gameId
        - promptId
      description: A game waits on you, whether or not you subscribe to it.
      examples:
        - type: turn
          gameId: 019b76da-a800-7000-8000-0000000000ff
          promptId: p7
    TurningPoint:
      type: object
      properties:
        seq:
          type: integer
          description: The event that opens the round. Its point in `chances` is at one less.
        stage:
          type: string
          description: The round, in English.
        seat:
          type: integer
          description: The one whose chance moved most.
        before:
          type: number
        after:
          type: number
      required:
        - seq
        - stage
        - seat
        - before
        - after
      description: A round in which much of the chance of winning changed hands.
      examples:
        - seq: 32
          stage: Buying, round 4 of 8
          seat: 0
          before: 0.212
          after: 0.54
    UnknownEvent:
      type: object
      description: A type from a later version, with the fields that every Event has.
      properties:
        seq:
          type: integer
        at:
          type: string
          format: date-time
        type:
          type: string
          pattern: ^(?!(?:gameCreated|playerJoined|playerLeft|playerInvited|invitationDeclined|invitationWithdrawn|seatsDrawn|gameStarted|controlChanged|deadlineExtended|reserveUsed|pauseProposed|pauseAgreed|pauseDeclined|gamePaused|gameResumed|gameCancelled|gameFinished|dealt|propertiesOffered|bidPlaced|passed|propertyTaken|checksOffered|propertySelected|propertiesSold|lotOffered|sealedBidPlaced|sealedBidsRevealed|lotWon|lotUnsold|diceRolled|cardSold|cardsBought|tradeEnded|endCalled)$)
        data: {}
      required:
        - seq
        - at
        - type
        - data
      additionalProperties: true
    UnknownGame:
      type: object
      description: A type from a later version, with the fields that every Game has.
      properties:
        id:
          type: string
          format: uuid
        type:
          type: string
          pattern: ^(?!(?:for-sale|high-bid)$)
        status:
          $ref: "#/components/schemas/Status"
        seq:
          type: integer
          description: The number of the game's latest event.
        seats:
          type: integer
        players:
          type: array
          items:
            $ref: "#/components/schemas/SeatedPlayer"
        host:
          description: A creator who did not sit down with it. They may have joined since.
          $ref: "#/components/schemas/PlayerOrNull"
        visibility:
          $ref: "#/components/schemas/Visibility"
        turnSeconds:
          type:
            - integer
            - "null"
          description: The time allowed for each prompt; null for no limit.
        autoplayForced:
          type: boolean
          description: Whether the server makes a move that public facts leave no alternative to.
        rated:
          type: boolean
          description: Whether the result moves ratings.
        rematchOf:
          type:
            - string
            - "null"
          format: uuid
        reservedFor:
          type:
            - array
            - "null"
          items:
            type: string
            format: uuid
          description: In a rematch, the players whom it invited. Others may join only if invited later.
        name:
          description: Given by the creator.
          type:
            - string
            - "null"
        tournament:
          $ref: "#/components/schemas/GameTournamentOrNull"
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
          description: "In the lobby: each invitee's latest."
        seating:
          type: string
          description: Seats go in the order of joining, or are drawn from the seed at the start.
          x-extensible-enum:
            - joined
            - random
        reserveSeconds:
          type: integer
          description: Each player's time bank at the start; 0 for none.
        quietHours:
          $ref: "#/components/schemas/QuietHoursOrNull"
        pausedUntil:
          type:
            - string
            - "null"
          format: date-time
          description: No clock runs before this. Moves still count.
        pauseProposal:
          $ref: "#/components/schemas/PauseProposalOrNull"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "In the lobby: when it is cancelled, unless it starts."
        waitingOn:
          type: array
          items:
            type: integer
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: When the server moves for those it still waits on. With time banks, it is your own
            while the game waits on you, and otherwise the earliest; in a sealed round nobody is
            timed out until the rest have chosen or run out too.
        turnClock:
          description: Null without a deadline.
          $ref: "#/components/schemas/TurnClockOrNull"
        turnEndsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When those waited on begin to use their time banks. Without banks, `deadline`.
        reserves:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/Reserve"
          description: By seat. Null in a game without time banks.
        options: {}
        invite:
          description: A private game's code, for those seated and its host to pass on.
          type:
            - string
            - "null"
        you:
          description: Null for a spectator.
          $ref: "#/components/schemas/YouOrNull"
        state: {}
        result: {}
        fairness:
          $ref: "#/components/schemas/Fairness"
      required:
        - id
        - type
        - status
        - seq
        - seats
        - players
        - host
        - visibility
        - turnSeconds
        - autoplayForced
        - rated
        - rematchOf
        - reservedFor
        - name
        - tournament
        - invitations
        - seating
        - reserveSeconds
        - quietHours
        - pausedUntil
        - pauseProposal
        - createdAt
        - expiresAt
        - waitingOn
        - deadline
        - turnClock
        - turnEndsAt
        - reserves
        - options
        - invite
        - you
        - state
        - result
        - fairness
      additionalProperties: true
    UnknownLegal:
      type: object
      description: A type from a later version, with the fields that every Legal has.
      properties:
        type:
          type: string
          pattern: ^(?!(?:bid|pass|select|sealedBid|sell|buy|callEnd|done)$)
      required:
        - type
      additionalProperties: true
    UnknownPastAction:
      type: object
      description: A type from a later version, with the fields that every PastAction has.
      properties:
        type:
          type: string
          pattern: ^(?!(?:bid|pass|select|sealedBid|sell|buy|callEnd|done)$)
      required:
        - type
      additionalProperties: true
    UnknownServerMessage:
      type: object
      description: A type from a later version, with the fields that every ServerMessage has.
      properties:
        type:
          type: string
          pattern: ^(?!(?:ready|update|events|progress|ack|error|turn|invitation|games|chat|chatDeleted|unreadChat|tournament|lobby|heartbeat)$)
      required:
        - type
      additionalProperties: true
    UnreadChat:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
        type:
          type: string
          examples:
            - for-sale
            - high-bid
        name:
          description: The game's, if it has one.
          type:
            - string
            - "null"
        readTo:
          type: integer
          description: No message up to this `number` is unread.
        count:
          type: integer
          description: Counted among the latest 200 messages.
        from:
          type: array
          items:
            $ref: "#/components/schemas/Player"
          description: Who wrote them.
        lastNumber:
          type: integer
          description: The `number` of the last of them.
        lastAt:
          type: string
          format: date-time
      required:
        - gameId
        - type
        - name
        - readTo
        - count
        - from
        - lastNumber
        - lastAt
      description: The messages that I have not read in one game.
    UnreadChatList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/UnreadChat"
        nextCursor:
          description: Send as `cursor` for more; null at the end.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    UnreadChatMessage:
      type: object
      properties:
        type:
          type: string
          const: unreadChat
      required:
        - type
      description: "After `watchGames`: read `GET /v1/me/unread-chat` again. Sent at most every 2000 ms."
      examples:
        - type: unreadChat
    UnsubscribeMessage:
      type: object
      properties:
        type:
          type: string
          const: unsubscribe
        gameId:
          type: string
          maxLength: 200
      required:
        - type
        - gameId
      additionalProperties: false
      x-scope: read
      examples:
        - type: unsubscribe
          gameId: 019b76da-a800-7000-8000-0000000000ff
    UnwatchGamesMessage:
      type: object
      properties:
        type:
          type: string
          const: unwatchGames
      required:
        - type
      additionalProperties: false
      x-scope: read
      examples:
        - type: unwatchGames
    UnwatchLobbyMessage:
      type: object
      properties:
        type:
          type: string
          const: unwatchLobby
      required:
        - type
      additionalProperties: false
      x-scope: read
      examples:
        - type: unwatchLobby
    UpdateMessage:
      type: object
      properties:
        type:
          type: string
          const: update
        gameId:
          type: string
          format: uuid
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        game:
          $ref: "#/components/schemas/Game"
      required:
        - type
        - gameId
        - events
        - game
      description: Sent on subscribing and after each commit. No event is missed or repeated.
      examples:
        - type: update
          gameId: 019b76da-a800-7000-8000-0000000000ff
          events:
            - seq: 7
              at: 2026-01-01T00:00:00.000Z
              type: propertiesOffered
              data:
                cards:
                  - 25
                  - 28
                  - 29
          game:
            id: 019b76da-a800-7000-8000-0000000000ff
            name: null
            type: for-sale
            status: active
            seq: 7
            seats: 3
            options:
              edition: gryphon
              refundRounding: down
            players:
              - seat: 0
                id: 019b76da-a800-7000-8000-000000000000
                name: north
                kind: human
                level: null
                control: player
              - seat: 1
                id: 019b76da-a800-7000-8000-000000000001
                name: east
                kind: human
                level: null
                control: player
              - seat: 2
                id: 019b76da-a800-7000-8000-000000000002
                name: south
                kind: human
                level: null
                control: player
            host: null
            visibility: public
            invite: null
            invitations: []
            seating: joined
            turnSeconds: 172800
            reserveSeconds: 0
            quietHours: null
            autoplayForced: true
            rated: false
            tournament: null
            rematchOf: null
            reservedFor: null
            createdAt: 2026-01-01T00:00:00.000Z
            expiresAt: null
            waitingOn:
              - 2
            deadline: 2026-01-03T00:00:00.000Z
            turnClock:
              startedAt: 2026-01-01T00:00:00.000Z
              secondsPaused: 0
              secondsGivenBack: 0
            turnEndsAt: 2026-01-03T00:00:00.000Z
            reserves: null
            pausedUntil: null
            pauseProposal: null
            you:
              seat: 2
              prompt:
                id: p7
                legal:
                  - type: bid
                    min: 1000
                    max: 18000
                    step: 1000
                  - type: pass
                    card: 25
                    cost: 0
              order: null
            state:
              phase: buying
              round: 1
              rounds: 8
              opener: 2
              table:
                - 25
                - 28
                - 29
              auction: 1
              bids:
                - 0
                - 0
                - 0
              highBidder: null
              passed:
                - false
                - false
                - false
              lastReveal: null
              mine:
                cash: 18000
                properties: []
                checks: []
                selection: null
              holdings: null
            result: null
            fairness:
              commitment: 0fbdca979d729ff1c9c74eddf722ebc97c60e360032ee85a0f81fa618a5f166e
              seed: null
              chosenSeed: false
    UtcOffset:
      type: object
      properties:
        from:
          type: string
          format: date-time
        seconds:
          type: integer
      required:
        - from
        - seconds
    Versions:
      type: object
      properties:
        format:
          type: integer
        rules:
          type: integer
        chance:
          type: integer
      required:
        - format
        - rules
        - chance
      description: What the game is stored, decided and shuffled by.
    Visibility:
      type: string
      description: Anyone may list, watch and join a public game. A private one takes an invite or an
        invitation.
      x-extensible-enum:
        - public
        - private
    WatchGamesMessage:
      type: object
      properties:
        type:
          type: string
          const: watchGames
        ref:
          $ref: "#/components/schemas/Ref"
      required:
        - type
      additionalProperties: false
      x-scope: read
      description: Asks for `games`, and with the scope `chat` for `unreadChat`. Sign in first. A refusal
        has its `ref`.
      examples:
        - type: watchGames
    WatchLobbyMessage:
      type: object
      properties:
        type:
          type: string
          const: watchLobby
        ref:
          $ref: "#/components/schemas/Ref"
      required:
        - type
      additionalProperties: false
      x-scope: read
      description: Asks for `lobby` now, and after each change. A refusal has its `ref`.
      examples:
        - type: watchLobby
    WebhookNotice:
      type: object
      properties:
        type:
          type: string
          description: Answer 2xx to one that you do not know, and ignore it.
          x-extensible-enum:
            - yourTurn
            - deadlineSoon
            - gameStarted
            - gameOver
            - invited
            - invitationAnswered
            - botTookSeat
            - pauseProposed
            - chat
            - tournamentInvited
            - tournamentStarted
            - tournamentOver
            - timedOut
            - pauseAnswered
            - playerLeft
            - invitationClosed
            - test
        timestamp:
          type: string
          format: date-time
          description: When it fell due. The same on every attempt.
        data:
          $ref: "#/components/schemas/WebhookNoticeData"
      required:
        - type
        - timestamp
        - data
      description: The body of a request to a webhook channel.
    WebhookNoticeData:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        url:
          type: string
          description: The page to open.
        game:
          anyOf:
            - $ref: "#/components/schemas/Game"
            - type: "null"
          description: As the player sees it when this is sent, or in `invitationClosed` as they last could.
            Null in a test, and in a notice of a tournament.
        tournament:
          description: In a notice of a tournament.
          $ref: "#/components/schemas/TournamentSummary"
        standings:
          description: "In `tournamentOver`, unless it was cancelled: the first three, and the player's own."
          type: array
          items:
            $ref: "#/components/schemas/TournamentStanding"
        from:
          description: Who invited, answered, left, proposed or refused the pause, or wrote the chat.
          type: array
          items:
            $ref: "#/components/schemas/Player"
        accepted:
          description: "In `invitationAnswered` and `pauseAnswered`: false for a no."
          type: boolean
        until:
          description: "In `pauseAnswered`: the end that was proposed."
          type: string
          format: date-time
        reason:
          type: string
          description: In `invitationClosed`.
          x-extensible-enum:
            - started
            - cancelled
            - withdrawn
        timeouts:
          description: "In `timedOut`, and a `yourTurn` after one: how many in a row."
          type: integer
        resumed:
          description: "In `yourTurn`: true if a pause has just ended. The prompt may have been sent before."
          type: boolean
        unread:
          description: "In `chat`: how many messages are unread."
          type: integer
      required:
        - player
        - url
        - game
    WinRateInterval:
      type: object
      properties:
        low:
          type: number
        high:
          type: number
      required:
        - low
        - high
      description: Wilson's 95% interval for `winRate`.
    WinRateIntervalOrNull:
      type:
        - object
        - "null"
      properties:
        low:
          type: number
        high:
          type: number
      required:
        - low
        - high
      description: Wilson's 95% interval for `winRate`.
      title: WinRateIntervalOrNull
    You:
      type: object
      properties:
        seat:
          type: integer
        prompt:
          description: Null unless the game waits on you.
          $ref: "#/components/schemas/PromptOrNull"
        order:
          $ref: "#/components/schemas/OrderOrNull"
      required:
        - seat
        - prompt
        - order
    YouOrNull:
      type:
        - object
        - "null"
      properties:
        seat:
          type: integer
        prompt:
          description: Null unless the game waits on you.
          $ref: "#/components/schemas/PromptOrNull"
        order:
          $ref: "#/components/schemas/OrderOrNull"
      required:
        - seat
        - prompt
        - order
      title: YouOrNull
  responses:
    invalid_request:
      description: "`invalid_request`: The body, query or a header is malformed."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid_request:
              $ref: "#/components/examples/invalid_request"
    unauthenticated:
      description: "`unauthenticated`: The token is missing, unknown, expired or revoked."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unauthenticated:
              $ref: "#/components/examples/unauthenticated"
    suspended:
      description: "`suspended`: An admin has suspended this player."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            suspended:
              $ref: "#/components/examples/suspended"
    rate_limited:
      description: "`rate_limited`: Too many requests: wait for `Retry-After`."
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            rate_limited:
              $ref: "#/components/examples/rate_limited"
    internal:
      description: "`internal`: The server failed."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            internal:
              $ref: "#/components/examples/internal"
    unavailable:
      description: "`unavailable`: The database is away: retry with the same idempotency key."
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unavailable:
              $ref: "#/components/examples/unavailable"
    headers_too_large:
      description: "`too_large`: The request's path and headers are over the limit of 16 KiB."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Request Header Fields Too Large
            status: 431
            code: too_large
            detail: The request's path and headers are over the limit of 16 KiB.
            requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    forbidden:
      description: |-
        `forbidden`: This is not yours to do.

        `suspended`: An admin has suspended this player.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            forbidden:
              $ref: "#/components/examples/forbidden"
            suspended:
              $ref: "#/components/examples/suspended"
    name_taken:
      description: "`name_taken`: Another player has that name."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            name_taken:
              $ref: "#/components/examples/name_taken"
    too_large:
      description: "`too_large`: The body is over 64 KiB."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            too_large:
              $ref: "#/components/examples/too_large"
    idempotency_key_reused:
      description: "`idempotency_key_reused`: You used this key for a different request."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            idempotency_key_reused:
              $ref: "#/components/examples/idempotency_key_reused"
    not_found:
      description: "`not_found`: It does not exist, or is private."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not_found:
              $ref: "#/components/examples/not_found"
    insufficient_scope:
      description: |-
        `insufficient_scope`: The token lacks the scope for this.

        `suspended`: An admin has suspended this player.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            insufficient_scope:
              $ref: "#/components/examples/insufficient_scope"
            suspended:
              $ref: "#/components/examples/suspended"
    limit_reached:
      description: "`limit_reached`: You hold as many of these as one player may."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            limit_reached:
              $ref: "#/components/examples/limit_reached"
    forbidden-or-insufficient_scope:
      description: |-
        `forbidden`: This is not yours to do.

        `insufficient_scope`: The token lacks the scope for this.

        `suspended`: An admin has suspended this player.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            forbidden:
              $ref: "#/components/examples/forbidden"
            insufficient_scope:
              $ref: "#/components/examples/insufficient_scope"
            suspended:
              $ref: "#/components/examples/suspended"
    wrong_status:
      description: "`wrong_status`: It is too early or too late for this."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            wrong_status:
              $ref: "#/components/examples/wrong_status"
    game_full-or-limit_reached-or-wrong_status:
      description: |-
        `game_full`: Every seat is taken.

        `limit_reached`: You hold as many of these as one player may.

        `wrong_status`: It is too early or too late for this.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game_full:
              $ref: "#/components/examples/game_full"
            limit_reached:
              $ref: "#/components/examples/limit_reached"
            wrong_status:
              $ref: "#/components/examples/wrong_status"
    insufficient_scope-or-not_seated:
      description: |-
        `insufficient_scope`: The token lacks the scope for this.

        `not_seated`: You have no seat in this game.

        `suspended`: An admin has suspended this player.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            insufficient_scope:
              $ref: "#/components/examples/insufficient_scope"
            not_seated:
              $ref: "#/components/examples/not_seated"
            suspended:
              $ref: "#/components/examples/suspended"
    forbidden-or-insufficient_scope-or-not_seated:
      description: |-
        `forbidden`: This is not yours to do.

        `insufficient_scope`: The token lacks the scope for this.

        `not_seated`: You have no seat in this game.

        `suspended`: An admin has suspended this player.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            forbidden:
              $ref: "#/components/examples/forbidden"
            insufficient_scope:
              $ref: "#/components/examples/insufficient_scope"
            not_seated:
              $ref: "#/components/examples/not_seated"
            suspended:
              $ref: "#/components/examples/suspended"
    limit_reached-or-wrong_status:
      description: |-
        `limit_reached`: You hold as many of these as one player may.

        `wrong_status`: It is too early or too late for this.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            limit_reached:
              $ref: "#/components/examples/limit_reached"
            wrong_status:
              $ref: "#/components/examples/wrong_status"
    not_seated:
      description: |-
        `not_seated`: You have no seat in this game.

        `suspended`: An admin has suspended this player.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not_seated:
              $ref: "#/components/examples/not_seated"
            suspended:
              $ref: "#/components/examples/suspended"
    not_your_turn-or-stale_prompt-or-wrong_status:
      description: |-
        `not_your_turn`: The game is not waiting on you, or a bot plays your seat.

        `stale_prompt`: That decision or auction is over.

        `wrong_status`: It is too early or too late for this.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not_your_turn:
              $ref: "#/components/examples/not_your_turn"
            stale_prompt:
              $ref: "#/components/examples/stale_prompt"
            wrong_status:
              $ref: "#/components/examples/wrong_status"
    idempotency_key_reused-or-illegal_action:
      description: |-
        `idempotency_key_reused`: You used this key for a different request.

        `illegal_action`: The move is well formed, but against the rules.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            idempotency_key_reused:
              $ref: "#/components/examples/idempotency_key_reused"
            illegal_action:
              $ref: "#/components/examples/illegal_action"
    stale_pause-or-wrong_status:
      description: |-
        `stale_pause`: That pause was withdrawn or called off, so the clocks are running.

        `wrong_status`: It is too early or too late for this.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            stale_pause:
              $ref: "#/components/examples/stale_pause"
            wrong_status:
              $ref: "#/components/examples/wrong_status"
    game_full-or-limit_reached:
      description: |-
        `game_full`: Every seat is taken.

        `limit_reached`: You hold as many of these as one player may.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game_full:
              $ref: "#/components/examples/game_full"
            limit_reached:
              $ref: "#/components/examples/limit_reached"
  examples:
    invalid_request:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: invalid_request
        detail: The body, query or a header is malformed.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
        errors:
          - field: amount
            message: must be a whole number
    unauthenticated:
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: unauthenticated
        detail: The token is missing, unknown, expired or revoked.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    not_seated:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_seated
        detail: You have no seat in this game.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    forbidden:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: forbidden
        detail: This is not yours to do.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    insufficient_scope:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: insufficient_scope
        detail: The token lacks the scope for this.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
        scope: play
    suspended:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: suspended
        detail: An admin has suspended this player.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    not_found:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: not_found
        detail: It does not exist, or is private.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    not_your_turn:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_your_turn
        detail: The game is not waiting on you, or a bot plays your seat.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    stale_prompt:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: stale_prompt
        detail: That decision or auction is over.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    stale_pause:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: stale_pause
        detail: That pause was withdrawn or called off, so the clocks are running.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    game_full:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_full
        detail: Every seat is taken.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    wrong_status:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: wrong_status
        detail: It is too early or too late for this.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    name_taken:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: name_taken
        detail: Another player has that name.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    limit_reached:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: limit_reached
        detail: You hold as many of these as one player may.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    too_large:
      value:
        type: about:blank
        title: Payload Too Large
        status: 413
        code: too_large
        detail: The body is over 64 KiB.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    illegal_action:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: illegal_action
        detail: The move is well formed, but against the rules.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
        legal:
          - type: pass
    idempotency_key_reused:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: idempotency_key_reused
        detail: You used this key for a different request.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    rate_limited:
      value:
        type: about:blank
        title: Too Many Requests
        status: 429
        code: rate_limited
        detail: "Too many requests: wait for `Retry-After`."
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
        retryAfter: 1
    internal:
      value:
        type: about:blank
        title: Internal Server Error
        status: 500
        code: internal
        detail: The server failed.
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
    unavailable:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: unavailable
        detail: "The database is away: retry with the same idempotency key."
        requestId: 3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58
        retryAfter: 1
