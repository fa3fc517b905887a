# Generated from src/api by `npm run spec`. Do not edit.
asyncapi: 3.0.0
info:
  title: Outcry's socket
  version: 0.3.0
  description: >
    One socket follows any number of games. Each frame is one JSON message: a

    `ClientMessage` up, a `ServerMessage` down.


    Sign in with the `Authorization` header or, from a browser, with an `auth` message. Spectators
    need neither,

    unless the server's `publicView` is false.


    A message that is refused gets an `error`, with its `ref` or `gameId`, and the socket lives on.


    Close codes: 1008 for a bad, expired or revoked token, or a suspended player; 1009 for a frame
    over 4 MiB; 1012 when the server restarts and 1013 when it cannot

    take the socket now. After any close but 1008, reconnect and subscribe with the last `seq` you
    saw as `after`.


    Later versions add messages, events and fields: ignore those that you do not know.
  license:
    name: MIT
defaultContentType: application/json
servers:
  outcry:
    host: 127.0.0.1:3000
    protocol: ws
channels:
  socket:
    address: /v1/ws
    messages:
      AuthMessage:
        $ref: "#/components/messages/AuthMessage"
      SubscribeMessage:
        $ref: "#/components/messages/SubscribeMessage"
      UnsubscribeMessage:
        $ref: "#/components/messages/UnsubscribeMessage"
      WatchLobbyMessage:
        $ref: "#/components/messages/WatchLobbyMessage"
      UnwatchLobbyMessage:
        $ref: "#/components/messages/UnwatchLobbyMessage"
      WatchGamesMessage:
        $ref: "#/components/messages/WatchGamesMessage"
      UnwatchGamesMessage:
        $ref: "#/components/messages/UnwatchGamesMessage"
      ActMessage:
        $ref: "#/components/messages/ActMessage"
      ReadyMessage:
        $ref: "#/components/messages/ReadyMessage"
      UpdateMessage:
        $ref: "#/components/messages/UpdateMessage"
      EventsMessage:
        $ref: "#/components/messages/EventsMessage"
      ProgressMessage:
        $ref: "#/components/messages/ProgressMessage"
      AckMessage:
        $ref: "#/components/messages/AckMessage"
      ErrorMessage:
        $ref: "#/components/messages/ErrorMessage"
      TurnMessage:
        $ref: "#/components/messages/TurnMessage"
      InvitationMessage:
        $ref: "#/components/messages/InvitationMessage"
      GamesMessage:
        $ref: "#/components/messages/GamesMessage"
      TableTalkMessage:
        $ref: "#/components/messages/TableTalkMessage"
      ChatDeletedMessage:
        $ref: "#/components/messages/ChatDeletedMessage"
      UnreadChatMessage:
        $ref: "#/components/messages/UnreadChatMessage"
      TournamentMessage:
        $ref: "#/components/messages/TournamentMessage"
      LobbyMessage:
        $ref: "#/components/messages/LobbyMessage"
      HeartbeatMessage:
        $ref: "#/components/messages/HeartbeatMessage"
    bindings:
      ws:
        method: GET
        headers:
          type: object
          properties:
            Authorization:
              type: string
              description: "`Bearer <token>`, to sign in."
operations:
  receiveClientMessage:
    action: receive
    summary: What a client sends
    channel:
      $ref: "#/channels/socket"
    messages:
      - $ref: "#/channels/socket/messages/AuthMessage"
      - $ref: "#/channels/socket/messages/SubscribeMessage"
      - $ref: "#/channels/socket/messages/UnsubscribeMessage"
      - $ref: "#/channels/socket/messages/WatchLobbyMessage"
      - $ref: "#/channels/socket/messages/UnwatchLobbyMessage"
      - $ref: "#/channels/socket/messages/WatchGamesMessage"
      - $ref: "#/channels/socket/messages/UnwatchGamesMessage"
      - $ref: "#/channels/socket/messages/ActMessage"
  sendServerMessage:
    action: send
    summary: What the server sends
    channel:
      $ref: "#/channels/socket"
    messages:
      - $ref: "#/channels/socket/messages/ReadyMessage"
      - $ref: "#/channels/socket/messages/UpdateMessage"
      - $ref: "#/channels/socket/messages/EventsMessage"
      - $ref: "#/channels/socket/messages/ProgressMessage"
      - $ref: "#/channels/socket/messages/AckMessage"
      - $ref: "#/channels/socket/messages/ErrorMessage"
      - $ref: "#/channels/socket/messages/TurnMessage"
      - $ref: "#/channels/socket/messages/InvitationMessage"
      - $ref: "#/channels/socket/messages/GamesMessage"
      - $ref: "#/channels/socket/messages/TableTalkMessage"
      - $ref: "#/channels/socket/messages/ChatDeletedMessage"
      - $ref: "#/channels/socket/messages/UnreadChatMessage"
      - $ref: "#/channels/socket/messages/TournamentMessage"
      - $ref: "#/channels/socket/messages/LobbyMessage"
      - $ref: "#/channels/socket/messages/HeartbeatMessage"
components:
  messages:
    AuthMessage:
      name: AuthMessage
      summary: Signs in, where a header cannot. Send it first.
      payload:
        $ref: "#/components/schemas/AuthMessage"
      examples:
        - payload:
            type: auth
            token: outcry_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    SubscribeMessage:
      name: SubscribeMessage
      summary: Follows a game. Sending it again starts afresh.
      payload:
        $ref: "#/components/schemas/SubscribeMessage"
      examples:
        - payload:
            type: subscribe
            gameId: 019b76da-a800-7000-8000-0000000000ff
            after: 7
    UnsubscribeMessage:
      name: UnsubscribeMessage
      payload:
        $ref: "#/components/schemas/UnsubscribeMessage"
      examples:
        - payload:
            type: unsubscribe
            gameId: 019b76da-a800-7000-8000-0000000000ff
    WatchLobbyMessage:
      name: WatchLobbyMessage
      summary: Asks for `lobby` now, and after each change. A refusal has its `ref`.
      payload:
        $ref: "#/components/schemas/WatchLobbyMessage"
      examples:
        - payload:
            type: watchLobby
    UnwatchLobbyMessage:
      name: UnwatchLobbyMessage
      payload:
        $ref: "#/components/schemas/UnwatchLobbyMessage"
      examples:
        - payload:
            type: unwatchLobby
    WatchGamesMessage:
      name: WatchGamesMessage
      summary: Asks for `games`, and with the scope `chat` for `unreadChat`. Sign in first. A refusal has
        its `ref`.
      payload:
        $ref: "#/components/schemas/WatchGamesMessage"
      examples:
        - payload:
            type: watchGames
    UnwatchGamesMessage:
      name: UnwatchGamesMessage
      payload:
        $ref: "#/components/schemas/UnwatchGamesMessage"
      examples:
        - payload:
            type: unwatchGames
    ActMessage:
      name: ActMessage
      summary: Makes a move. It needs no subscription.
      payload:
        $ref: "#/components/schemas/ActMessage"
      examples:
        - payload:
            type: act
            ref: 1
            gameId: 019b76da-a800-7000-8000-0000000000ff
            action:
              type: pass
              promptId: p7
    ReadyMessage:
      name: ReadyMessage
      summary: The socket is signed in.
      payload:
        $ref: "#/components/schemas/ReadyMessage"
    UpdateMessage:
      name: UpdateMessage
      summary: Sent on subscribing and after each commit. No event is missed or repeated.
      payload:
        $ref: "#/components/schemas/UpdateMessage"
      examples:
        - payload:
            type: update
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
    EventsMessage:
      name: EventsMessage
      summary: On a lean subscription, takes the place of an update that has only moves and gives you no
        new prompt.
      payload:
        $ref: "#/components/schemas/EventsMessage"
      examples:
        - payload:
            type: events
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
    ProgressMessage:
      name: ProgressMessage
      summary: On a compact subscription, takes the place of an update that has only moves.
      payload:
        $ref: "#/components/schemas/ProgressMessage"
    AckMessage:
      name: AckMessage
      summary: The action is committed, and led to this seq.
      payload:
        $ref: "#/components/schemas/AckMessage"
      examples:
        - payload:
            type: ack
            ref: 1
            seq: 9
    ErrorMessage:
      name: ErrorMessage
      summary: A message was refused. The socket lives on.
      payload:
        $ref: "#/components/schemas/ErrorMessage"
    TurnMessage:
      name: TurnMessage
      summary: A game waits on you, whether or not you subscribe to it.
      payload:
        $ref: "#/components/schemas/TurnMessage"
      examples:
        - payload:
            type: turn
            gameId: 019b76da-a800-7000-8000-0000000000ff
            promptId: p7
    InvitationMessage:
      name: InvitationMessage
      summary: A game holds a seat for you. Also sent after `ready`, for those that already do.
      payload:
        $ref: "#/components/schemas/InvitationMessage"
      examples:
        - payload:
            type: invitation
            gameId: 019b76da-a800-7000-8000-0000000000ff
    GamesMessage:
      name: GamesMessage
      summary: "After `watchGames`: news of the games that you sit in, host or are invited to. Changes
        come at most every 500 ms, for 20 games at a time."
      payload:
        $ref: "#/components/schemas/GamesMessage"
      examples:
        - payload:
            type: games
            reload: true
            games: []
            gone: []
    TableTalkMessage:
      name: TableTalkMessage
      summary: Someone spoke in a game that you subscribe to and sit in.
      payload:
        $ref: "#/components/schemas/TableTalkMessage"
    ChatDeletedMessage:
      name: ChatDeletedMessage
      summary: "A chat message was deleted: stop showing it."
      payload:
        $ref: "#/components/schemas/ChatDeletedMessage"
    UnreadChatMessage:
      name: UnreadChatMessage
      summary: "After `watchGames`: read `GET /v1/me/unread-chat` again. Sent at most every 2000 ms."
      payload:
        $ref: "#/components/schemas/UnreadChatMessage"
      examples:
        - payload:
            type: unreadChat
    TournamentMessage:
      name: TournamentMessage
      summary: You are invited to a tournament, or one of yours has started or ended. It is not sent again
        after a reconnect.
      payload:
        $ref: "#/components/schemas/TournamentMessage"
      examples:
        - payload:
            type: tournament
            tournamentId: 019b76da-a800-7000-8000-0000000000ff
            status: running
    LobbyMessage:
      name: LobbyMessage
      summary: The open tables and the queue's counts, in place of the last. Sent for `watchLobby`, and
        then when they change, at most once a second.
      payload:
        $ref: "#/components/schemas/LobbyMessage"
      examples:
        - payload:
            type: lobby
            tables: []
            nextCursor: null
            pools:
              - type: for-sale
                seats: 3
                waiting: 2
    HeartbeatMessage:
      name: HeartbeatMessage
      summary: Sent every 15 seconds, with the last seq sent for each subscription.
      payload:
        $ref: "#/components/schemas/HeartbeatMessage"
      examples:
        - payload:
            type: heartbeat
            games:
              019b76da-a800-7000-8000-0000000000ff: 7
  schemas:
    AckMessage:
      type: object
      properties:
        type:
          type: string
          const: ack
          title: AckMessageType
        ref:
          $ref: "#/components/schemas/Ref"
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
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
          title: ActMessageType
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
      discriminator: type
    AnyBreakdown:
      description: The fields of ForSaleBreakdown or HighBidBreakdown, according to the game.
      type: object
      properties:
        checks:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: The sum of the checks won.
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
          minimum: 0
          maximum: 1000000000
          description: What the other Buyers score, at $500 each.
      x-shapes:
        - ForSaleBreakdown
        - HighBidBreakdown
    AnyOptions:
      description: The fields of ForSaleOptions or HighBidOptions, according to the game.
      type: object
      properties:
        edition:
          description: Whose printing to play; `gryphon` by default.
          $ref: "#/components/schemas/AnyOptionsEdition"
        refundRounding:
          description: Which way a passer's half refund rounds to $1,000; by default, the edition's way.
          $ref: "#/components/schemas/AnyOptionsRefundRounding"
        catalogue:
          type: array
          items:
            $ref: "#/components/schemas/HighBidSet"
          description: "The sets of properties. A card's id is its set's id and its number from 1: `clocks-2`."
        buyerCards:
          type: integer
          minimum: 0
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
      x-shapes:
        - ForSaleOptions
        - HighBidOptions
    AnyOptionsEdition:
      type: string
      enum:
        - gryphon
        - iello
        - ravensburger
      description: Whose printing to play; `gryphon` by default.
    AnyOptionsRefundRounding:
      type: string
      enum:
        - down
        - up
      description: Which way a passer's half refund rounds to $1,000; by default, the edition's way.
    AuthMessage:
      type: object
      properties:
        type:
          type: string
          const: auth
          title: AuthMessageType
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
    BidAction:
      type: object
      properties:
        type:
          type: string
          const: bid
          title: BidActionType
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
          minimum: 0
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: bidPlaced
          title: BidPlacedEventType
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
    BotLevelOrNull:
      type:
        - string
        - "null"
      enum:
        - random
        - steady
        - expert
        - null
      title: BotLevelOrNull
    BuyAction:
      type: object
      properties:
        type:
          type: string
          const: buy
          title: BuyActionType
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
          title: CallEndActionType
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
          minimum: 0
        card:
          $ref: "#/components/schemas/HighBidCard"
        market:
          $ref: "#/components/schemas/HighBidMarket"
        price:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: cardSold
          title: CardSoldEventType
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
          minimum: 0
        market:
          $ref: "#/components/schemas/HighBidMarket"
        cards:
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        paid:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: cardsBought
          title: CardsBoughtEventType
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
    ChatDeletedMessage:
      type: object
      properties:
        type:
          type: string
          const: chatDeleted
          title: ChatDeletedMessageType
        gameId:
          type: string
          format: uuid
        number:
          type: integer
          minimum: 1
      required:
        - type
        - gameId
        - number
      description: "A chat message was deleted: stop showing it."
    ChatMessage:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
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
          title: ChatMessageHidden
      required:
        - number
        - at
        - player
        - text
    ChecksOffered:
      type: object
      properties:
        checks:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000000
      required:
        - checks
    ChecksOfferedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: checksOffered
          title: ChecksOfferedEventType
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
      discriminator: type
    Control:
      type: string
      enum:
        - player
        - standIn
        - resigned
      description: "Who plays a seat: its player, a bot until they reclaim it (`standIn`), or a bot for good."
    ControlChanged:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        control:
          $ref: "#/components/schemas/Control"
        byAdmin:
          description: Only if an admin put the stand-in there.
          type: boolean
          const: true
          title: ControlChangedByAdmin
        leftTournament:
          description: Only if the player withdrew or was removed.
          type: boolean
          const: true
          title: ControlChangedLeftTournament
      required:
        - seat
        - control
    ControlChangedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: controlChanged
          title: ControlChangedEventType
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
    DeadlineExtended:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 0
          description: Added to the turn's time, or to a lobby's `expiresAt`.
      required:
        - seconds
    DeadlineExtendedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: deadlineExtended
          title: DeadlineExtendedEventType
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: dealt
          title: DealtEventType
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
      description: The fields of ForSaleDealt or HighBidDealt, according to the game.
      type: object
      properties:
        opener:
          type: integer
          minimum: 0
        cash:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: What each player starts with.
        decks:
          description: In the order they are turned up. Secret until the game is over.
          $ref: "#/components/schemas/DealtEventDataDecks"
        hands:
          description: Per seat. Until the game is over, others' are null and a spectator gets none.
          type: array
          items:
            type:
              - array
              - "null"
            items:
              $ref: "#/components/schemas/HighBidCard"
      required:
        - opener
        - cash
      x-shapes:
        - ForSaleDealt
        - HighBidDealt
    DealtEventDataDecks:
      description: In the order they are turned up. Secret until the game is over.
      type: object
      properties:
        properties:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000
        checks:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000000
        removedProperties:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000
        removedChecks:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000000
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
    DiceRolled:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        card:
          $ref: "#/components/schemas/HighBidCard"
        market:
          $ref: "#/components/schemas/HighBidMarketFace"
        bonusDie:
          type: integer
          minimum: 1
          maximum: 6
        bonus:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: diceRolled
          title: DiceRolledEventType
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
          title: DoneActionType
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
          minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: endCalled
          title: EndCalledEventType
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
          title: ErrorMessageType
        ref:
          $ref: "#/components/schemas/Ref"
        gameId:
          type: string
          maxLength: 200
        problem:
          $ref: "#/components/schemas/Problem"
      required:
        - type
        - problem
      description: A message was refused. The socket lives on.
    Event:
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
      description: Every viewer gets every event, less the fields that are secret from them.
      discriminator: type
    EventsMessage:
      type: object
      properties:
        type:
          type: string
          const: events
          title: EventsMessageType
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
          minimum: 0
          maximum: 1000000000
          description: The sum of the checks won.
      required:
        - checks
    ForSaleGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        type:
          type: string
          const: for-sale
          title: ForSaleGameType
        status:
          $ref: "#/components/schemas/Status"
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The number of the game's latest event.
        seats:
          type: integer
          minimum: 0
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
          minimum: 1
          maximum: 1209600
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
          minimum: 0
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
            minimum: 0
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
      enum:
        - gryphon
        - iello
        - ravensburger
      description: Whose printing to play; `gryphon` by default.
    ForSaleOptionsRefundRounding:
      type: string
      enum:
        - down
        - up
      description: Which way a passer's half refund rounds to $1,000; by default, the edition's way.
    ForSaleResultOrNull:
      type:
        - object
        - "null"
      properties:
        winners:
          type: array
          items:
            type: integer
            minimum: 0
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
          minimum: 0
        card:
          type: integer
          minimum: 0
          maximum: 1000
        check:
          type: integer
          minimum: 0
          maximum: 1000000000
      required:
        - seat
        - card
        - check
    ForSaleStanding:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        rank:
          type: integer
          minimum: 1
          description: Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom
            a stand-in finished for, level, and then those who resigned. The `absent` all have the
            last place.
        total:
          type: integer
          description: The score, in the game's own unit.
        cash:
          type: integer
          minimum: 0
          maximum: 1000000000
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
    ForSaleStateHoldingsItem:
      type: object
      properties:
        cash:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: Includes a bid that has not been paid yet.
        properties:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000
        checks:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000000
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
          minimum: 0
          maximum: 1000000000
          description: Includes a bid that has not been paid yet.
        properties:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000
        checks:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000000
        selection:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 1000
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
          minimum: 0
          description: Restarts at 1 in each phase.
        rounds:
          type: integer
          minimum: 0
          description: How many rounds each phase has.
        opener:
          type: integer
          minimum: 0
        table:
          description: The face-up properties or checks, ascending.
          type: array
          items:
            type: integer
            minimum: 0
        auction:
          type:
            - integer
            - "null"
          minimum: 1
          description: Numbers the open auctions; null when none runs.
        bids:
          description: "Per seat: the standing open bid; 0 for none, and after passing."
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000000
        highBidder:
          type:
            - integer
            - "null"
          minimum: 0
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
      enum:
        - buying
        - selling
        - finished
    Game:
      oneOf:
        - $ref: "#/components/schemas/ForSaleGame"
        - $ref: "#/components/schemas/HighBidGame"
      description: A game as one viewer may see it.
      discriminator: type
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameCancelled
          title: GameCancelledEventType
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
      enum:
        - creator
        - expired
        - admin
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
          minimum: 0
        options:
          $ref: "#/components/schemas/AnyOptions"
        visibility:
          $ref: "#/components/schemas/Visibility"
        turnSeconds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1209600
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
          minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameCreated
          title: GameCreatedEventType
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameFinished
          title: GameFinishedEventType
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gamePaused
          title: GamePausedEventType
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
    GameResumed:
      type: object
      properties:
        seat:
          type:
            - integer
            - "null"
          minimum: 0
          description: Who ended it; null if its `until` was reached.
      required:
        - seat
    GameResumedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameResumed
          title: GameResumedEventType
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
          minimum: 0
      required:
        - seats
    GameStartedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: gameStarted
          title: GameStartedEventType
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
          minimum: 1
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
          minimum: 1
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
          title: GamesMessageType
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
    HeartbeatMessage:
      type: object
      properties:
        type:
          type: string
          const: heartbeat
          title: HeartbeatMessageType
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
        minimum: 0
        maximum: 2147483647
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
          minimum: 0
          maximum: 1000000000
          description: What the other Buyers score, at $500 each.
      required:
        - sets
        - wilds
        - buyers
    HighBidCard:
      type: string
      pattern: ^[\w-]{1,64}$
      description: A set's id and the piece's number from 1, as in `options.catalogue`.
      examples:
        - clocks-2
    HighBidGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        type:
          type: string
          const: high-bid
          title: HighBidGameType
        status:
          $ref: "#/components/schemas/Status"
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The number of the game's latest event.
        seats:
          type: integer
          minimum: 0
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
          minimum: 1
          maximum: 1209600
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
          minimum: 0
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
            minimum: 0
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
          minimum: 0
          maximum: 1000000000
          description: Includes a bid that has not been paid yet.
        cards:
          type: array
          items:
            $ref: "#/components/schemas/HighBidCard"
        buyers:
          type: integer
          minimum: 0
      required:
        - cash
        - cards
        - buyers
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
          minimum: 0
          description: Null for the bank.
      required:
        - card
        - withBuyer
        - seller
      title: HighBidLotOrNull
    HighBidMarket:
      type: integer
      enum:
        - 25
        - 50
        - 75
        - 100
      description: A market, named by the percentage of a piece's value that it trades at.
    HighBidMarketFace:
      type: integer
      enum:
        - 0
        - 25
        - 50
        - 75
        - 100
      description: "A market, or 0: the bank does not buy."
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
      enum:
        - 25
        - 50
        - 75
        - 100
        - null
      description: A market, named by the percentage of a piece's value that it trades at.
      title: HighBidMarketOrNull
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
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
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
    HighBidResultOrNull:
      type:
        - object
        - "null"
      properties:
        winners:
          type: array
          items:
            type: integer
            minimum: 0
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
            minimum: 0
            maximum: 1000000000
        winner:
          type:
            - integer
            - "null"
          minimum: 0
          description: Null if nobody bid.
      required:
        - card
        - bids
        - winner
      title: HighBidRevealOrNull
    HighBidRollOrNull:
      type:
        - object
        - "null"
      properties:
        seat:
          type: integer
          minimum: 0
        card:
          $ref: "#/components/schemas/HighBidCard"
        market:
          $ref: "#/components/schemas/HighBidMarketFace"
        bonusDie:
          type: integer
          minimum: 1
          maximum: 6
        bonus:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 1000000000
          description: What the 100% market pays and asks for it.
      required:
        - name
        - value
    HighBidStanding:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        rank:
          type: integer
          minimum: 1
          description: Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom
            a stand-in finished for, level, and then those who resigned. The `absent` all have the
            last place.
        total:
          type: integer
          description: The score, in the game's own unit.
        cash:
          type: integer
          minimum: 0
          maximum: 1000000000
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
    HighBidStateMine:
      type:
        - object
        - "null"
      properties:
        cash:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 1000000000
          description: My bid in the running sealed auction, once made.
        callValue:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: Cash and sets, with wild Buyers. Above $5,000 I may call the end.
        score:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          description: In the deck, so without the current lot.
        buyersLeft:
          type: integer
          minimum: 0
          description: How many of the lots in the deck come with a Buyer.
        opener:
          type: integer
          minimum: 0
          description: Bids first on the bank's lot, wins ties, and trades if nobody bids.
        lot:
          description: Null outside an auction.
          $ref: "#/components/schemas/HighBidLotOrNull"
        auction:
          type:
            - integer
            - "null"
          minimum: 1
          description: Numbers the open auctions; null when none runs.
        bids:
          description: "Per seat: the standing open bid; 0 for none, and after passing."
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000000
        highBidder:
          type:
            - integer
            - "null"
          minimum: 0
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
            minimum: 0
          description: "Per seat: properties held, without one that is up for auction."
        buyers:
          type: array
          items:
            type: integer
            minimum: 0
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
      enum:
        - auction
        - sealed
        - trade
        - finished
      description: The auction of a trader's card after a 0 is `auction`, with `trade` still set.
    HighBidTradeOrNull:
      type:
        - object
        - "null"
      properties:
        seat:
          type: integer
          minimum: 0
        salesLeft:
          type: integer
          minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: invitationDeclined
          title: InvitationDeclinedEventType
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
          title: InvitationMessageType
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: invitationWithdrawn
          title: InvitationWithdrawnEventType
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
    Legal:
      oneOf:
        - $ref: "#/components/schemas/LegalBid"
        - $ref: "#/components/schemas/LegalPass"
        - $ref: "#/components/schemas/LegalSelect"
        - $ref: "#/components/schemas/LegalSealedBid"
        - $ref: "#/components/schemas/LegalSell"
        - $ref: "#/components/schemas/LegalBuy"
        - $ref: "#/components/schemas/LegalCallEnd"
        - $ref: "#/components/schemas/LegalDone"
      description: A kind of action that can be taken now, with its bounds.
      discriminator: type
    LegalBid:
      type: object
      properties:
        type:
          type: string
          const: bid
          title: LegalBidType
        min:
          type: integer
          minimum: 0
          maximum: 1000000000
        max:
          type: integer
          minimum: 0
          maximum: 1000000000
        step:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          title: LegalBuyType
        maxCards:
          type: integer
          minimum: 0
        budget:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          title: LegalCallEndType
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
          title: LegalDoneType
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
          title: LegalPassType
        card:
          description: The card that passing takes, in a game where it takes one.
          type: integer
        cost:
          description: What passing costs, in a game where it can cost anything.
          type: integer
          minimum: 0
          maximum: 1000000000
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
          title: LegalSealedBidType
        min:
          type: integer
          minimum: 0
          maximum: 1000000000
        max:
          type: integer
          minimum: 0
          maximum: 1000000000
        step:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          title: LegalSelectType
        cards:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000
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
          title: LegalSellType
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
    LobbyMessage:
      type: object
      properties:
        type:
          type: string
          const: lobby
          title: LobbyMessageType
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
          minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: lotOffered
          title: LotOfferedEventType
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
          minimum: 0
          description: Null for the bank.
        market:
          description: Where the card went; null if back to its seller.
          $ref: "#/components/schemas/HighBidMarketOrNull"
        trader:
          type: integer
          minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: lotUnsold
          title: LotUnsoldEventType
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
          minimum: 0
        card:
          $ref: "#/components/schemas/HighBidCard"
        withBuyer:
          type: boolean
          description: Whether a Buyer comes with it, which seals the auction.
        seller:
          type:
            - integer
            - "null"
          minimum: 0
          description: Null for the bank.
        paid:
          type: integer
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: lotWon
          title: LotWonEventType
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
    Mover:
      type: string
      enum:
        - player
        - forced
        - timeout
        - bot
      description: "Who made the move: the player (or their standing order), the server because public
        facts forced it, the server on a timeout, or a built-in bot."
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
          minimum: 0
          maximum: 2147483647
          description: The number of the game's latest event.
        seats:
          type: integer
          minimum: 0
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
          minimum: 1
          maximum: 1209600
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
          minimum: 0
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
            minimum: 0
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
            minimum: 0
            maximum: 2147483647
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
    OrderOrNull:
      type:
        - object
        - "null"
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
      description: A private standing order. It ends with its auction.
      title: OrderOrNull
    PassAction:
      type: object
      properties:
        type:
          type: string
          const: pass
          title: PassActionType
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
          minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: passed
          title: PassedEventType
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
    PauseAgreed:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
      required:
        - seat
    PauseAgreedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: pauseAgreed
          title: PauseAgreedEventType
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
    PauseDeclined:
      type: object
      properties:
        seat:
          type:
            - integer
            - "null"
          minimum: 0
          description: Who ended it; null if its `until` was reached.
      required:
        - seat
    PauseDeclinedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: pauseDeclined
          title: PauseDeclinedEventType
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
    PauseProposalOrNull:
      type:
        - object
        - "null"
      properties:
        seat:
          type: integer
          minimum: 0
          description: Who proposed it.
        until:
          type: string
          format: date-time
        awaiting:
          type: array
          items:
            type: integer
            minimum: 0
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
          minimum: 0
          description: Who proposed it.
        until:
          type: string
          format: date-time
        awaiting:
          type: array
          items:
            type: integer
            minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: pauseProposed
          title: PauseProposedEventType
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
          minimum: 0
          description: Who proposed it.
        until:
          type: string
          format: date-time
        refusedBy:
          type: integer
          minimum: 0
      required:
        - seat
        - until
        - refusedBy
      description: The latest proposal, if another player refused it.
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
          title: PlayerDeleted
      required:
        - id
        - name
        - kind
      examples:
        - id: 019b76da-a800-7000-8000-000000000000
          name: north
          kind: human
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: playerInvited
          title: PlayerInvitedEventType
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
          minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: playerJoined
          title: PlayerJoinedEventType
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
      enum:
        - human
        - bot
    PlayerLeft:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        playerId:
          type: string
          format: uuid
        removed:
          description: Only if the creator removed a player.
          type: boolean
          const: true
          title: PlayerLeftRemoved
      required:
        - seat
        - playerId
    PlayerLeftEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: playerLeft
          title: PlayerLeftEventType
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
          title: PlayerOrNullDeleted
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
          minimum: 0
        waiting:
          type: integer
          minimum: 0
      required:
        - type
        - seats
        - waiting
      description: How many wait for one kind of table.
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
          title: ProgressMessageType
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
            minimum: 0
            maximum: 1000
      required:
        - cards
    PropertiesOfferedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: propertiesOffered
          title: PropertiesOfferedEventType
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: propertiesSold
          title: PropertiesSoldEventType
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
          minimum: 0
        card:
          description: Secret from the others until the game is over.
          type: integer
          minimum: 0
          maximum: 1000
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: propertySelected
          title: PropertySelectedEventType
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
          minimum: 0
        card:
          type: integer
          minimum: 0
          maximum: 1000
        paid:
          type: integer
          minimum: 0
          maximum: 1000000000
      required:
        - seat
        - card
        - paid
    PropertyTakenEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: propertyTaken
          title: PropertyTakenEventType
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
    ReadyMessage:
      type: object
      properties:
        type:
          type: string
          const: ready
          title: ReadyMessageType
        player:
          $ref: "#/components/schemas/Player"
      required:
        - type
        - player
      description: The socket is signed in.
    Ref:
      anyOf:
        - type: string
          maxLength: 200
        - type: number
      description: Your own label for a message, echoed in its answer.
    Reserve:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        seconds:
          type: integer
          minimum: 0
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
          minimum: 0
        seconds:
          type: integer
          minimum: 0
      required:
        - seat
        - seconds
    ReserveUsedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: reserveUsed
          title: ReserveUsedEventType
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
            minimum: 0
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
            minimum: 0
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
    SealedBidAction:
      type: object
      properties:
        type:
          type: string
          const: sealedBid
          title: SealedBidActionType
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
          minimum: 0
        amount:
          description: Secret from the others until the game is over.
          type: integer
          minimum: 0
          maximum: 1000000000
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: sealedBidPlaced
          title: SealedBidPlacedEventType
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
            minimum: 0
            maximum: 1000000000
        winner:
          type:
            - integer
            - "null"
          minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: sealedBidsRevealed
          title: SealedBidsRevealedEventType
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
    SeatedPlayer:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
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
          title: SeatedPlayerDeleted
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
            minimum: 0
          description: "By new seat: the seat that its player had."
      required:
        - order
    SeatsDrawnEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: seatsDrawn
          title: SeatsDrawnEventType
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
          title: SelectActionType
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
          title: SellActionType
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
    ServerMessage:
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
      description: What the server sends over the WebSocket.
      discriminator: type
    Standing:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        rank:
          type: integer
          minimum: 1
          description: Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom
            a stand-in finished for, level, and then those who resigned. The `absent` all have the
            last place.
        total:
          type: integer
          description: The score, in the game's own unit.
        cash:
          type: integer
          minimum: 0
          maximum: 1000000000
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
    Status:
      type: string
      enum:
        - lobby
        - active
        - finished
        - cancelled
    SubscribeMessage:
      type: object
      properties:
        type:
          type: string
          const: subscribe
          title: SubscribeMessageType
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
          minimum: 0
          maximum: 2147483647
          description: The number of the game's latest event.
        seats:
          type: integer
          minimum: 0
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
          minimum: 1
          maximum: 1209600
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
          minimum: 0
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
            minimum: 0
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
            minimum: 0
            maximum: 2147483647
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
    TableTalkMessage:
      type: object
      properties:
        type:
          type: string
          const: chat
          title: TableTalkMessageType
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
    TournamentMessage:
      type: object
      properties:
        type:
          type: string
          const: tournament
          title: TournamentMessageType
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
    TradeEnded:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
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
          minimum: 0
          maximum: 2147483647
        at:
          type: string
          format: date-time
        type:
          type: string
          const: tradeEnded
          title: TradeEndedEventType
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
          minimum: 0
          description: The pauses between then and `deadline`.
        secondsGivenBack:
          type: integer
          minimum: 0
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
          title: TurnMessageType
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
    UnreadChatMessage:
      type: object
      properties:
        type:
          type: string
          const: unreadChat
          title: UnreadChatMessageType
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
          title: UnsubscribeMessageType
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
          title: UnwatchGamesMessageType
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
          title: UnwatchLobbyMessageType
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
          title: UpdateMessageType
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
          minimum: 0
        rules:
          type: integer
          minimum: 0
        chance:
          type: integer
          minimum: 0
      required:
        - format
        - rules
        - chance
      description: What the game is stored, decided and shuffled by.
    Visibility:
      type: string
      enum:
        - public
        - private
      description: Anyone may list, watch and join a public game. A private one takes an invite or an
        invitation.
    WatchGamesMessage:
      type: object
      properties:
        type:
          type: string
          const: watchGames
          title: WatchGamesMessageType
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
          title: WatchLobbyMessageType
        ref:
          $ref: "#/components/schemas/Ref"
      required:
        - type
      additionalProperties: false
      x-scope: read
      description: Asks for `lobby` now, and after each change. A refusal has its `ref`.
      examples:
        - type: watchLobby
    YouOrNull:
      type:
        - object
        - "null"
      properties:
        seat:
          type: integer
          minimum: 0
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
