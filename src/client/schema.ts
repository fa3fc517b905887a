// Generated from src/api by `npm run spec`. Do not edit.
export interface paths {
    "/v1/server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Learn how to sign up here
         * @description Whether it takes a `signUpCode`, and whether anything can be seen without a token.
         */
        get: operations["getServer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find players by name
         * @description First the names that start so, in order, so an exact match comes first. Then those with a later word that does.
         */
        get: operations["findPlayers"];
        put?: never;
        /**
         * Sign up
         * @description A name is all it takes, unless the server is by invitation. Send an `Idempotency-Key`, so that a lost answer does not lose the token.
         */
        post: operations["signUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-up-checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a sign-up code
         * @description It is `forbidden` if signing up would be. It does not use the code, but counts against the rate of sign-ups.
         */
        post: operations["checkSignUpCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a player
         * @description Puts a name to an id from an event. Built-in bots are not players. It needs a token on a server whose `publicView` is false.
         */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read my player
         * @description The player whose token this is.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Erase me
         * @description For good. My name, tokens, channels, chat and place on the leaderboard go, and I leave or resign from my open games. Games show a `deleted` player, and still verify.
         */
        delete: operations["eraseMe"];
        options?: never;
        head?: never;
        /**
         * Change my name
         * @description Every game shows the new name, finished ones too. The old one is free for anyone.
         */
        patch: operations["rename"];
        trace?: never;
    };
    "/v1/me/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my tokens
         * @description Oldest first, without the secrets, which the server does not keep.
         */
        get: operations["listTokens"];
        put?: never;
        /**
         * Issue another token
         * @description Give each device or program its own, so that it can be revoked alone. Give a program `scopes` too.
         */
        post: operations["issueToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a token
         * @description It stops working, its sockets close, and the channels that last only as long as it does are deleted. After your last full one, it takes a recovery key, a confirmed email or an admin to get back in.
         */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        /**
         * Change a token's label
         * @description To tell it from your others.
         */
        patch: operations["relabelToken"];
        trace?: never;
    };
    "/v1/me/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read my account
         * @description My player, with what only I and the admins may know.
         */
        get: operations["getAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/time-zone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set my time zone
         * @description Mail gives its times in this zone. The web client sends its device's.
         */
        put: operations["setTimeZone"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/recovery-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a recovery key
         * @description It is shown this once, replaces the last one, and signs me in any number of times.
         */
        post: operations["issueRecoveryKey"];
        /**
         * Revoke my recovery key
         * @description The tokens that it gave go on working.
         */
        delete: operations["revokeRecoveryKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the players that I block
         * @description In the order that they signed up.
         */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Block a player
         * @description They cannot join a lobby that I created or hold a seat for me, and I am not sent their chat. Pending invitations between us are declined or withdrawn.
         */
        put: operations["block"];
        post?: never;
        /**
         * Unblock a player
         * @description It is a success too if they were not blocked.
         */
        delete: operations["unblock"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rulesets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the games and their editions
         * @description With seat ranges, components, default options, card names and how to play.
         */
        get: operations["listRulesets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List games
         * @description Public games, less the lobbies with a chosen seed; or your own with `mine`. Newest first. It needs a token on a server whose `publicView` is false.
         */
        get: operations["listGames"];
        put?: never;
        /**
         * Create a game
         * @description You take seat 0, unless `sit` is false. The game starts when its last seat fills, at once if bots fill it.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's games
         * @description Newest first. Private games, and those that they only host, are listed only to the player themselves. It needs a token on a server whose `publicView` is false.
         */
        get: operations["listPlayerGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/invites/{invite}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Look up an invite
         * @description The private game that it opens. Join that game with the invite in the body. Once its lobby has closed, only its players and host are answered. It needs a token on a server whose `publicView` is false.
         */
        get: operations["getInvite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a game
         * @description Takes the next seat, and accepts any invitation. Joining a game that you sit in returns it.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a lobby
         * @description Later seats close up. If the creator leaves, the game is cancelled, unless they are its `host`.
         */
        post: operations["leaveGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start early
         * @description For the creator, once enough players are in. `seats` becomes the number present.
         */
        post: operations["startGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a lobby
         * @description For the creator, before the game starts.
         */
        post: operations["cancelGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/bots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Seat a built-in bot
         * @description For the creator. The bot takes the next seat.
         */
        post: operations["addBot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/bots/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Unseat a built-in bot
         * @description For the creator, before the game starts. Later seats close up.
         */
        delete: operations["removeBot"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/players/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove someone from the lobby
         * @description For the creator. Later seats close up. The player may return only if invited.
         */
        delete: operations["removePlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the games that hold a seat for me
         * @description Newest first, rematches included. Accept one by joining it, or decline it.
         */
        get: operations["listInvitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline an invitation
         * @description Frees the seat that was held for you, in a rematch too.
         */
        post: operations["declineInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite a player
         * @description For the creator. A free seat is held for the player until they answer.
         */
        post: operations["invitePlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/invitations/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw an invitation
         * @description For the creator. The seat is free to fill another way.
         */
        delete: operations["withdrawInvitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Look up the rematch
         * @description For those who sat in the game.
         */
        get: operations["getRematch"];
        put?: never;
        /**
         * Open or join the rematch
         * @description A new game with the same options, clock and bots, which invites the same players. The first to ask creates it, the others join it, and each gets the new Game. If it is cancelled, another can be opened.
         */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the games that wait on me
         * @description The nearest deadline first. With `wait`, this is all the polling that a bot needs.
         */
        get: operations["listTurns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game
         * @description As you may see it. Without a seat you are a spectator. It needs a token on a server whose `publicView` is false.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's events
         * @description In order. Once the game is over, their secret fields are shown too. It needs a token on a server whose `publicView` is false.
         */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a game that is over
         * @description One document with the seed and every event, for `outcry verify`. It needs a token on a server whose `publicView` is false.
         */
        get: operations["exportGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/exports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download many finished games
         * @description Public games, your own, and those of private tournaments that you may see, in the order in which they finished. If it cannot be completed, the connection is cut. It needs a token on a server whose `publicView` is false.
         */
        get: operations["streamExports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a move
         * @description Answers once the move is committed. Without `promptId`, it is pinned to the prompt that stood when it arrived.
         */
        post: operations["act"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set or change my standing order
         * @description The server bids for you in the running auction: at once if it is your turn, and on each turn after. Nobody else can see that you set one, then or later.
         */
        put: operations["setOrder"];
        post?: never;
        /**
         * Withdraw my standing order
         * @description Bids that it has made stand. Without an order, this changes nothing.
         */
        delete: operations["withdrawOrder"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resign
         * @description A bot plays your seat for good, and you rank last. The others play on.
         */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/reclaim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take my seat back
         * @description From the bot that stands in for you. A player who was removed from the game's tournament may not.
         */
        post: operations["reclaim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the game and take the win
         * @description For the last player who has not resigned. The scores stand as they are.
         */
        post: operations["finishGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Propose a pause
         * @description The clocks stop once all the people at the table have agreed. Moves can still be made. If this `until` is proposed already, you agree to it. Another replaces the proposal.
         */
        post: operations["pauseGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/pause-proposal/agree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Agree to a proposed pause
         * @description It never proposes one: if the proposal is gone, `stale_pause` says what became of it. If that pause has begun, this changes nothing.
         */
        post: operations["agreeToPause"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/pause-proposal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Turn down or withdraw a proposed pause
         * @description A pause that is in force goes on. Without a proposal or `until`, this changes nothing.
         */
        delete: operations["declinePause"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a pause
         * @description For any player who has not resigned. Each clock goes on from where it stopped, and any proposal is dropped.
         */
        post: operations["resumeGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/away": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Propose a pause in all my games
         * @description Says what came of it in each unfinished game where I have a seat and have not resigned, newest first. A longer pause is left as it is, and another player's proposal is agreed to. If that begins a shorter pause, mine is then proposed.
         */
        post: operations["pauseAllGames"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Review a finished game
         * @description Each decision, judged from what its seat could see: the best move that `expert`'s search found, and what the difference cost. Also each seat's chance of winning along the game. The first request starts the work, and the result is kept. It needs a token on a server whose `publicView` is false.
         */
        get: operations["getReview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a table's chat
         * @description Oldest first. Only seated players can read it, even in a public game. It leaves out deleted messages, those of players that I block, and those from before I joined a public lobby.
         */
        get: operations["listChat"];
        put?: never;
        /**
         * Say something at the table
         * @description Before, during or after the game. Seated subscribers get it over the socket.
         */
        post: operations["say"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/chat/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how far I have read
         * @description It is the same on all my devices, and nobody else sees it.
         */
        get: operations["getChatMark"];
        /**
         * Mark chat as read
         * @description Only this marks it: listing chat, or getting it over the socket, does not. The mark never moves back, and stops at the last message.
         */
        put: operations["markChatRead"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/unread-chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my games that have unread chat
         * @description Finished games too, with the latest talk first. It does not count my own messages, deleted ones, those of players that I block, those from before I joined, or a cancelled game.
         */
        get: operations["listUnreadChat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/chat/{number}/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a message to the admins
         * @description They see that message and your reason, and none of the other chat.
         */
        post: operations["reportChat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a game's title and card names
         * @description For anyone who can see it, or was ever invited to it. A game of a tournament reports that.
         */
        post: operations["reportGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a tournament's name and card names
         * @description For anyone who can see it.
         */
        post: operations["reportTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a player's name
         * @description The admins see the name as it is now, even if it is changed.
         */
        post: operations["reportPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sign-in-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code to sign in on another device
         * @description It works once, for 10 minutes, and only while this token does.
         */
        post: operations["issueSignInCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a code
         * @description Trades a sign-in code or a recovery key for a new token. A wrong, used or expired code is `not_found`.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/app-requests/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what an app asks for
         * @description For the consent page. An app itself starts from `/.well-known/oauth-authorization-server`.
         */
        get: operations["getAppRequest"];
        put?: never;
        /**
         * Approve an app, or turn it down
         * @description Once approved, it can fetch a token with the scopes that it asked for.
         */
        post: operations["answerAppRequest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/recovery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Have a sign-in code emailed
         * @description Mails a code, good for an hour, for each player who confirmed this address. The answer is the same if nobody did, and so is `rate_limited` after too many requests for one address. It is `forbidden` on a server that sends no email.
         */
        post: operations["requestRecovery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/channel-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the types of channel
         * @description Email, and with it recovery, is available only if the operator has set it up. With `NOTICES=off`, no type is.
         */
        get: operations["listChannelTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/push-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the server's Web Push key
         * @description A browser subscribes with it. It is the same on every node, and never changes.
         */
        get: operations["getPushKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my channels
         * @description Oldest first, without their secrets. A scoped token reaches only those that it added.
         */
        get: operations["listChannels"];
        put?: never;
        /**
         * Add a channel
         * @description A player may have 10. A webhook is signed to the Standard Webhooks spec with the `secret` in the answer. An address is sent a link to confirm it, or is `forbidden` on a server that sends no email. Push has its own cap of 20. An endpoint has one channel: subscribing it again updates mine, or deletes that of another player. A scoped token cannot add an address, and its channels end with it.
         */
        post: operations["createChannel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a channel
         * @description Its deliveries go with it, and an address can no longer recover this player.
         */
        delete: operations["deleteChannel"];
        options?: never;
        head?: never;
        /**
         * Change a channel
         * @description Fields that are left out stay as they are.
         */
        patch: operations["changeChannel"];
        trace?: never;
    };
    "/v1/me/channels/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test notice
         * @description It is sent within about a second: read my deliveries to see how it went.
         */
        post: operations["testChannel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{id}/confirmation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send the confirmation again
         * @description For an address that is `unconfirmed` or `unsubscribed`.
         */
        post: operations["sendConfirmation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my recent deliveries
         * @description The last 7 days, newest first.
         */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how many are waiting
         * @description For every game type and seat count that can be queued for. It needs a token on a server whose `publicView` is false.
         */
        get: operations["listPools"];
        put?: never;
        /**
         * Join the queue
         * @description A rated game starts as soon as enough players wait, with 60 seconds a turn. Keep reading the ticket: it expires 120 seconds after the last read. If you already wait for this type and seat count, you get that ticket.
         */
        post: operations["joinQueue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/queue/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read my ticket
         * @description This renews it. Call again at once, with `wait`, for as long as it is `waiting`. After a `wait`, it is seated only within 5 seconds of that call's start, so a wait ends early when a table needs you. If you hang up during a wait, it is not seated until you read it again.
         */
        get: operations["getTicket"];
        put?: never;
        post?: never;
        /**
         * Leave the queue
         * @description Refused if the ticket was matched first. Leaving twice changes nothing.
         */
        delete: operations["leaveQueue"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/queue/{id}/bots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop waiting, and fill the table with bots
         * @description Starts an unrated game now, with any others who wait with `ratedOnly: false`. A ticket that was matched first comes back as it is.
         */
        post: operations["fillWithBots"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my tickets
         * @description Newest first, from the last day. This renews those that are waiting. If none is, it answers at once.
         */
        get: operations["listTickets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a leaderboard
         * @description Everyone who has finished a rated game of one type and is not suspended, best first. It needs a token on a server whose `publicView` is false.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/ratings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a player's record
         * @description One entry for each type in which they have finished a rated game, or none while they are suspended. It needs a token on a server whose `publicView` is false.
         */
        get: operations["listRatings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/rating-changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a player's rating history
         * @description One entry for each rated game, newest first. Private games are listed only to the player. It needs a token on a server whose `publicView` is false.
         */
        get: operations["listRatingChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rating-changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game's rating changes
         * @description Or why it has none. For anyone who may see the game. It needs a token on a server whose `publicView` is false.
         */
        get: operations["getGameRatingChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List tournaments
         * @description Public tournaments, or your own with `mine`. Newest first. It needs a token on a server whose `publicView` is false.
         */
        get: operations["listTournaments"];
        put?: never;
        /**
         * Create a tournament
         * @description It is open until you start it, or its `startsAt` comes.
         */
        post: operations["createTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a tournament
         * @description With its players, rounds and standings. A large one is a megabyte, so to follow it ask for one `round`. While it changes quickly, its readers are answered together, and may skip a `seq`. It needs a token on a server whose `publicView` is false.
         */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Edit a tournament, or hand it over
         * @description For the organiser. Fields that are left out stay as they are. After the start, only `name`, `rounds` and `organiserId` can change, and once it is over only `name`.
         */
        patch: operations["changeTournament"];
        trace?: never;
    };
    "/v1/tournaments/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a tournament's games
         * @description Newest first. A private tournament's are for its organiser and players. It needs a token on a server whose `publicView` is false.
         */
        get: operations["listTournamentGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the standings
         * @description A name that a spreadsheet would take for a formula, a number or a date is given a leading apostrophe. It needs a token on a server whose `publicView` is false.
         */
        get: operations["getTournamentStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/next-season": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a tournament's next season
         * @description For the organiser. It has the same settings, with no `startsAt`, and the same built-in bots. The players who were not removed are invited, if they can be.
         */
        post: operations["createNextSeason"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a tournament
         * @description Accepts any invitation. While it runs, with `lateEntry`, you join or rejoin from the next round that has not begun. Its games start by themselves, and appear in your turns.
         */
        post: operations["joinTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a tournament, or decline
         * @description You keep your points, and are not drawn again unless you rejoin. Stand-ins take your seats, which you may reclaim.
         */
        post: operations["leaveTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a tournament
         * @description For the organiser, once there are players for one table. Without `lateEntry`, invitations lapse.
         */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a tournament
         * @description For the organiser. Rounds under way are played out, and no other begins.
         */
        post: operations["cancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/bots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enter a built-in bot
         * @description For the organiser, before the start.
         */
        post: operations["addTournamentBot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite a player to a tournament
         * @description For the organiser, while it is `joinable`. It holds a place. A player who was removed from the standings becomes `withdrawn`, and so may rejoin.
         */
        post: operations["inviteToTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/players/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a player, a bot or an invitation
         * @description For the organiser. It is as if they had left, but they cannot rejoin or reclaim a seat unless invited.
         */
        delete: operations["removeFromTournament"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export all that is stored about me
         * @description Without secrets. Games are summaries: the moves are in each game's events.
         */
        get: operations["exportMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a member's data
         * @description For a member who cannot fetch their own. It is logged, and shown to them. It has no standing orders or idempotency keys, and `…` for each URL that gets their notices.
         */
        get: operations["exportMember"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/admin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Become an admin
         * @description With the server's `ADMIN_KEY`.
         */
        post: operations["becomeAdmin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List members
         * @description Every player who is not erased.
         */
        get: operations["listMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a member
         * @description An erased player is `not_found`.
         */
        get: operations["getMember"];
        put?: never;
        post?: never;
        /**
         * Erase a member
         * @description For good, as `DELETE /v1/me` does.
         */
        delete: operations["eraseMember"];
        options?: never;
        head?: never;
        /**
         * Rename, silence, suspend or promote a member
         * @description Fields that are left out stay as they are. It takes effect at once on every node.
         */
        patch: operations["changeMember"];
        trace?: never;
    };
    "/v1/admin/players/{id}/sign-in-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code that signs a member in
         * @description It works once, for a day, and only while you are an admin. It replaces the last that any admin made for them. Its use is logged, and shown to the member.
         */
        post: operations["issueMemberSignInCode"];
        /**
         * Revoke an admin's sign-in code
         * @description The one that any admin made for this member, if there is one. A device that has used it stays signed in.
         */
        delete: operations["revokeMemberSignInCode"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/sign-up-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List sign-up codes
         * @description Newest first, until they are revoked, or 30 days after they expire. The server does not keep the codes.
         */
        get: operations["listSignUpCodes"];
        put?: never;
        /**
         * Get a sign-up code
         * @description It lets people into a server that is by invitation: by default one, for a week. It is revoked if you are suspended or erased, or stop being an admin.
         */
        post: operations["issueSignUpCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/sign-up-codes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a sign-up code
         * @description Those who have used it stay.
         */
        delete: operations["revokeSignUpCode"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List open reports
         * @description Oldest first, each with the text that it is about. Removing that text closes it.
         */
        get: operations["listReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/report-count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count open reports
         * @description Cheap enough to poll.
         */
        get: operations["countReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/reports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Dismiss a report
         * @description The text stays.
         */
        delete: operations["dismissReport"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/games/{id}/chat/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a chat message
         * @description Its text goes for good, and its reports are closed.
         */
        delete: operations["deleteChat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a game's title, or clear its card names
         * @description Also in the games before and after it in a line of rematches. Their reports are closed once none of the text that they quote is left. For a tournament's game, change the tournament.
         */
        patch: operations["editGame"];
        trace?: never;
    };
    "/v1/admin/games/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a game
         * @description A lobby or a game under way, unless it is a tournament's. It has no result and is not rated. Whoever could see it can now see its deal, as after any game.
         */
        post: operations["cancelAnyGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List all tournaments
         * @description Private ones too, newest first. Being an admin shows no more of one than this.
         */
        get: operations["listAllTournaments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Rename a tournament, clear its card names, or hand it over
         * @description Its games take the new names too, and its reports are closed once none of the text that they quote is left.
         */
        patch: operations["changeAnyTournament"];
        trace?: never;
    };
    "/v1/admin/tournaments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel any tournament
         * @description Rounds under way are played out, and no other begins.
         */
        post: operations["cancelAnyTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count members, games and failing notices
         * @description For the whole server, as of now, with its latest backup.
         */
        get: operations["getStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List all games
         * @description Private ones too, newest first. Being an admin shows no more of a game than this.
         */
        get: operations["listAllGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what admins did
         * @description Newest first.
         */
        get: operations["listAdminLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/admin-log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what admins did to my account
         * @description Newest first. `signInCodeUsed` means that someone signed in as me with an admin's code.
         */
        get: operations["listMyAdminLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/ws": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open the WebSocket
         * @description One socket follows any number of games. Each frame is one JSON message: a
         *     `ClientMessage` up, a `ServerMessage` down.
         *
         *     Sign in with the `Authorization` header or, from a browser, with an `auth` message. Spectators need neither,
         *     unless the server's `publicView` is false.
         *
         *     A message that is refused gets an `error`, with its `ref` or `gameId`, and the socket lives on.
         *
         *     Close codes: 1008 for a bad, expired or revoked token, or a suspended player; 1009 for a frame over 4 MiB; 1012 when the server restarts and 1013 when it cannot
         *     take the socket now. After any close but 1008, reconnect and subscribe with the last `seq` you saw as `after`.
         */
        get: operations["openSocket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Is the process alive?
         * @description It does not touch the database.
         */
        get: operations["checkHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Can it serve games?
         * @description It fails while the database is away.
         */
        get: operations["checkReady"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the metrics
         * @description In Prometheus's text format. It takes the server's `METRICS_TOKEN` as a bearer token. Without that setting, it answers only a direct request to localhost.
         */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.yaml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read this document
         * @description It can be browsed at /docs.
         */
        get: operations["getSpec"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi-tolerant.yaml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the tolerant form of this document
         * @description Its responses also allow the types and enum values that later versions add.
         */
        get: operations["getTolerantSpec"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/asyncapi.yaml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the socket's document
         * @description In AsyncAPI 3.
         */
        get: operations["getSocketSpec"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    notice: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Receive a notice
         * @description Sent to each webhook channel that wants it, signed as Standard Webhooks specifies.
         */
        post: operations["receiveNotice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        Account: {
            player: components["schemas"]["Player"];
            admin: boolean;
            /** @description An admin has stopped this player from chatting, and from naming anything. */
            silenced: boolean;
            /** @description For the times in their mail. Null means UTC. */
            timeZone: string | null;
            /** @description Null without a recovery key. */
            recoveryKeyCreatedAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        /**
         * @description The action is committed, and led to this seq.
         * @example {
         *       "type": "ack",
         *       "ref": 1,
         *       "seq": 9
         *     }
         */
        AckMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ack";
            ref: components["schemas"]["Ref"];
            seq: number;
        };
        /**
         * @description Makes a move. It needs no subscription.
         * @example {
         *       "type": "act",
         *       "ref": 1,
         *       "gameId": "019b76da-a800-7000-8000-0000000000ff",
         *       "action": {
         *         "type": "pass",
         *         "promptId": "p7"
         *       }
         *     }
         */
        ActMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "act";
            ref: components["schemas"]["Ref"];
            gameId: string;
            action: components["schemas"]["Action"];
            /** @description Shared with the `Idempotency-Key` header. */
            idempotencyKey?: string;
        };
        /** @description The answer to a move with `Prefer: return=minimal`: the seq that it led to. */
        Acted: {
            seq: number;
        };
        /** @description A move. Pick its kind from `you.prompt.legal`. */
        Action: components["schemas"]["BidAction"] | components["schemas"]["PassAction"] | components["schemas"]["SelectAction"] | components["schemas"]["SealedBidAction"] | components["schemas"]["SellAction"] | components["schemas"]["BuyAction"] | components["schemas"]["CallEndAction"] | components["schemas"]["DoneAction"];
        /**
         * @example {
         *       "key": "the-secret-in-the-settings"
         *     }
         */
        AdminKey: {
            /** @description The server's `ADMIN_KEY`. */
            key: string;
        };
        AdminLogEntry: {
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            at: string;
            admin: components["schemas"]["Player"];
            /** @description Later versions may add more. */
            action: string;
            /** @description Whom it was done to. */
            player: components["schemas"]["Player"] | null;
            gameId: string | null;
            tournamentId: string | null;
            /** @description The former name or title, or a sign-up code's label. */
            detail: string | null;
        };
        AdminLogEntryList: {
            items: components["schemas"]["AdminLogEntry"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /**
         * @example {
         *       "name": "Spring league"
         *     }
         */
        AdminTournamentChanges: {
            name?: string;
            /**
             * Format: uuid
             * @description Hands it to this player.
             */
            organiserId?: string;
            /** @description Replaces the names that a player gave to cards, such as with "Set 1". */
            clearCardNames?: boolean;
        };
        AnyBreakdown: (components["schemas"]["ForSaleBreakdown"] | components["schemas"]["HighBidBreakdown"]) | {
            [key: string]: unknown;
        };
        AnyComponents: (components["schemas"]["ForSaleComponents"] | components["schemas"]["HighBidComponents"]) | {
            [key: string]: unknown;
        };
        AnyOptions: (components["schemas"]["ForSaleOptions"] | components["schemas"]["HighBidOptions"]) | {
            [key: string]: unknown;
        };
        App: {
            /** @description What it calls itself, which nobody has checked. */
            clientId: string;
            /** @description Where the player is sent back to: a site, or a phone app's scheme. Null in the device flow. */
            origin: string | null;
        };
        /**
         * @example {
         *       "approve": true
         *     }
         */
        AppAnswer: {
            approve: boolean;
        };
        AppAnswered: {
            /** @description Where to send the browser. Null in the device flow. */
            redirectTo: string | null;
        };
        AppRequest: {
            app: components["schemas"]["App"];
            scopes: components["schemas"]["Scope"][];
            /** Format: date-time */
            expiresAt: string;
        };
        /**
         * @description Signs in, where a header cannot. Send it first.
         * @example {
         *       "type": "auth",
         *       "token": "outcry_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
         *     }
         */
        AuthMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "auth";
            token: string;
        };
        AwayGame: {
            /** Format: uuid */
            gameId: string;
            /** @description `proposed`: others have yet to agree. */
            outcome: string;
            /** @description Of the pause or proposal. It may differ from yours. */
            until: string | null;
            /** @description Why it is `notPaused`. */
            reason: string | null;
        };
        AwayReport: {
            games: components["schemas"]["AwayGame"][];
        };
        Backup: {
            /** Format: date-time */
            at: string;
            bytes: number;
        };
        BackupStatus: {
            /** @description How many are kept. */
            keep: number;
            /** @description The latest good one. */
            last: components["schemas"]["Backup"] | null;
            /** @description Why the latest attempt failed, if it did. */
            failure: string | null;
        };
        /**
         * @description Bid in an open auction.
         * @example {
         *       "type": "bid",
         *       "amount": 1000,
         *       "promptId": "p7"
         *     }
         */
        BidAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid";
            /** @description Your whole bid, not the raise. */
            amount: number;
            /** @description The prompt that this answers. With it, a late action cannot land on a later prompt. */
            promptId?: string;
        };
        BidPlaced: {
            seat: number;
            amount: number;
            by: components["schemas"]["Mover"];
        };
        /**
         * @description A player bid in an open auction.
         * @example {
         *       "seq": 10,
         *       "at": "2026-01-01T00:02:00.000Z",
         *       "type": "bidPlaced",
         *       "data": {
         *         "seat": 0,
         *         "amount": 1000,
         *         "by": "player"
         *       }
         *     }
         */
        BidPlacedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bidPlaced";
            data: components["schemas"]["BidPlaced"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /**
         * @example {
         *       "level": "expert"
         *     }
         */
        BotFill: {
            /** @description `steady` by default. */
            level?: components["schemas"]["BotLevel"];
        };
        /** @enum {string} */
        BotLevel: "random" | "steady" | "expert";
        /**
         * @description High Bid: give up a Buyer to buy from one market. It ends your selling.
         * @example {
         *       "type": "buy",
         *       "market": 75,
         *       "cards": [
         *         "maps-2"
         *       ],
         *       "promptId": "p22"
         *     }
         */
        BuyAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "buy";
            market: components["schemas"]["HighBidMarket"];
            /** @description One to three, all from `market`. */
            cards: components["schemas"]["HighBidCard"][];
            /** @description The prompt that this answers. With it, a late action cannot land on a later prompt. */
            promptId?: string;
        };
        /**
         * @description High Bid: end the game now, and score it.
         * @example {
         *       "type": "callEnd",
         *       "promptId": "p195"
         *     }
         */
        CallEndAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "callEnd";
            /** @description The prompt that this answers. With it, a late action cannot land on a later prompt. */
            promptId?: string;
        };
        /** @description Each card's name, by its id or number. Plain text. */
        CardNames: {
            [key: string]: string;
        };
        CardSold: {
            seat: number;
            card: components["schemas"]["HighBidCard"];
            market: components["schemas"]["HighBidMarket"];
            /** @description Without the bonus. */
            price: number;
        };
        /**
         * @description High Bid: the bank bought the card and put it in a market.
         * @example {
         *       "seq": 22,
         *       "at": "2026-01-01T00:10:00.000Z",
         *       "type": "cardSold",
         *       "data": {
         *         "seat": 0,
         *         "card": "maps-2",
         *         "market": 75,
         *         "price": 75
         *       }
         *     }
         */
        CardSoldEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cardSold";
            data: components["schemas"]["CardSold"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        CardsBought: {
            seat: number;
            market: components["schemas"]["HighBidMarket"];
            cards: components["schemas"]["HighBidCard"][];
            paid: number;
            by: components["schemas"]["Mover"];
        };
        /**
         * @description High Bid: the trader gave up a Buyer and bought from a market.
         * @example {
         *       "seq": 23,
         *       "at": "2026-01-01T00:11:00.000Z",
         *       "type": "cardsBought",
         *       "data": {
         *         "seat": 0,
         *         "market": 75,
         *         "cards": [
         *           "maps-2"
         *         ],
         *         "paid": 75,
         *         "by": "player"
         *       }
         *     }
         */
        CardsBoughtEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cardsBought";
            data: components["schemas"]["CardsBought"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /**
         * @description Each seat's estimated chance of winning, with every hand known.
         * @example {
         *       "seq": 31,
         *       "bySeat": [
         *         0.212,
         *         0.455,
         *         0.333
         *       ]
         *     }
         */
        ChancePoint: {
            /** @description It stands after this event. */
            seq: number;
            /** @description To three decimals, with a shared win as a part of one. They add up to about 1, unless nobody can win. A seat that has resigned, or is left to a stand-in for good, has 0 if another is to be placed above it whatever the score. */
            bySeat: number[];
        };
        Channel: {
            /** Format: uuid */
            id: string;
            type: components["schemas"]["ChannelType"];
            /** @description The address or URL. A Discord URL's token and a push endpoint's path are left out. */
            target: string;
            /** @description `target`, with an address's domain in its own script. */
            displayTarget: string;
            /** @description The Discord user whom each notice mentions, so that their phone rings. */
            discordUserId: string | null;
            /**
             * Format: uuid
             * @description The token that added it, if it is scoped or this is push. The channel ends with it.
             */
            tokenId?: string;
            notices: components["schemas"]["NoticeType"][];
            status: components["schemas"]["ChannelStatus"];
            /** @description The error of a notice that was given up, or has failed for about an hour. Null again once one gets through, or with a new `url`. */
            failure: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        /**
         * @example {
         *       "notices": [
         *         "deadlineSoon",
         *         "gameOver"
         *       ]
         *     }
         */
        ChannelChanges: {
            /** @description Replaces the list. An empty one pauses the channel. */
            notices?: components["schemas"]["NoticeType"][];
            /** @description Turns these on, and leaves the others as they are. */
            addNotices?: components["schemas"]["NoticeType"][];
            /** @description Turns these off, and leaves the others as they are. */
            removeNotices?: components["schemas"]["NoticeType"][];
            /** @description Not for email or push. A webhook keeps its secret. */
            url?: string;
            /** @description The Discord user whom each notice mentions, so that their phone rings. */
            discordUserId?: string | null;
        };
        ChannelList: {
            items: components["schemas"]["Channel"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        ChannelOffer: {
            type: components["schemas"]["ChannelType"];
            /** @description Whether this server sends it. */
            available: boolean;
        };
        ChannelOfferList: {
            items: components["schemas"]["ChannelOffer"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /**
         * @description Only an `active` channel gets notices. An `unconfirmed` or `unsubscribed` address needs the link in a confirmation. A `gone` receiver or address needs a new `url`, or a test that gets through.
         * @enum {string}
         */
        ChannelStatus: "active" | "unconfirmed" | "unsubscribed" | "gone";
        /** @enum {string} */
        ChannelType: "webhook" | "discord" | "email" | "push";
        /** @description A chat message was deleted: stop showing it. */
        ChatDeletedMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chatDeleted";
            /** Format: uuid */
            gameId: string;
            number: number;
        };
        /** @description How far I have read a game's chat. */
        ChatMark: {
            /** Format: uuid */
            gameId: string;
            /** @description No message up to this `number` is unread. */
            readTo: number;
        };
        ChatMessage: {
            /** @description Counts a game's messages from 1, without gaps. */
            number: number;
            /** Format: date-time */
            at: string;
            player: components["schemas"]["Player"];
            /** @description Plain text: never render it as markup. */
            text: string;
            /**
             * @description On the socket, a message that you may not read has this, no text, and a player with no name. Lists leave it out.
             * @constant
             */
            hidden?: true;
        };
        ChatMessageList: {
            items: components["schemas"]["ChatMessage"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        ChecksOffered: {
            checks: number[];
        };
        /**
         * @description For Sale: checks were turned up.
         * @example {
         *       "seq": 81,
         *       "at": "2026-01-01T00:38:00.000Z",
         *       "type": "checksOffered",
         *       "data": {
         *         "checks": [
         *           2000,
         *           6000,
         *           15000
         *         ]
         *       }
         *     }
         */
        ChecksOfferedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "checksOffered";
            data: components["schemas"]["ChecksOffered"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /**
         * @example {
         *       "timeZone": "Europe/Lisbon"
         *     }
         */
        ChosenTimeZone: {
            timeZone: string;
        };
        /** @description What a client sends over the WebSocket, as one JSON text frame. */
        ClientMessage: components["schemas"]["AuthMessage"] | components["schemas"]["SubscribeMessage"] | components["schemas"]["UnsubscribeMessage"] | components["schemas"]["WatchLobbyMessage"] | components["schemas"]["UnwatchLobbyMessage"] | components["schemas"]["WatchGamesMessage"] | components["schemas"]["UnwatchGamesMessage"] | components["schemas"]["ActMessage"];
        /**
         * @description Who plays a seat: its player, a bot until they reclaim it (`standIn`), or a bot for good.
         * @enum {string}
         */
        Control: "player" | "standIn" | "resigned";
        ControlChanged: {
            seat: number;
            control: components["schemas"]["Control"];
            /**
             * @description Only if an admin put the stand-in there.
             * @constant
             */
            byAdmin?: true;
            /**
             * @description Only if the player withdrew or was removed.
             * @constant
             */
            leftTournament?: true;
        };
        /**
         * @description A seat passed to a bot, or back to its player.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "controlChanged",
         *       "data": {
         *         "seat": 1,
         *         "control": "standIn"
         *       }
         *     }
         */
        ControlChangedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "controlChanged";
            data: components["schemas"]["ControlChanged"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        CreatedChannel: {
            /** Format: uuid */
            id: string;
            type: components["schemas"]["ChannelType"];
            /** @description The address or URL. A Discord URL's token and a push endpoint's path are left out. */
            target: string;
            /** @description `target`, with an address's domain in its own script. */
            displayTarget: string;
            /** @description The Discord user whom each notice mentions, so that their phone rings. */
            discordUserId: string | null;
            /**
             * Format: uuid
             * @description The token that added it, if it is scoped or this is push. The channel ends with it.
             */
            tokenId?: string;
            notices: components["schemas"]["NoticeType"][];
            status: components["schemas"]["ChannelStatus"];
            /** @description The error of a notice that was given up, or has failed for about an hour. Null again once one gets through, or with a new `url`. */
            failure: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description A webhook's signing secret, `whsec_…`, shown this once. Null for other types. */
            secret: string | null;
        };
        DeadlineExtended: {
            /** @description Added to the turn's time, or to a lobby's `expiresAt`. */
            seconds: number;
        };
        /**
         * @description Time in which the server could take no move was given back. The prompt stays.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "deadlineExtended",
         *       "data": {
         *         "seconds": 45
         *       }
         *     }
         */
        DeadlineExtendedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deadlineExtended";
            data: components["schemas"]["DeadlineExtended"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /**
         * @description The cards were shuffled and the cash handed out.
         * @example {
         *       "seq": 6,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "dealt",
         *       "data": {
         *         "opener": 2,
         *         "cash": 18000
         *       }
         *     }
         */
        DealtEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealt";
            data: components["schemas"]["ForSaleDealt"] | components["schemas"]["HighBidDealt"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        Delivery: {
            /**
             * Format: uuid
             * @description Also a webhook's `webhook-id` header.
             */
            id: string;
            /** Format: uuid */
            channelId: string;
            type: components["schemas"]["DeliveryType"];
            gameId: string | null;
            tournamentId: string | null;
            /**
             * Format: date-time
             * @description When it fell due.
             */
            at: string;
            status: components["schemas"]["DeliveryStatus"];
            attempts: number;
            lastAttemptAt: string | null;
            nextAttemptAt: string | null;
            /** @description Why the last attempt failed. */
            error: string | null;
        };
        DeliveryList: {
            items: components["schemas"]["Delivery"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /**
         * @description `pending` includes waiting for a retry. `outdated`: the game moved on first.
         * @enum {string}
         */
        DeliveryStatus: "pending" | "delivered" | "failed" | "outdated";
        /** @enum {string} */
        DeliveryType: "yourTurn" | "deadlineSoon" | "gameStarted" | "gameOver" | "invited" | "invitationAnswered" | "botTookSeat" | "pauseProposed" | "chat" | "tournamentInvited" | "tournamentStarted" | "tournamentOver" | "timedOut" | "pauseAnswered" | "playerLeft" | "invitationClosed" | "test" | "confirmation" | "recovery";
        DiceRolled: {
            seat: number;
            card: components["schemas"]["HighBidCard"];
            market: components["schemas"]["HighBidMarketFace"];
            bonusDie: number;
            /** @description What the bonus die paid the seller. */
            bonus: number;
            by: components["schemas"]["Mover"];
        };
        /**
         * @description High Bid: the trader offered a card. `cardSold` follows, or `lotOffered` on a 0.
         * @example {
         *       "seq": 21,
         *       "at": "2026-01-01T00:10:00.000Z",
         *       "type": "diceRolled",
         *       "data": {
         *         "seat": 0,
         *         "card": "maps-2",
         *         "market": 75,
         *         "bonusDie": 6,
         *         "bonus": 200,
         *         "by": "player"
         *       }
         *     }
         */
        DiceRolledEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "diceRolled";
            data: components["schemas"]["DiceRolled"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /**
         * @description High Bid: finish your trade.
         * @example {
         *       "type": "done",
         *       "promptId": "p13"
         *     }
         */
        DoneAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "done";
            /** @description The prompt that this answers. With it, a late action cannot land on a later prompt. */
            promptId?: string;
        };
        EndCalled: {
            seat: number;
            by: components["schemas"]["Mover"];
        };
        /**
         * @description High Bid: the trader called the end of the game.
         * @example {
         *       "seq": 196,
         *       "at": "2026-01-01T02:06:00.000Z",
         *       "type": "endCalled",
         *       "data": {
         *         "seat": 0,
         *         "by": "player"
         *       }
         *     }
         */
        EndCalledEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "endCalled";
            data: components["schemas"]["EndCalled"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /** @description A message was refused. The socket lives on. */
        ErrorMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "error";
            ref?: components["schemas"]["Ref"];
            gameId?: string;
            problem: components["schemas"]["Problem"];
        };
        /** @description Every viewer gets every event, less the fields that are secret from them. */
        Event: components["schemas"]["GameCreatedEvent"] | components["schemas"]["PlayerJoinedEvent"] | components["schemas"]["PlayerLeftEvent"] | components["schemas"]["PlayerInvitedEvent"] | components["schemas"]["InvitationDeclinedEvent"] | components["schemas"]["InvitationWithdrawnEvent"] | components["schemas"]["SeatsDrawnEvent"] | components["schemas"]["GameStartedEvent"] | components["schemas"]["ControlChangedEvent"] | components["schemas"]["DeadlineExtendedEvent"] | components["schemas"]["ReserveUsedEvent"] | components["schemas"]["PauseProposedEvent"] | components["schemas"]["PauseAgreedEvent"] | components["schemas"]["PauseDeclinedEvent"] | components["schemas"]["GamePausedEvent"] | components["schemas"]["GameResumedEvent"] | components["schemas"]["GameCancelledEvent"] | components["schemas"]["GameFinishedEvent"] | components["schemas"]["DealtEvent"] | components["schemas"]["PropertiesOfferedEvent"] | components["schemas"]["BidPlacedEvent"] | components["schemas"]["PassedEvent"] | components["schemas"]["PropertyTakenEvent"] | components["schemas"]["ChecksOfferedEvent"] | components["schemas"]["PropertySelectedEvent"] | components["schemas"]["PropertiesSoldEvent"] | components["schemas"]["LotOfferedEvent"] | components["schemas"]["SealedBidPlacedEvent"] | components["schemas"]["SealedBidsRevealedEvent"] | components["schemas"]["LotWonEvent"] | components["schemas"]["LotUnsoldEvent"] | components["schemas"]["DiceRolledEvent"] | components["schemas"]["CardSoldEvent"] | components["schemas"]["CardsBoughtEvent"] | components["schemas"]["TradeEndedEvent"] | components["schemas"]["EndCalledEvent"];
        EventList: {
            items: components["schemas"]["Event"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /**
         * @description On a lean subscription, takes the place of an update that has only moves and gives you no new prompt.
         * @example {
         *       "type": "events",
         *       "gameId": "019b76da-a800-7000-8000-0000000000ff",
         *       "events": [
         *         {
         *           "seq": 7,
         *           "at": "2026-01-01T00:00:00.000Z",
         *           "type": "propertiesOffered",
         *           "data": {
         *             "cards": [
         *               25,
         *               28,
         *               29
         *             ]
         *           }
         *         }
         *       ],
         *       "promptId": null
         *     }
         */
        EventsMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "events";
            /** Format: uuid */
            gameId: string;
            events: components["schemas"]["Event"][];
            /** @description Your prompt, if it still stands. */
            promptId: string | null;
        };
        /** @description All that `outcry verify` needs to check a game. */
        Export: {
            formatVersion: number;
            game: components["schemas"]["Game"];
            /** @description By seat. */
            entropy: (string | null)[];
            events: components["schemas"]["Event"][];
        };
        Fairness: {
            /** @description The SHA-256, in hex, of the seed's UTF-8 bytes. */
            commitment: string;
            /** @description Revealed when the game is over. */
            seed: string | null;
            /** @description Whether the creator chose the seed, and so may know the deal. */
            chosenSeed: boolean;
        };
        FieldError: {
            field: string;
            message: string;
        };
        ForSaleBreakdown: {
            /** @description The sum of the checks won. */
            checks: number;
        };
        ForSaleChosenOptions: {
            /**
             * @description Whose printing to play; `gryphon` by default.
             * @enum {string}
             */
            edition?: "gryphon" | "iello" | "ravensburger";
            /**
             * @description Which way a passer's half refund rounds to $1,000; by default, the edition's way.
             * @enum {string}
             */
            refundRounding?: "down" | "up";
        };
        ForSaleComponents: {
            properties: number[];
            checks: number[];
            setups: {
                seats: number;
                cash: number;
                /** @description Cards taken unseen from each deck. */
                removed: number;
            }[];
            bidStep: number;
            /** @description Whether a bid may equal the highest one. */
            bidMayMatch: boolean;
        };
        ForSaleDealt: {
            opener: number;
            /** @description What each player starts with. */
            cash: number;
            /** @description In the order they are turned up. Secret until the game is over. */
            decks?: {
                properties: number[];
                checks: number[];
                removedProperties: number[];
                removedChecks: number[];
            };
        };
        /**
         * @example {
         *       "id": "019b76da-a800-7000-8000-0000000000ff",
         *       "name": null,
         *       "type": "for-sale",
         *       "status": "active",
         *       "seq": 7,
         *       "seats": 3,
         *       "options": {
         *         "edition": "gryphon",
         *         "refundRounding": "down"
         *       },
         *       "players": [
         *         {
         *           "seat": 0,
         *           "id": "019b76da-a800-7000-8000-000000000000",
         *           "name": "north",
         *           "kind": "human",
         *           "level": null,
         *           "control": "player"
         *         },
         *         {
         *           "seat": 1,
         *           "id": "019b76da-a800-7000-8000-000000000001",
         *           "name": "east",
         *           "kind": "human",
         *           "level": null,
         *           "control": "player"
         *         },
         *         {
         *           "seat": 2,
         *           "id": "019b76da-a800-7000-8000-000000000002",
         *           "name": "south",
         *           "kind": "human",
         *           "level": null,
         *           "control": "player"
         *         }
         *       ],
         *       "host": null,
         *       "visibility": "public",
         *       "invite": null,
         *       "invitations": [],
         *       "seating": "joined",
         *       "turnSeconds": 172800,
         *       "reserveSeconds": 0,
         *       "quietHours": null,
         *       "autoplayForced": true,
         *       "rated": false,
         *       "tournament": null,
         *       "rematchOf": null,
         *       "reservedFor": null,
         *       "createdAt": "2026-01-01T00:00:00.000Z",
         *       "expiresAt": null,
         *       "waitingOn": [
         *         2
         *       ],
         *       "deadline": "2026-01-03T00:00:00.000Z",
         *       "turnClock": {
         *         "startedAt": "2026-01-01T00:00:00.000Z",
         *         "secondsPaused": 0,
         *         "secondsGivenBack": 0
         *       },
         *       "turnEndsAt": "2026-01-03T00:00:00.000Z",
         *       "reserves": null,
         *       "pausedUntil": null,
         *       "pauseProposal": null,
         *       "you": {
         *         "seat": 2,
         *         "prompt": {
         *           "id": "p7",
         *           "legal": [
         *             {
         *               "type": "bid",
         *               "min": 1000,
         *               "max": 18000,
         *               "step": 1000
         *             },
         *             {
         *               "type": "pass",
         *               "card": 25,
         *               "cost": 0
         *             }
         *           ]
         *         },
         *         "order": null
         *       },
         *       "state": {
         *         "phase": "buying",
         *         "round": 1,
         *         "rounds": 8,
         *         "opener": 2,
         *         "table": [
         *           25,
         *           28,
         *           29
         *         ],
         *         "auction": 1,
         *         "bids": [
         *           0,
         *           0,
         *           0
         *         ],
         *         "highBidder": null,
         *         "passed": [
         *           false,
         *           false,
         *           false
         *         ],
         *         "lastReveal": null,
         *         "mine": {
         *           "cash": 18000,
         *           "properties": [],
         *           "checks": [],
         *           "selection": null
         *         },
         *         "holdings": null
         *       },
         *       "result": null,
         *       "fairness": {
         *         "commitment": "0fbdca979d729ff1c9c74eddf722ebc97c60e360032ee85a0f81fa618a5f166e",
         *         "seed": null,
         *         "chosenSeed": false
         *       }
         *     }
         */
        ForSaleGame: {
            /** Format: uuid */
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "for-sale";
            status: components["schemas"]["Status"];
            /** @description The number of the game's latest event. */
            seq: number;
            seats: number;
            players: components["schemas"]["SeatedPlayer"][];
            /** @description A creator who did not sit down with it. They may have joined since. */
            host: components["schemas"]["Player"] | null;
            visibility: components["schemas"]["Visibility"];
            /** @description The time allowed for each prompt; null for no limit. */
            turnSeconds: number | null;
            /** @description Whether the server makes a move that public facts leave no alternative to. */
            autoplayForced: boolean;
            /** @description Whether the result moves ratings. */
            rated: boolean;
            rematchOf: string | null;
            /** @description In a rematch, the players whom it invited. Others may join only if invited later. */
            reservedFor: string[] | null;
            /** @description Given by the creator. */
            name: string | null;
            tournament: components["schemas"]["GameTournament"] | null;
            /** @description In the lobby: each invitee's latest. */
            invitations: components["schemas"]["Invitation"][];
            /** @description Seats go in the order of joining, or are drawn from the seed at the start. */
            seating: string;
            /** @description Each player's time bank at the start; 0 for none. */
            reserveSeconds: number;
            quietHours: components["schemas"]["QuietHours"] | null;
            /** @description No clock runs before this. Moves still count. */
            pausedUntil: string | null;
            pauseProposal: components["schemas"]["PauseProposal"] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description In the lobby: when it is cancelled, unless it starts. */
            expiresAt: string | null;
            waitingOn: number[];
            /** @description When the server moves for those it still waits on. With time banks, it is your own while the game waits on you, and otherwise the earliest; in a sealed round nobody is timed out until the rest have chosen or run out too. */
            deadline: string | null;
            /** @description Null without a deadline. */
            turnClock: components["schemas"]["TurnClock"] | null;
            /** @description When those waited on begin to use their time banks. Without banks, `deadline`. */
            turnEndsAt: string | null;
            /** @description By seat. Null in a game without time banks. */
            reserves: components["schemas"]["Reserve"][] | null;
            options: components["schemas"]["ForSaleOptions"];
            /** @description A private game's code, for those seated and its host to pass on. */
            invite: string | null;
            /** @description Null for a spectator. */
            you: components["schemas"]["You"] | null;
            /** @description Null until the deal. */
            state: components["schemas"]["ForSaleState"] | null;
            result: components["schemas"]["ForSaleResult"] | null;
            fairness: components["schemas"]["Fairness"];
            text?: components["schemas"]["GameText"];
        };
        ForSaleOptions: {
            /**
             * @description Whose printing to play; `gryphon` by default.
             * @enum {string}
             */
            edition: "gryphon" | "iello" | "ravensburger";
            /**
             * @description Which way a passer's half refund rounds to $1,000; by default, the edition's way.
             * @enum {string}
             */
            refundRounding: "down" | "up";
        };
        ForSaleResult: {
            /** @description Those of rank 1. Empty if everyone was absent. */
            winners: number[];
            /** @description Best first. */
            standings: components["schemas"]["ForSaleStanding"][];
        };
        ForSaleSale: {
            seat: number;
            card: number;
            check: number;
        };
        ForSaleStanding: {
            seat: number;
            /** @description Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom a stand-in finished for, level, and then those who resigned. The `absent` all have the last place. */
            rank: number;
            /** @description The score, in the game's own unit. */
            total: number;
            /** @description 0 in a game without money. */
            cash: number;
            breakdown: components["schemas"]["ForSaleBreakdown"];
            /** @description They never made a move of their own. Left out of a game that was created before 0.3.0, where a stand-in ranks by its score. */
            absent?: boolean;
        };
        ForSaleState: {
            /** @enum {string} */
            phase: "buying" | "selling" | "finished";
            /** @description Restarts at 1 in each phase. */
            round: number;
            /** @description How many rounds each phase has. */
            rounds: number;
            opener: number;
            /** @description The face-up properties or checks, ascending. */
            table: number[];
            /** @description Numbers the open auctions; null when none runs. */
            auction: number | null;
            /** @description Per seat: the standing open bid; 0 for none, and after passing. */
            bids: number[];
            highBidder: number | null;
            /** @description Per seat: whether it is out of the open auction. */
            passed: boolean[];
            /** @description The last selling round, highest property first. */
            lastReveal: components["schemas"]["ForSaleSale"][] | null;
            /** @description Null for a spectator. */
            mine: {
                /** @description Includes a bid that has not been paid yet. */
                cash: number;
                properties: number[];
                checks: number[];
                /** @description Stays in `properties` until it is revealed. */
                selection: number | null;
            } | null;
            /** @description Every seat's, once the game is finished. */
            holdings: {
                /** @description Includes a bid that has not been paid yet. */
                cash: number;
                properties: number[];
                checks: number[];
            }[] | null;
        };
        /** @description A game as one viewer may see it. */
        Game: components["schemas"]["ForSaleGame"] | components["schemas"]["HighBidGame"];
        GameCancelled: {
            /** @enum {string} */
            reason: "creator" | "expired" | "admin";
        };
        /**
         * @description The lobby closed without a game, or an `admin` stopped the game. It has no result.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "gameCancelled",
         *       "data": {
         *         "reason": "expired"
         *       }
         *     }
         */
        GameCancelledEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameCancelled";
            data: components["schemas"]["GameCancelled"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /**
         * @example {
         *       "name": null
         *     }
         */
        GameChanges: {
            /** @description Null takes the title away. */
            name?: string | null;
            /** @description Replaces the names that a player gave to cards, such as with "Set 1". */
            clearCardNames?: boolean;
        };
        GameCounts: {
            lobby: number;
            active: number;
            finished: number;
            cancelled: number;
        };
        GameCreated: {
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            seats: number;
            options: components["schemas"]["AnyOptions"];
            visibility: components["schemas"]["Visibility"];
            /** @description The time allowed for each prompt; null for no limit. */
            turnSeconds: number | null;
            /** @description Whether the server makes a move that public facts leave no alternative to. */
            autoplayForced: boolean;
            /** @description Whether the result moves ratings. */
            rated: boolean;
            rematchOf: string | null;
            /** @description In a rematch, the players whom it invited. Others may join only if invited later. */
            reservedFor: string[] | null;
            name?: string;
            /** @description Seats go in the order of joining, or are drawn from the seed at the start. */
            seating?: string;
            /** @description Each player's time bank at the start; 0 for none. */
            reserveSeconds?: number;
            quietHours?: components["schemas"]["QuietHours"];
            /** @description How far the clocks of the quiet hours' zone are ahead of UTC, from each time on. */
            utcOffsets?: components["schemas"]["UtcOffset"][];
            tournament?: components["schemas"]["GameTournament"];
            /**
             * Format: uuid
             * @description Only if its creator took no seat.
             */
            hostId?: string;
            commitment: string;
            /** @description Whether the creator chose the seed, and so may know the deal. */
            chosenSeed: boolean;
            /** @description Secret until the game is over. */
            seed?: string;
            versions: components["schemas"]["Versions"];
        };
        /**
         * @description The lobby opened.
         * @example {
         *       "seq": 1,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "gameCreated",
         *       "data": {
         *         "type": "for-sale",
         *         "seats": 3,
         *         "options": {
         *           "edition": "gryphon",
         *           "refundRounding": "down"
         *         },
         *         "visibility": "public",
         *         "turnSeconds": 172800,
         *         "autoplayForced": true,
         *         "rated": false,
         *         "commitment": "0fbdca979d729ff1c9c74eddf722ebc97c60e360032ee85a0f81fa618a5f166e",
         *         "chosenSeed": false,
         *         "rematchOf": null,
         *         "reservedFor": null,
         *         "versions": {
         *           "format": 2,
         *           "rules": 1,
         *           "chance": 1
         *         }
         *       }
         *     }
         */
        GameCreatedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameCreated";
            data: components["schemas"]["GameCreated"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        GameFinished: {
            /** @description How it ended, in the game's own terms, or `othersResigned`. */
            reason: string;
            result: components["schemas"]["Result"];
        };
        /**
         * @description The game was scored.
         * @example {
         *       "seq": 121,
         *       "at": "2026-01-01T00:59:00.000Z",
         *       "type": "gameFinished",
         *       "data": {
         *         "reason": "allSold",
         *         "result": {
         *           "winners": [
         *             2
         *           ],
         *           "standings": [
         *             {
         *               "seat": 2,
         *               "rank": 1,
         *               "total": 101000,
         *               "cash": 9000,
         *               "breakdown": {
         *                 "checks": 92000
         *               },
         *               "absent": false
         *             },
         *             {
         *               "seat": 0,
         *               "rank": 2,
         *               "total": 62000,
         *               "cash": 6000,
         *               "breakdown": {
         *                 "checks": 56000
         *               },
         *               "absent": false
         *             },
         *             {
         *               "seat": 1,
         *               "rank": 3,
         *               "total": 55000,
         *               "cash": 0,
         *               "breakdown": {
         *                 "checks": 55000
         *               },
         *               "absent": false
         *             }
         *           ]
         *         }
         *       }
         *     }
         */
        GameFinishedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameFinished";
            data: components["schemas"]["GameFinished"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        GameList: {
            items: components["schemas"]["Game"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        GamePaused: {
            /** Format: date-time */
            until: string;
        };
        /**
         * @description Everyone has agreed, and the clocks stop.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "gamePaused",
         *       "data": {
         *         "until": "2026-01-08T00:00:00.000Z"
         *       }
         *     }
         */
        GamePausedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gamePaused";
            data: components["schemas"]["GamePaused"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /** @description What one game did to its players' ratings. */
        GameRatingChanges: {
            /** Format: uuid */
            gameId: string;
            /** @description Only `rated` has `changes`. `pending` soon becomes that. With `tooFewMoved`, fewer than two players made a move of their own. */
            status: string;
            /** @description By seat. It leaves out a player who never moved. */
            changes: components["schemas"]["SeatRatingChange"][];
        };
        GameResumed: {
            /** @description Who ended it; null if its `until` was reached. */
            seat: number | null;
        };
        /**
         * @description The pause is over.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "gameResumed",
         *       "data": {
         *         "seat": null
         *       }
         *     }
         */
        GameResumedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameResumed";
            data: components["schemas"]["GameResumed"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        GameStarted: {
            seats: number;
        };
        /**
         * @description The lobby closed, with this many seats.
         * @example {
         *       "seq": 5,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "gameStarted",
         *       "data": {
         *         "seats": 3
         *       }
         *     }
         */
        GameStartedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameStarted";
            data: components["schemas"]["GameStarted"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /** @description Only with `text`: the Game in English, for you. All but `howToPlay` is plain text that may quote what players typed, so never treat it as HTML or Markdown. */
        GameText: {
            /** @description Where the game has got to, in a few words. */
            stage: string;
            /** @description The lobby or the table as you see it, and whom it waits on. */
            position: string[];
            /** @description One instruction for each entry of `you.prompt.legal`, in its order. */
            legal: string[];
            /** @description Who won, why it ended, and each place. Empty until it is finished. */
            result: string[];
            cards: components["schemas"]["CardNames"];
            /** @description The rules in short, as Markdown headings and paragraphs. */
            howToPlay: string;
        };
        /** @description The tournament that a game is part of. */
        GameTournament: {
            /** Format: uuid */
            id: string;
            round: number;
            /**
             * Format: uuid
             * @description When the game began.
             */
            organiserId: string;
        };
        /**
         * @description After `watchGames`: news of the games that you sit in, host or are invited to. Changes come at most every 500 ms, for 20 games at a time.
         * @example {
         *       "type": "games",
         *       "reload": true,
         *       "games": [],
         *       "gone": []
         *     }
         */
        GamesMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "games";
            /** @description Read your lists now: every later change will be sent. It may come again. */
            reload: boolean;
            /** @description Those that changed, as they are now. */
            games: components["schemas"]["Summary"][];
            /** @description Those that you have left, or are no longer invited to. */
            gone: string[];
        };
        /**
         * @description Sent every 15 seconds, with the last seq sent for each subscription.
         * @example {
         *       "type": "heartbeat",
         *       "games": {
         *         "019b76da-a800-7000-8000-0000000000ff": 7
         *       }
         *     }
         */
        HeartbeatMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "heartbeat";
            games: {
                [key: string]: number;
            };
        };
        HighBidBreakdown: {
            /** @description The complete sets, in catalogue order. */
            sets: components["schemas"]["HighBidScoredSet"][];
            /** @description The missing cards that Buyers stand in for. */
            wilds: components["schemas"]["HighBidCard"][];
            /** @description What the other Buyers score, at $500 each. */
            buyers: number;
        };
        /**
         * @description A set's id and the piece's number from 1, as in `options.catalogue`.
         * @example clocks-2
         */
        HighBidCard: string;
        HighBidChosenOptions: {
            /** @description The sets of properties. A card's id is its set's id and its number from 1: `clocks-2`. Ids are unique, and there must be 6 cards a seat, plus one for each Buyer (at least one). By default, Outcry's own twelve sets. */
            catalogue?: components["schemas"]["HighBidChosenSet"][];
            /** @description How many Buyers are shuffled in; 8 by default. */
            buyerCards?: number;
            /** @description The market die's six faces; 0, 25, 50, 50, 75, 100 by default. */
            marketDie?: components["schemas"]["HighBidMarketFace"][];
            /** @description A tournament rule, off unless true: the piece just won cannot be sold in that trade. */
            holdNewLot?: boolean;
            /** @description A tournament rule, off unless true: nobody starts with three or more pieces of one set. */
            rainbowDeal?: boolean;
        };
        HighBidChosenSet: {
            id: string;
            name: string;
            /** @description What the complete set scores. */
            value: number;
            pieces: {
                name: string;
                /** @description What the 100% market pays and asks for it. */
                value: number;
            }[];
        };
        HighBidComponents: {
            /** @description The sets of properties. A card's id is its set's id and its number from 1: `clocks-2`. */
            catalogue: components["schemas"]["HighBidSet"][];
            /** @description How many Buyers are shuffled in; 8 by default. */
            buyerCards: number;
            /** @description The market die's six faces; 0, 25, 50, 50, 75, 100 by default. */
            marketDie: components["schemas"]["HighBidMarketFace"][];
            /** @description A tournament rule, off unless true: the piece just won cannot be sold in that trade. */
            holdNewLot?: boolean;
            /** @description A tournament rule, off unless true: nobody starts with three or more pieces of one set. */
            rainbowDeal?: boolean;
            /** @description What each player starts with. */
            cash: number;
            handSize: number;
            bidStep: number;
            markets: components["schemas"]["HighBidMarket"][];
            /** @description What the markets are called at the table. */
            marketNames?: {
                25: string;
                50: string;
                75: string;
                100: string;
            };
            salesPerTrade: number;
            cardsPerPurchase: number;
            /** @description The face of the bonus die that pays. */
            bonusFace: number;
            bonus: number;
            /** @description What a Buyer scores when it is not a wild card. */
            buyerValue: number;
            /** @description Calling the end takes more than this in sets and cash. */
            callThreshold: number;
        };
        HighBidDealt: {
            opener: number;
            /** @description What each player starts with. */
            cash: number;
            /** @description Per seat. Until the game is over, others' are null and a spectator gets none. */
            hands?: (components["schemas"]["HighBidCard"][] | null)[];
            /** @description In the order they are turned up. Secret until the game is over. */
            decks?: {
                lots: {
                    card: components["schemas"]["HighBidCard"];
                    /** @description Whether a Buyer comes with it, which seals the auction. */
                    withBuyer: boolean;
                }[];
            };
        };
        /**
         * @example {
         *       "id": "019b76da-a800-7000-8000-0000000000ff",
         *       "name": null,
         *       "type": "high-bid",
         *       "status": "active",
         *       "seq": 7,
         *       "seats": 3,
         *       "options": {
         *         "catalogue": [
         *           {
         *             "id": "maps",
         *             "name": "Maps",
         *             "value": 1000,
         *             "pieces": [
         *               {
         *                 "name": "Portolan chart",
         *                 "value": 100
         *               },
         *               {
         *                 "name": "Celestial map",
         *                 "value": 100
         *               },
         *               {
         *                 "name": "County survey",
         *                 "value": 100
         *               }
         *             ]
         *           },
         *           {
         *             "id": "clocks",
         *             "name": "Clocks",
         *             "value": 1200,
         *             "pieces": [
         *               {
         *                 "name": "Carriage clock",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "Lantern clock",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "Longcase clock",
         *                 "value": 200
         *               }
         *             ]
         *           },
         *           {
         *             "id": "books",
         *             "name": "Books",
         *             "value": 1400,
         *             "pieces": [
         *               {
         *                 "name": "Book of hours",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "Printed herbal",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "First folio",
         *                 "value": 200
         *               }
         *             ]
         *           },
         *           {
         *             "id": "stamps",
         *             "name": "Stamps",
         *             "value": 1700,
         *             "pieces": [
         *               {
         *                 "name": "Penny black",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "Cape triangle",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "Basel dove",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "Inverted airmail",
         *                 "value": 200
         *               }
         *             ]
         *           },
         *           {
         *             "id": "miniatures",
         *             "name": "Miniatures",
         *             "value": 1900,
         *             "pieces": [
         *               {
         *                 "name": "Lady in blue",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "Young officer",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "Child with a finch",
         *                 "value": 200
         *               },
         *               {
         *                 "name": "Old scholar",
         *                 "value": 200
         *               }
         *             ]
         *           },
         *           {
         *             "id": "coins",
         *             "name": "Coins",
         *             "value": 2200,
         *             "pieces": [
         *               {
         *                 "name": "Athenian owl",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Roman aureus",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Venetian ducat",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Spanish doubloon",
         *                 "value": 300
         *               }
         *             ]
         *           },
         *           {
         *             "id": "porcelain",
         *             "name": "Porcelain",
         *             "value": 2600,
         *             "pieces": [
         *               {
         *                 "name": "Ming vase",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Imari charger",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Meissen shepherdess",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Sèvres tureen",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Celadon bowl",
         *                 "value": 300
         *               }
         *             ]
         *           },
         *           {
         *             "id": "silver",
         *             "name": "Silver",
         *             "value": 2900,
         *             "pieces": [
         *               {
         *                 "name": "Tankard",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Candelabrum",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Salver",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Coffee pot",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Punch bowl",
         *                 "value": 300
         *               }
         *             ]
         *           },
         *           {
         *             "id": "instruments",
         *             "name": "Instruments",
         *             "value": 3200,
         *             "pieces": [
         *               {
         *                 "name": "Violin",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Lute",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Harpsichord",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Pedal harp",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Hunting horn",
         *                 "value": 300
         *               }
         *             ]
         *           },
         *           {
         *             "id": "furniture",
         *             "name": "Furniture",
         *             "value": 3600,
         *             "pieces": [
         *               {
         *                 "name": "Wing chair",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Writing bureau",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Lacquer cabinet",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Card table",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Dower chest",
         *                 "value": 300
         *               },
         *               {
         *                 "name": "Four-poster bed",
         *                 "value": 300
         *               }
         *             ]
         *           },
         *           {
         *             "id": "jewels",
         *             "name": "Jewels",
         *             "value": 4000,
         *             "pieces": [
         *               {
         *                 "name": "Diamond tiara",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "Ruby ring",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "Emerald brooch",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "Pearl necklace",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "Sapphire pendant",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "Opal bracelet",
         *                 "value": 400
         *               }
         *             ]
         *           },
         *           {
         *             "id": "paintings",
         *             "name": "Paintings",
         *             "value": 4500,
         *             "pieces": [
         *               {
         *                 "name": "Harbour at dawn",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "Still life with lemons",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "Winter fair",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "The astronomer",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "Storm at sea",
         *                 "value": 400
         *               },
         *               {
         *                 "name": "Olive grove",
         *                 "value": 400
         *               }
         *             ]
         *           }
         *         ],
         *         "buyerCards": 8,
         *         "marketDie": [
         *           0,
         *           25,
         *           50,
         *           50,
         *           75,
         *           100
         *         ]
         *       },
         *       "players": [
         *         {
         *           "seat": 0,
         *           "id": "019b76da-a800-7000-8000-000000000000",
         *           "name": "north",
         *           "kind": "human",
         *           "level": null,
         *           "control": "player"
         *         },
         *         {
         *           "seat": 1,
         *           "id": "019b76da-a800-7000-8000-000000000001",
         *           "name": "east",
         *           "kind": "human",
         *           "level": null,
         *           "control": "player"
         *         },
         *         {
         *           "seat": 2,
         *           "id": "019b76da-a800-7000-8000-000000000002",
         *           "name": "south",
         *           "kind": "human",
         *           "level": null,
         *           "control": "player"
         *         }
         *       ],
         *       "host": null,
         *       "visibility": "public",
         *       "invite": null,
         *       "invitations": [],
         *       "seating": "joined",
         *       "turnSeconds": 172800,
         *       "reserveSeconds": 0,
         *       "quietHours": null,
         *       "autoplayForced": true,
         *       "rated": false,
         *       "tournament": null,
         *       "rematchOf": null,
         *       "reservedFor": null,
         *       "createdAt": "2026-01-01T00:00:00.000Z",
         *       "expiresAt": null,
         *       "waitingOn": [
         *         2
         *       ],
         *       "deadline": "2026-01-03T00:00:00.000Z",
         *       "turnClock": {
         *         "startedAt": "2026-01-01T00:00:00.000Z",
         *         "secondsPaused": 0,
         *         "secondsGivenBack": 0
         *       },
         *       "turnEndsAt": "2026-01-03T00:00:00.000Z",
         *       "reserves": null,
         *       "pausedUntil": null,
         *       "pauseProposal": null,
         *       "you": {
         *         "seat": 2,
         *         "prompt": {
         *           "id": "p7",
         *           "legal": [
         *             {
         *               "type": "bid",
         *               "min": 50,
         *               "max": 2000,
         *               "step": 50
         *             },
         *             {
         *               "type": "pass"
         *             }
         *           ]
         *         },
         *         "order": null
         *       },
         *       "state": {
         *         "phase": "auction",
         *         "lotsLeft": 35,
         *         "buyersLeft": 8,
         *         "opener": 2,
         *         "lot": {
         *           "card": "books-2",
         *           "withBuyer": false,
         *           "seller": null
         *         },
         *         "auction": 1,
         *         "bids": [
         *           0,
         *           0,
         *           0
         *         ],
         *         "highBidder": null,
         *         "passed": [
         *           false,
         *           false,
         *           false
         *         ],
         *         "trade": null,
         *         "lastRoll": null,
         *         "lastReveal": null,
         *         "markets": {
         *           "25": [],
         *           "50": [],
         *           "75": [],
         *           "100": []
         *         },
         *         "handSizes": [
         *           6,
         *           6,
         *           6
         *         ],
         *         "buyers": [
         *           0,
         *           0,
         *           0
         *         ],
         *         "mine": {
         *           "cash": 2000,
         *           "cards": [
         *             "porcelain-4",
         *             "instruments-2",
         *             "furniture-1",
         *             "furniture-4",
         *             "paintings-2",
         *             "paintings-3"
         *           ],
         *           "sealedBid": null,
         *           "callValue": 2000,
         *           "score": 2000
         *         },
         *         "holdings": null
         *       },
         *       "result": null,
         *       "fairness": {
         *         "commitment": "0fbdca979d729ff1c9c74eddf722ebc97c60e360032ee85a0f81fa618a5f166e",
         *         "seed": null,
         *         "chosenSeed": false
         *       }
         *     }
         */
        HighBidGame: {
            /** Format: uuid */
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "high-bid";
            status: components["schemas"]["Status"];
            /** @description The number of the game's latest event. */
            seq: number;
            seats: number;
            players: components["schemas"]["SeatedPlayer"][];
            /** @description A creator who did not sit down with it. They may have joined since. */
            host: components["schemas"]["Player"] | null;
            visibility: components["schemas"]["Visibility"];
            /** @description The time allowed for each prompt; null for no limit. */
            turnSeconds: number | null;
            /** @description Whether the server makes a move that public facts leave no alternative to. */
            autoplayForced: boolean;
            /** @description Whether the result moves ratings. */
            rated: boolean;
            rematchOf: string | null;
            /** @description In a rematch, the players whom it invited. Others may join only if invited later. */
            reservedFor: string[] | null;
            /** @description Given by the creator. */
            name: string | null;
            tournament: components["schemas"]["GameTournament"] | null;
            /** @description In the lobby: each invitee's latest. */
            invitations: components["schemas"]["Invitation"][];
            /** @description Seats go in the order of joining, or are drawn from the seed at the start. */
            seating: string;
            /** @description Each player's time bank at the start; 0 for none. */
            reserveSeconds: number;
            quietHours: components["schemas"]["QuietHours"] | null;
            /** @description No clock runs before this. Moves still count. */
            pausedUntil: string | null;
            pauseProposal: components["schemas"]["PauseProposal"] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description In the lobby: when it is cancelled, unless it starts. */
            expiresAt: string | null;
            waitingOn: number[];
            /** @description When the server moves for those it still waits on. With time banks, it is your own while the game waits on you, and otherwise the earliest; in a sealed round nobody is timed out until the rest have chosen or run out too. */
            deadline: string | null;
            /** @description Null without a deadline. */
            turnClock: components["schemas"]["TurnClock"] | null;
            /** @description When those waited on begin to use their time banks. Without banks, `deadline`. */
            turnEndsAt: string | null;
            /** @description By seat. Null in a game without time banks. */
            reserves: components["schemas"]["Reserve"][] | null;
            options: components["schemas"]["HighBidOptions"];
            /** @description A private game's code, for those seated and its host to pass on. */
            invite: string | null;
            /** @description Null for a spectator. */
            you: components["schemas"]["You"] | null;
            /** @description Null until the deal. */
            state: components["schemas"]["HighBidState"] | null;
            result: components["schemas"]["HighBidResult"] | null;
            fairness: components["schemas"]["Fairness"];
            text?: components["schemas"]["GameText"];
        };
        HighBidHolding: {
            /** @description Includes a bid that has not been paid yet. */
            cash: number;
            cards: components["schemas"]["HighBidCard"][];
            buyers: number;
        };
        HighBidLot: {
            card: components["schemas"]["HighBidCard"];
            /** @description Whether a Buyer comes with it, which seals the auction. */
            withBuyer: boolean;
            /** @description Null for the bank. */
            seller: number | null;
        };
        /**
         * @description A market, named by the percentage of a piece's value that it trades at.
         * @enum {integer}
         */
        HighBidMarket: 25 | 50 | 75 | 100;
        /**
         * @description A market, or 0: the bank does not buy.
         * @enum {integer}
         */
        HighBidMarketFace: 0 | 25 | 50 | 75 | 100;
        HighBidMarketOffers: {
            market: components["schemas"]["HighBidMarket"];
            offers: components["schemas"]["HighBidOffer"][];
        };
        /** @description The cards for sale in each market. */
        HighBidMarkets: {
            25: components["schemas"]["HighBidCard"][];
            50: components["schemas"]["HighBidCard"][];
            75: components["schemas"]["HighBidCard"][];
            100: components["schemas"]["HighBidCard"][];
        };
        HighBidOffer: {
            card: components["schemas"]["HighBidCard"];
            price: number;
        };
        HighBidOptions: {
            /** @description The sets of properties. A card's id is its set's id and its number from 1: `clocks-2`. */
            catalogue: components["schemas"]["HighBidSet"][];
            /** @description How many Buyers are shuffled in; 8 by default. */
            buyerCards: number;
            /** @description The market die's six faces; 0, 25, 50, 50, 75, 100 by default. */
            marketDie: components["schemas"]["HighBidMarketFace"][];
            /** @description A tournament rule, off unless true: the piece just won cannot be sold in that trade. */
            holdNewLot?: boolean;
            /** @description A tournament rule, off unless true: nobody starts with three or more pieces of one set. */
            rainbowDeal?: boolean;
        };
        HighBidResult: {
            /** @description Those of rank 1. Empty if everyone was absent. */
            winners: number[];
            /** @description Best first. */
            standings: components["schemas"]["HighBidStanding"][];
        };
        HighBidReveal: {
            card: components["schemas"]["HighBidCard"];
            /** @description Per seat; 0 for no bid. */
            bids: number[];
            /** @description Null if nobody bid. */
            winner: number | null;
        };
        HighBidRoll: {
            seat: number;
            card: components["schemas"]["HighBidCard"];
            market: components["schemas"]["HighBidMarketFace"];
            bonusDie: number;
            /** @description What the bonus die paid the seller. */
            bonus: number;
        };
        HighBidScoredSet: {
            id: string;
            value: number;
            /** @description Whether a Buyer completes it. */
            wild: boolean;
        };
        HighBidSet: {
            id: string;
            name: string;
            /** @description What the complete set scores. */
            value: number;
            pieces: {
                name: string;
                /** @description What the 100% market pays and asks for it. */
                value: number;
            }[];
        };
        HighBidStanding: {
            seat: number;
            /** @description Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom a stand-in finished for, level, and then those who resigned. The `absent` all have the last place. */
            rank: number;
            /** @description The score, in the game's own unit. */
            total: number;
            /** @description 0 in a game without money. */
            cash: number;
            breakdown: components["schemas"]["HighBidBreakdown"];
            /** @description They never made a move of their own. Left out of a game that was created before 0.3.0, where a stand-in ranks by its score. */
            absent?: boolean;
        };
        HighBidState: {
            /**
             * @description The auction of a trader's card after a 0 is `auction`, with `trade` still set.
             * @enum {string}
             */
            phase: "auction" | "sealed" | "trade" | "finished";
            /** @description In the deck, so without the current lot. */
            lotsLeft: number;
            /** @description How many of the lots in the deck come with a Buyer. */
            buyersLeft: number;
            /** @description Bids first on the bank's lot, wins ties, and trades if nobody bids. */
            opener: number;
            /** @description Null outside an auction. */
            lot: components["schemas"]["HighBidLot"] | null;
            /** @description Numbers the open auctions; null when none runs. */
            auction: number | null;
            /** @description Per seat: the standing open bid; 0 for none, and after passing. */
            bids: number[];
            highBidder: number | null;
            /** @description Per seat: whether it is out of the open auction. */
            passed: boolean[];
            /** @description Null when nobody is trading. */
            trade: components["schemas"]["HighBidTrade"] | null;
            lastRoll: components["schemas"]["HighBidRoll"] | null;
            /** @description The last sealed auction. */
            lastReveal: components["schemas"]["HighBidReveal"] | null;
            markets: components["schemas"]["HighBidMarkets"];
            /** @description Per seat: properties held, without one that is up for auction. */
            handSizes: number[];
            /** @description Per seat: Buyers held. */
            buyers: number[];
            /** @description Null for a spectator. */
            mine: {
                /** @description Includes a bid that has not been paid yet. */
                cash: number;
                /** @description In catalogue order. */
                cards: components["schemas"]["HighBidCard"][];
                /** @description My bid in the running sealed auction, once made. */
                sealedBid: number | null;
                /** @description Cash and sets, with wild Buyers. Above $5,000 I may call the end. */
                callValue: number;
                /** @description My total if the game ended now. */
                score: number;
            } | null;
            /** @description Every seat's, once the game is finished. */
            holdings: components["schemas"]["HighBidHolding"][] | null;
        };
        HighBidTrade: {
            seat: number;
            /** @description 0 after buying. */
            salesLeft: number;
            /** @description Rolled for in this trade, and not to be offered again in it. */
            offered: components["schemas"]["HighBidCard"][];
            /** @description Whether this trade's one purchase has been made. */
            bought: boolean;
            /** @description Only with `holdNewLot`: the piece just won, which cannot be sold in this trade. */
            newLot?: components["schemas"]["HighBidCard"];
        };
        Invitation: {
            player: components["schemas"]["Player"];
            /** @description A `pending` invitation holds a seat. */
            status: string;
        };
        InvitationDeclined: {
            /** Format: uuid */
            playerId: string;
        };
        /**
         * @description An invitee said no.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "invitationDeclined",
         *       "data": {
         *         "playerId": "019b76da-a800-7000-8000-000000000001"
         *       }
         *     }
         */
        InvitationDeclinedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitationDeclined";
            data: components["schemas"]["InvitationDeclined"];
            /** @description Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export. */
            player?: components["schemas"]["Player"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /**
         * @description A game holds a seat for you. Also sent after `ready`, for those that already do.
         * @example {
         *       "type": "invitation",
         *       "gameId": "019b76da-a800-7000-8000-0000000000ff"
         *     }
         */
        InvitationMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitation";
            /** Format: uuid */
            gameId: string;
        };
        InvitationWithdrawn: {
            /** Format: uuid */
            playerId: string;
        };
        /**
         * @description The creator freed a held seat.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "invitationWithdrawn",
         *       "data": {
         *         "playerId": "019b76da-a800-7000-8000-000000000001"
         *       }
         *     }
         */
        InvitationWithdrawnEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitationWithdrawn";
            data: components["schemas"]["InvitationWithdrawn"];
            /** @description Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export. */
            player?: components["schemas"]["Player"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        IssuedSignUpCode: {
            /** Format: uuid */
            id: string;
            label: string | null;
            /** @description The admin who made it. */
            maker: components["schemas"]["Player"];
            revoked: boolean;
            uses: number;
            used: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string;
            /**
             * @description Shown this once.
             * @example 7G2K-M9XD-4QRT-B6WN
             */
            code: string;
            /** @description Opens the web client with the code filled in. */
            url: string;
        };
        IssuedToken: {
            /** Format: uuid */
            id: string;
            label: string | null;
            /** @description Null for a full token. */
            scopes: components["schemas"]["Scope"][] | null;
            /** @description Only for a token that was approved through OAuth. */
            app: components["schemas"]["App"] | null;
            /** Format: date-time */
            createdAt: string;
            expiresAt: string | null;
            /** @description To within 5 minutes. Null if no use is on record. */
            lastUsedAt: string | null;
            /** @description Whether it came from an admin's sign-in code. */
            issuedByAdmin: boolean;
            /** @description Whether this request was made with it. */
            current: boolean;
            /**
             * @description Send as `Authorization: Bearer <token>`. Only its hash is stored, so keep it.
             * @example outcry_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
             */
            token: string;
        };
        /**
         * @example {
         *       "entropy": "rolled a 4 and a 2"
         *     }
         */
        Joining: {
            /** @description Needed for a private game, unless you are invited. */
            invite?: string | null;
            /** @description Any text of yours to mix into the shuffle, so that the server alone cannot choose the deal. */
            entropy?: string;
        };
        KnownEvent: components["schemas"]["Event"];
        KnownGame: components["schemas"]["Game"];
        KnownLegal: components["schemas"]["Legal"];
        KnownPastAction: components["schemas"]["PastAction"];
        KnownServerMessage: components["schemas"]["ServerMessage"];
        /** @description A kind of action that can be taken now, with its bounds. */
        Legal: components["schemas"]["LegalBid"] | components["schemas"]["LegalPass"] | components["schemas"]["LegalSelect"] | components["schemas"]["LegalSealedBid"] | components["schemas"]["LegalSell"] | components["schemas"]["LegalBuy"] | components["schemas"]["LegalCallEnd"] | components["schemas"]["LegalDone"];
        /**
         * @description You may bid any multiple of `step` from `min` to `max`.
         * @example {
         *       "type": "bid",
         *       "min": 1000,
         *       "max": 18000,
         *       "step": 1000
         *     }
         */
        LegalBid: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid";
            min: number;
            max: number;
            step: number;
        };
        /**
         * @description High Bid: you may buy up to `maxCards` cards from one of these markets.
         * @example {
         *       "type": "buy",
         *       "maxCards": 3,
         *       "budget": 2225,
         *       "markets": [
         *         {
         *           "market": 75,
         *           "offers": [
         *             {
         *               "card": "maps-2",
         *               "price": 75
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        LegalBuy: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "buy";
            maxCards: number;
            /** @description The prices of the cards you buy may add up to this. */
            budget: number;
            /** @description Only the cards that you can afford. */
            markets: components["schemas"]["HighBidMarketOffers"][];
        };
        /**
         * @description High Bid: you may call the end.
         * @example {
         *       "type": "callEnd"
         *     }
         */
        LegalCallEnd: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "callEnd";
        };
        /**
         * @description High Bid: you may finish your trade.
         * @example {
         *       "type": "done"
         *     }
         */
        LegalDone: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "done";
        };
        /**
         * @description You may pass.
         * @example {
         *       "type": "pass",
         *       "card": 25,
         *       "cost": 0
         *     }
         */
        LegalPass: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description The card that passing takes, in a game where it takes one. */
            card?: number;
            /** @description What passing costs, in a game where it can cost anything. */
            cost?: number;
        };
        /**
         * @description High Bid: you may bid any multiple of `step` from 0 to `max`.
         * @example {
         *       "type": "sealedBid",
         *       "min": 0,
         *       "max": 2000,
         *       "step": 50
         *     }
         */
        LegalSealedBid: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sealedBid";
            min: number;
            max: number;
            step: number;
        };
        /**
         * @description For Sale: you may select one of these.
         * @example {
         *       "type": "select",
         *       "cards": [
         *         2,
         *         3,
         *         10,
         *         13,
         *         16,
         *         17,
         *         18,
         *         29
         *       ]
         *     }
         */
        LegalSelect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "select";
            cards: number[];
        };
        /**
         * @description High Bid: you may sell one of these.
         * @example {
         *       "type": "sell",
         *       "cards": [
         *         "books-2",
         *         "porcelain-4",
         *         "instruments-2",
         *         "furniture-1",
         *         "furniture-4",
         *         "paintings-2",
         *         "paintings-3"
         *       ]
         *     }
         */
        LegalSell: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sell";
            cards: components["schemas"]["HighBidCard"][];
        };
        /**
         * @description The open tables and the queue's counts, in place of the last. Sent for `watchLobby`, and then when they change, at most once a second.
         * @example {
         *       "type": "lobby",
         *       "tables": [],
         *       "nextCursor": null,
         *       "pools": [
         *         {
         *           "type": "for-sale",
         *           "seats": 3,
         *           "waiting": 2
         *         }
         *       ]
         *     }
         */
        LobbyMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lobby";
            /** @description The newest 30 of `GET /v1/games?status=lobby`, at most. */
            tables: components["schemas"]["OpenTable"][];
            /** @description That list's `cursor` for the rest, if any. */
            nextCursor: string | null;
            pools: components["schemas"]["Pool"][];
        };
        LotOffered: {
            card: components["schemas"]["HighBidCard"];
            /** @description Whether a Buyer comes with it, which seals the auction. */
            withBuyer: boolean;
            /** @description Null for the bank. */
            seller: number | null;
        };
        /**
         * @description High Bid: an auction began, for the bank's next lot or a trader's card after a 0.
         * @example {
         *       "seq": 7,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "lotOffered",
         *       "data": {
         *         "card": "books-2",
         *         "withBuyer": false,
         *         "seller": null
         *       }
         *     }
         */
        LotOfferedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lotOffered";
            data: components["schemas"]["LotOffered"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        LotUnsold: {
            card: components["schemas"]["HighBidCard"];
            /** @description Whether a Buyer comes with it, which seals the auction. */
            withBuyer: boolean;
            /** @description Null for the bank. */
            seller: number | null;
            /** @description Where the card went; null if back to its seller. */
            market: components["schemas"]["HighBidMarket"] | null;
            /** @description Who trades now: the opener, or the seller still. */
            trader: number;
        };
        /**
         * @description High Bid: nobody bid. A Buyer that came with the lot left the game.
         * @example {
         *       "seq": 58,
         *       "at": "2026-01-01T00:36:00.000Z",
         *       "type": "lotUnsold",
         *       "data": {
         *         "card": "coins-1",
         *         "withBuyer": false,
         *         "seller": null,
         *         "market": 25,
         *         "trader": 1
         *       }
         *     }
         */
        LotUnsoldEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lotUnsold";
            data: components["schemas"]["LotUnsold"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        LotWon: {
            seat: number;
            card: components["schemas"]["HighBidCard"];
            /** @description Whether a Buyer comes with it, which seals the auction. */
            withBuyer: boolean;
            /** @description Null for the bank. */
            seller: number | null;
            paid: number;
        };
        /**
         * @description High Bid: a player won the lot and paid its seller. A lot of the bank's lets them trade.
         * @example {
         *       "seq": 13,
         *       "at": "2026-01-01T00:05:00.000Z",
         *       "type": "lotWon",
         *       "data": {
         *         "seat": 2,
         *         "card": "books-2",
         *         "withBuyer": false,
         *         "seller": null,
         *         "paid": 150
         *       }
         *     }
         */
        LotWonEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lotWon";
            data: components["schemas"]["LotWon"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        Member: {
            player: components["schemas"]["Player"];
            admin: boolean;
            /** @description An admin has stopped this player from chatting, and from naming anything. */
            silenced: boolean;
            /** @description For the times in their mail. Null means UTC. */
            timeZone: string | null;
            /** @description Null without a recovery key. */
            recoveryKeyCreatedAt: string | null;
            /** Format: date-time */
            createdAt: string;
            suspended: boolean;
            /** @description The last use of any token that they still have. */
            lastSeenAt: string | null;
            /** @description Null unless an admin's code for them still works. */
            signInCodeExpiresAt: string | null;
            /** @description The one that let them in, however old. Null if they needed none, or joined before 0.3.0. */
            signUpCode: components["schemas"]["SignUpCode"] | null;
        };
        /**
         * @example {
         *       "suspended": true
         *     }
         */
        MemberChanges: {
            /** @description In any script. It is trimmed, and must not look like another player's. */
            name?: string;
            /** @description Refuses all their requests, gives their seats to stand-ins, and takes them out of tournament rounds and off the leaderboard. Ending it undoes all that. */
            suspended?: boolean;
            /** @description Stops them from chatting, and from naming themselves, games, cards and tournaments. */
            silenced?: boolean;
            admin?: boolean;
        };
        MemberData: {
            /** Format: date-time */
            exportedAt: string;
            account: components["schemas"]["Account"];
            tokens: components["schemas"]["Token"][];
            blocks: components["schemas"]["Player"][];
            channels: components["schemas"]["Channel"][];
            deliveries: components["schemas"]["Delivery"][];
            games: components["schemas"]["Summary"][];
            invitations: components["schemas"]["OwnInvitation"][];
            chat: components["schemas"]["OwnChatMessage"][];
            chatMarks: components["schemas"]["ChatMark"][];
            reports: components["schemas"]["OwnReport"][];
            tickets: components["schemas"]["Ticket"][];
            ratings: components["schemas"]["Rating"][];
            ratingChanges: components["schemas"]["RatingChange"][];
            /** @description Those that I may still see. */
            tournaments: components["schemas"]["TournamentSummary"][];
            tournamentEntries: components["schemas"]["OwnTournamentEntry"][];
            adminLog: components["schemas"]["AdminLogEntry"][];
        };
        MemberList: {
            items: components["schemas"]["Member"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /**
         * @description Who made the move: the player (or their standing order), the server because public facts forced it, the server on a timeout, or a built-in bot.
         * @enum {string}
         */
        Mover: "player" | "forced" | "timeout" | "bot";
        /**
         * @example {
         *       "level": "steady"
         *     }
         */
        NewBot: {
            level: components["schemas"]["BotLevel"];
        };
        /** @description Somewhere to send notices. */
        NewChannel: components["schemas"]["NewWebhookChannel"] | components["schemas"]["NewDiscordChannel"] | components["schemas"]["NewEmailChannel"] | components["schemas"]["NewPushChannel"];
        /**
         * @example {
         *       "readTo": 3
         *     }
         */
        NewChatMark: {
            /** @description The `number` of the last message that I have seen. */
            readTo: number;
        };
        /**
         * @example {
         *       "text": "That skyscraper is mine."
         *     }
         */
        NewChatMessage: {
            text: string;
        };
        /**
         * @example {
         *       "type": "discord",
         *       "url": "https://discord.com/api/webhooks/1/token"
         *     }
         */
        NewDiscordChannel: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "discord";
            /** @description From "Copy Webhook URL" in the settings of a Discord channel. */
            url: string;
            /** @description The Discord user whom each notice mentions, so that their phone rings. */
            discordUserId?: string | null;
            /** @description Which notices to send. By default, all of them. */
            notices?: components["schemas"]["NoticeType"][];
        };
        /**
         * @example {
         *       "type": "email",
         *       "address": "north@example.com"
         *     }
         */
        NewEmailChannel: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "email";
            /** Format: idn-email */
            address: string;
            /** @description Which notices to send. By default, all of them. */
            notices?: components["schemas"]["NoticeType"][];
        };
        /**
         * @example {
         *       "type": "for-sale",
         *       "seats": 3
         *     }
         */
        NewForSaleGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "for-sale";
            seats: number;
            /** @description Shown to all who see the game. */
            name?: string | null;
            options?: components["schemas"]["ForSaleChosenOptions"];
            /** @description By default `private` with `invitees`, and otherwise `public`. */
            visibility?: components["schemas"]["Visibility"];
            /** @description True by default: forced moves play themselves. */
            autoplayForced?: boolean;
            /** @description The time for each prompt: 172800 by default; 0 for no limit. Leave it out rather than send null, which can also mean no limit. */
            turnSeconds?: number | null;
            /** @description A time bank for each player, used when a turn's time is up. None by default. */
            reserveSeconds?: number | null;
            /** @description The hours of each day in which no clock runs. None by default. */
            quietHours?: components["schemas"]["NewQuietHours"] | null;
            /** @description True by default. If false, you are its `host`: you run the lobby, take no seat, and see the game as a spectator does. */
            sit?: boolean;
            /** @description They take the first free seats. */
            bots?: components["schemas"]["BotLevel"][];
            /** @description The ids of players to hold seats for. They accept by joining. */
            invitees?: string[];
            /** @description False by default. It needs default options, and no built-in bot or `seed`. */
            rated?: boolean;
            /**
             * @description `joined` by default. `random` draws the seats from the seed at the start.
             * @enum {string}
             */
            seating?: "joined" | "random";
            /** @description Makes the deal and the dice repeatable. Everyone is told, the lobby is not among the public games listed, and `entropy` is refused. */
            seed?: string;
            /** @description Any text of yours to mix into the shuffle, so that the server alone cannot choose the deal. */
            entropy?: string;
        };
        /**
         * @example {
         *       "name": "Winter league",
         *       "type": "for-sale",
         *       "seats": 4,
         *       "format": "league",
         *       "rounds": 5
         *     }
         */
        NewForSaleTournament: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "for-sale";
            seats: number;
            options?: components["schemas"]["ForSaleChosenOptions"];
            /** @description By default `private` with `invitees`, and otherwise `public`. */
            visibility?: components["schemas"]["Visibility"];
            /** @description True by default: forced moves play themselves. */
            autoplayForced?: boolean;
            /** @description A time bank for each player, used when a turn's time is up. None by default. */
            reserveSeconds?: number | null;
            /** @description The hours of each day in which no clock runs. None by default. */
            quietHours?: components["schemas"]["NewQuietHours"] | null;
            name: string;
            /**
             * @description A league draws all its rounds at the start. Swiss draws each from the standings.
             * @enum {string}
             */
            format: "league" | "swiss";
            rounds: number;
            /** @description For a league. By default 5 at an hour a move or slower, and otherwise 1. */
            roundsAtOnce?: number;
            /** @description The time for each prompt: 172800 by default. */
            turnSeconds?: number | null;
            /** @description False by default. It needs default options, and no built-in bot. */
            rated?: boolean;
            /** @description Whether players may join or rejoin while it runs. True by default. */
            lateEntry?: boolean;
            /** @description When it starts by itself, or as soon after as its players fill a table. */
            startsAt?: string | null;
            /** @description Rounds begin no sooner than this apart. By default 0. */
            roundEverySeconds?: number;
            /** @description The ids of players to hold places for. They accept by joining. */
            invitees?: string[];
        };
        /** @description The creator takes seat 0, unless `sit` is false. */
        NewGame: components["schemas"]["NewForSaleGame"] | components["schemas"]["NewHighBidGame"];
        /**
         * @example {
         *       "type": "high-bid",
         *       "seats": 3
         *     }
         */
        NewHighBidGame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "high-bid";
            seats: number;
            /** @description Shown to all who see the game. */
            name?: string | null;
            options?: components["schemas"]["HighBidChosenOptions"];
            /** @description By default `private` with `invitees`, and otherwise `public`. */
            visibility?: components["schemas"]["Visibility"];
            /** @description True by default: forced moves play themselves. */
            autoplayForced?: boolean;
            /** @description The time for each prompt: 172800 by default; 0 for no limit. Leave it out rather than send null, which can also mean no limit. */
            turnSeconds?: number | null;
            /** @description A time bank for each player, used when a turn's time is up. None by default. */
            reserveSeconds?: number | null;
            /** @description The hours of each day in which no clock runs. None by default. */
            quietHours?: components["schemas"]["NewQuietHours"] | null;
            /** @description True by default. If false, you are its `host`: you run the lobby, take no seat, and see the game as a spectator does. */
            sit?: boolean;
            /** @description They take the first free seats. */
            bots?: components["schemas"]["BotLevel"][];
            /** @description The ids of players to hold seats for. They accept by joining. */
            invitees?: string[];
            /** @description False by default. It needs default options, and no built-in bot or `seed`. */
            rated?: boolean;
            /**
             * @description `joined` by default. `random` draws the seats from the seed at the start.
             * @enum {string}
             */
            seating?: "joined" | "random";
            /** @description Makes the deal and the dice repeatable. Everyone is told, the lobby is not among the public games listed, and `entropy` is refused. */
            seed?: string;
            /** @description Any text of yours to mix into the shuffle, so that the server alone cannot choose the deal. */
            entropy?: string;
        };
        /**
         * @example {
         *       "name": "Winter league",
         *       "type": "high-bid",
         *       "seats": 4,
         *       "format": "league",
         *       "rounds": 5
         *     }
         */
        NewHighBidTournament: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "high-bid";
            seats: number;
            options?: components["schemas"]["HighBidChosenOptions"];
            /** @description By default `private` with `invitees`, and otherwise `public`. */
            visibility?: components["schemas"]["Visibility"];
            /** @description True by default: forced moves play themselves. */
            autoplayForced?: boolean;
            /** @description A time bank for each player, used when a turn's time is up. None by default. */
            reserveSeconds?: number | null;
            /** @description The hours of each day in which no clock runs. None by default. */
            quietHours?: components["schemas"]["NewQuietHours"] | null;
            name: string;
            /**
             * @description A league draws all its rounds at the start. Swiss draws each from the standings.
             * @enum {string}
             */
            format: "league" | "swiss";
            rounds: number;
            /** @description For a league. By default 5 at an hour a move or slower, and otherwise 1. */
            roundsAtOnce?: number;
            /** @description The time for each prompt: 172800 by default. */
            turnSeconds?: number | null;
            /** @description False by default. It needs default options, and no built-in bot. */
            rated?: boolean;
            /** @description Whether players may join or rejoin while it runs. True by default. */
            lateEntry?: boolean;
            /** @description When it starts by itself, or as soon after as its players fill a table. */
            startsAt?: string | null;
            /** @description Rounds begin no sooner than this apart. By default 0. */
            roundEverySeconds?: number;
            /** @description The ids of players to hold places for. They accept by joining. */
            invitees?: string[];
        };
        /**
         * @example {
         *       "playerId": "0192f3a4-7c1e-7b52-9d08-5e6f7a8b9c0d"
         *     }
         */
        NewInvitation: {
            /** Format: uuid */
            playerId: string;
        };
        /**
         * @example {
         *       "auction": 1,
         *       "max": 4000
         *     }
         */
        NewOrder: {
            /** @description The running auction's number: `state.auction`. */
            auction: number;
            /** @description Raise by the minimum up to this, then pass. 0 passes on my turn. */
            max: number;
            /** @description For Sale only: pass as soon as the lowest card on the table is this good. */
            takeAtLeast?: number;
        };
        /**
         * @example {
         *       "name": "north"
         *     }
         */
        NewPlayer: {
            /** @description In any script. It is trimmed, and must not look like another player's. */
            name: string;
            /** @description `human` by default. Say `bot` for a program, as a courtesy. */
            kind?: components["schemas"]["PlayerKind"];
            /** @description To tell the token from your others. */
            label?: string;
            /** @description From an admin. A server that is open ignores it. */
            signUpCode?: string;
        };
        NewPushChannel: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "push";
            subscription: components["schemas"]["PushSubscription"];
            /** @description Which notices to send. By default, all of them. */
            notices?: components["schemas"]["NoticeType"][];
        };
        /**
         * @example {
         *       "from": "22:00",
         *       "to": "08:00",
         *       "timeZone": "Europe/Lisbon"
         *     }
         */
        NewQuietHours: {
            from: string;
            to: string;
            timeZone: string;
        };
        /**
         * @example {
         *       "reason": "An insult."
         *     }
         */
        NewReport: {
            reason?: string;
        };
        /**
         * @example {
         *       "reason": "An insult."
         *     }
         */
        NewReportWithInvite: {
            reason?: string;
            /** @description If that is how you see a private one. */
            invite?: string;
        };
        /**
         * @example {
         *       "uses": 12,
         *       "label": "Spring meeting"
         *     }
         */
        NewSignUpCode: {
            /**
             * @description How many people it lets in.
             * @default 1
             */
            uses?: number;
            /** @default 604800 */
            expiresInSeconds?: number;
            /** @description To tell it from the others. */
            label?: string;
            /**
             * Format: uuid
             * @description A game for `url` to lead to. If it is private, you must sit in it.
             */
            gameId?: string;
        };
        /**
         * @example {
         *       "type": "for-sale",
         *       "seats": 3
         *     }
         */
        NewTicket: {
            /** @enum {string} */
            type: "for-sale" | "high-bid";
            /** @description Within the range of the game's default edition. */
            seats: number;
            /** @description True by default. If false, you are taken into the unrated game of anyone who asks for bots to fill up. */
            ratedOnly?: boolean;
        };
        /**
         * @example {
         *       "label": "my bot",
         *       "scopes": [
         *         "play"
         *       ]
         *     }
         */
        NewToken: {
            /** @description To tell the token from your others. */
            label?: string;
            /** @description All that it may do. Each includes `read`. Left out, it is a full token. */
            scopes?: components["schemas"]["Scope"][];
            /**
             * Format: date-time
             * @description By default, never.
             */
            expiresAt?: string;
        };
        /** @description You organise it, and play only if you join. */
        NewTournament: components["schemas"]["NewForSaleTournament"] | components["schemas"]["NewHighBidTournament"];
        NewTournamentInvitation: {
            /** Format: uuid */
            playerId: string;
        };
        /**
         * @example {
         *       "type": "webhook",
         *       "url": "https://bot.example/outcry",
         *       "notices": [
         *         "yourTurn"
         *       ]
         *     }
         */
        NewWebhookChannel: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "webhook";
            /** @description https, at a public address. */
            url: string;
            /** @description Which notices to send. By default, all of them. */
            notices?: components["schemas"]["NoticeType"][];
        };
        /**
         * @example {
         *       "name": "Spring league"
         *     }
         */
        NextSeason: {
            name: string;
        };
        /** @enum {string} */
        NoticeType: "yourTurn" | "deadlineSoon" | "gameStarted" | "gameOver" | "invited" | "invitationAnswered" | "botTookSeat" | "pauseProposed" | "chat" | "tournamentInvited" | "tournamentStarted" | "tournamentOver" | "timedOut" | "pauseAnswered" | "playerLeft" | "invitationClosed";
        /** @description A Summary without its options, and with only its pending invitations. */
        OpenTable: {
            /** Format: uuid */
            id: string;
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            status: components["schemas"]["Status"];
            /** @description The number of the game's latest event. */
            seq: number;
            seats: number;
            players: components["schemas"]["SeatedPlayer"][];
            /** @description A creator who did not sit down with it. They may have joined since. */
            host: components["schemas"]["Player"] | null;
            visibility: components["schemas"]["Visibility"];
            /** @description The time allowed for each prompt; null for no limit. */
            turnSeconds: number | null;
            /** @description Whether the server makes a move that public facts leave no alternative to. */
            autoplayForced: boolean;
            /** @description Whether the result moves ratings. */
            rated: boolean;
            rematchOf: string | null;
            /** @description In a rematch, the players whom it invited. Others may join only if invited later. */
            reservedFor: string[] | null;
            /** @description Given by the creator. */
            name: string | null;
            tournament: components["schemas"]["GameTournament"] | null;
            /** @description In the lobby: each invitee's latest. */
            invitations: components["schemas"]["Invitation"][];
            /** @description Seats go in the order of joining, or are drawn from the seed at the start. */
            seating: string;
            /** @description Each player's time bank at the start; 0 for none. */
            reserveSeconds: number;
            quietHours: components["schemas"]["QuietHours"] | null;
            /** @description No clock runs before this. Moves still count. */
            pausedUntil: string | null;
            pauseProposal: components["schemas"]["PauseProposal"] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description In the lobby: when it is cancelled, unless it starts. */
            expiresAt: string | null;
            waitingOn: number[];
            /** @description When the server moves for those it still waits on. With time banks, it is your own while the game waits on you, and otherwise the earliest; in a sealed round nobody is timed out until the rest have chosen or run out too. */
            deadline: string | null;
            /** @description Whether the creator chose the seed, and so may know the deal. */
            chosenSeed: boolean;
            pauseRefusal?: components["schemas"]["PauseRefusal"];
            endedAt: string | null;
            result: components["schemas"]["Result"] | null;
            /** @description In a game under way that you sit in or host: where it has got to, in English. */
            stage: string | null;
            /** @description In such a game: the seq of each move since the last that you made yourself, or the latest 50. */
            movesSinceYours: number[];
        };
        /** @description A private standing order. It ends with its auction. */
        Order: {
            /** @description The running auction's number: `state.auction`. */
            auction: number;
            /** @description Raise by the minimum up to this, then pass. 0 passes on my turn. */
            max: number;
            /** @description For Sale only: pass as soon as the lowest card on the table is this good. */
            takeAtLeast?: number;
        };
        OwnChatMessage: {
            /** Format: uuid */
            gameId: string;
            number: number;
            /** Format: date-time */
            at: string;
            text: string;
        };
        /** @description An invitation that I sent, or was sent. */
        OwnInvitation: {
            /** Format: uuid */
            gameId: string;
            /** @description Of the event that made it. */
            seq: number;
            /** Format: uuid */
            inviterId: string;
            /**
             * Format: uuid
             * @description Who was invited.
             */
            playerId: string;
            rematchOf: string | null;
            status: string;
            /** Format: date-time */
            at: string;
        };
        OwnOrder: {
            /** Format: uuid */
            gameId: string;
            order: components["schemas"]["Order"];
        };
        OwnReport: {
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            at: string;
            reason: string | null;
            /** @description What is reported. Later versions may add more. */
            type: string;
            /** @description Set for `chat` and `game`. */
            gameId: string | null;
            /** @description Set for `tournament`. */
            tournamentId: string | null;
            /** Format: uuid */
            playerId: string;
            /** Format: uuid */
            authorId: string;
            /** @description A chat message's. */
            number: number | null;
        };
        OwnTournamentEntry: {
            /** Format: uuid */
            tournamentId: string;
            status: string;
        };
        /**
         * @description Drop out of an open auction.
         * @example {
         *       "type": "pass",
         *       "promptId": "p7"
         *     }
         */
        PassAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description The prompt that this answers. With it, a late action cannot land on a later prompt. */
            promptId?: string;
        };
        Passed: {
            seat: number;
            by: components["schemas"]["Mover"];
        };
        /**
         * @description A player dropped out of an open auction.
         * @example {
         *       "seq": 8,
         *       "at": "2026-01-01T00:01:00.000Z",
         *       "type": "passed",
         *       "data": {
         *         "seat": 2,
         *         "by": "player"
         *       }
         *     }
         */
        PassedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "passed";
            data: components["schemas"]["Passed"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /** @description A move that was made, or could have been. */
        PastAction: components["schemas"]["PastBid"] | components["schemas"]["PastPass"] | components["schemas"]["PastSelect"] | components["schemas"]["PastSealedBid"] | components["schemas"]["PastSell"] | components["schemas"]["PastBuy"] | components["schemas"]["PastCallEnd"] | components["schemas"]["PastDone"];
        /**
         * @description Bid in an open auction.
         * @example {
         *       "type": "bid",
         *       "amount": 1000
         *     }
         */
        PastBid: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid";
            /** @description Your whole bid, not the raise. */
            amount: number;
        };
        /**
         * @description High Bid: give up a Buyer to buy from one market. It ends your selling.
         * @example {
         *       "type": "buy",
         *       "market": 75,
         *       "cards": [
         *         "maps-2"
         *       ]
         *     }
         */
        PastBuy: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "buy";
            market: components["schemas"]["HighBidMarket"];
            /** @description One to three, all from `market`. */
            cards: components["schemas"]["HighBidCard"][];
        };
        /**
         * @description High Bid: end the game now, and score it.
         * @example {
         *       "type": "callEnd"
         *     }
         */
        PastCallEnd: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "callEnd";
        };
        /**
         * @description High Bid: finish your trade.
         * @example {
         *       "type": "done"
         *     }
         */
        PastDone: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "done";
        };
        /**
         * @description Drop out of an open auction.
         * @example {
         *       "type": "pass"
         *     }
         */
        PastPass: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
        };
        /**
         * @description High Bid: bid for a Buyer and its property, secretly and finally.
         * @example {
         *       "type": "sealedBid",
         *       "amount": 50
         *     }
         */
        PastSealedBid: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sealedBid";
            /** @description 0 for no bid. */
            amount: number;
        };
        /**
         * @description For Sale: put up a property, secretly and finally.
         * @example {
         *       "type": "select",
         *       "card": 2
         *     }
         */
        PastSelect: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "select";
            card: number;
        };
        /**
         * @description High Bid: offer a property and roll the dice for it.
         * @example {
         *       "type": "sell",
         *       "card": "books-2"
         *     }
         */
        PastSell: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sell";
            card: components["schemas"]["HighBidCard"];
        };
        PauseAgreed: {
            seat: number;
        };
        /**
         * @description A player agreed to the proposed pause.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "pauseAgreed",
         *       "data": {
         *         "seat": 0
         *       }
         *     }
         */
        PauseAgreedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pauseAgreed";
            data: components["schemas"]["PauseAgreed"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /**
         * @example {
         *       "until": "2030-01-08T09:00:00Z"
         *     }
         */
        PauseAgreement: {
            /**
             * Format: date-time
             * @description The proposal's.
             */
            until: string;
        };
        PauseDeclined: {
            /** @description Who ended it; null if its `until` was reached. */
            seat: number | null;
        };
        /**
         * @description The proposed pause was turned down or withdrawn, or ran out.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "pauseDeclined",
         *       "data": {
         *         "seat": 2
         *       }
         *     }
         */
        PauseDeclinedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pauseDeclined";
            data: components["schemas"]["PauseDeclined"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        PauseProposal: {
            /** @description Who proposed it. */
            seat: number;
            /** Format: date-time */
            until: string;
            /** @description Those who have yet to agree. */
            awaiting: number[];
        };
        PauseProposed: {
            /** @description Who proposed it. */
            seat: number;
            /** Format: date-time */
            until: string;
            /** @description Those who have yet to agree. */
            awaiting: number[];
        };
        /**
         * @description A pause was proposed, in place of any other proposal.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "pauseProposed",
         *       "data": {
         *         "seat": 1,
         *         "until": "2026-01-08T00:00:00.000Z",
         *         "awaiting": [
         *           0,
         *           2
         *         ]
         *       }
         *     }
         */
        PauseProposedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pauseProposed";
            data: components["schemas"]["PauseProposed"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /** @description The latest proposal, if another player refused it. */
        PauseRefusal: {
            /** @description Who proposed it. */
            seat: number;
            /** Format: date-time */
            until: string;
            refusedBy: number;
        };
        /**
         * @example {
         *       "until": "2030-01-08T09:00:00Z"
         *     }
         */
        PauseRequest: {
            /**
             * Format: date-time
             * @description Within 30 days.
             */
            until: string;
        };
        PersonalData: {
            /** Format: date-time */
            exportedAt: string;
            account: components["schemas"]["Account"];
            standingOrders: components["schemas"]["OwnOrder"][];
            tokens: components["schemas"]["Token"][];
            blocks: components["schemas"]["Player"][];
            channels: components["schemas"]["Channel"][];
            deliveries: components["schemas"]["Delivery"][];
            games: components["schemas"]["Summary"][];
            invitations: components["schemas"]["OwnInvitation"][];
            chat: components["schemas"]["OwnChatMessage"][];
            chatMarks: components["schemas"]["ChatMark"][];
            reports: components["schemas"]["OwnReport"][];
            tickets: components["schemas"]["Ticket"][];
            ratings: components["schemas"]["Rating"][];
            ratingChanges: components["schemas"]["RatingChange"][];
            /** @description Those that I may still see. */
            tournaments: components["schemas"]["TournamentSummary"][];
            tournamentEntries: components["schemas"]["OwnTournamentEntry"][];
            adminLog: components["schemas"]["AdminLogEntry"][];
            idempotencyKeys: components["schemas"]["StoredKey"][];
        };
        /**
         * @example {
         *       "id": "019b76da-a800-7000-8000-000000000000",
         *       "name": "north",
         *       "kind": "human"
         *     }
         */
        Player: {
            /** Format: uuid */
            id: string;
            name: string;
            kind: components["schemas"]["PlayerKind"];
            /**
             * @description Only for a player who was erased.
             * @constant
             */
            deleted?: true;
        };
        /**
         * @example {
         *       "name": "south"
         *     }
         */
        PlayerChanges: {
            /** @description In any script. It is trimmed, and must not look like another player's. */
            name: string;
        };
        PlayerInvited: {
            /** Format: uuid */
            playerId: string;
        };
        /**
         * @description A seat is held for a player.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "playerInvited",
         *       "data": {
         *         "playerId": "019b76da-a800-7000-8000-000000000001"
         *       }
         *     }
         */
        PlayerInvitedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "playerInvited";
            data: components["schemas"]["PlayerInvited"];
            /** @description Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export. */
            player?: components["schemas"]["Player"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        PlayerJoined: {
            seat: number;
            /** Format: uuid */
            playerId: string;
            entropy: string | null;
            level: components["schemas"]["BotLevel"] | null;
        };
        /**
         * @description A player, or a built-in bot with a `level`, took a seat.
         * @example {
         *       "seq": 2,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "playerJoined",
         *       "data": {
         *         "seat": 0,
         *         "playerId": "019b76da-a800-7000-8000-000000000000",
         *         "entropy": null,
         *         "level": null
         *       }
         *     }
         */
        PlayerJoinedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "playerJoined";
            data: components["schemas"]["PlayerJoined"];
            /** @description Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export. */
            player?: components["schemas"]["Player"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /** @enum {string} */
        PlayerKind: "human" | "bot";
        PlayerLeft: {
            seat: number;
            /** Format: uuid */
            playerId: string;
            /**
             * @description Only if the creator removed a player.
             * @constant
             */
            removed?: true;
        };
        /**
         * @description A seat was left; later seats close up.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "playerLeft",
         *       "data": {
         *         "seat": 1,
         *         "playerId": "019b76da-a800-7000-8000-000000000001"
         *       }
         *     }
         */
        PlayerLeftEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "playerLeft";
            data: components["schemas"]["PlayerLeft"];
            /** @description Whom `playerId` names, with or without a seat. Not for a built-in bot, or in an export. */
            player?: components["schemas"]["Player"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        PlayerList: {
            items: components["schemas"]["Player"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /** @description How many wait for one kind of table. */
        Pool: {
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            seats: number;
            waiting: number;
        };
        PoolList: {
            items: components["schemas"]["Pool"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /** @description An error, as in RFC 9457. */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description Stable: branch on this. Treat one that you do not know by its `status`. */
            code: string;
            /** @description The cause and, where there is one, the fix. */
            detail: string;
            /** @description Finds the request in the server's log. */
            requestId: string;
            /** @description With `invalid_request`. */
            errors?: components["schemas"]["FieldError"][];
            /** @description With `illegal_action`: what you may do instead. */
            legal?: components["schemas"]["Legal"][];
            /** @description With `insufficient_scope`: the one that is needed, or `account` if none will do. */
            scope?: string;
            /** @description Seconds to wait, as in the `Retry-After` header. */
            retryAfter?: number;
        };
        /** @description On a compact subscription, takes the place of an update that has only moves. */
        ProgressMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "progress";
            /** Format: uuid */
            gameId: string;
            events: components["schemas"]["Event"][];
            /** @description The fields of the Game that may differ from those of the last `update`. */
            changes: {
                [key: string]: unknown;
            };
            /** @description It stands for the `turn` of a new prompt. */
            turn?: boolean;
        };
        Prompt: {
            id: string;
            legal: components["schemas"]["Legal"][];
        };
        PropertiesOffered: {
            cards: number[];
        };
        /**
         * @description For Sale: properties were turned up, and an auction began.
         * @example {
         *       "seq": 7,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "propertiesOffered",
         *       "data": {
         *         "cards": [
         *           25,
         *           28,
         *           29
         *         ]
         *       }
         *     }
         */
        PropertiesOfferedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "propertiesOffered";
            data: components["schemas"]["PropertiesOffered"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        PropertiesSold: {
            sales: components["schemas"]["ForSaleSale"][];
        };
        /**
         * @description For Sale: the selections were revealed, highest first, and the checks taken.
         * @example {
         *       "seq": 85,
         *       "at": "2026-01-01T00:41:00.000Z",
         *       "type": "propertiesSold",
         *       "data": {
         *         "sales": [
         *           {
         *             "seat": 2,
         *             "card": 7,
         *             "check": 15000
         *           },
         *           {
         *             "seat": 1,
         *             "card": 5,
         *             "check": 6000
         *           },
         *           {
         *             "seat": 0,
         *             "card": 2,
         *             "check": 2000
         *           }
         *         ]
         *       }
         *     }
         */
        PropertiesSoldEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "propertiesSold";
            data: components["schemas"]["PropertiesSold"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        PropertySelected: {
            seat: number;
            /** @description Secret from the others until the game is over. */
            card?: number;
            by: components["schemas"]["Mover"];
        };
        /**
         * @description For Sale: a player made their secret selection.
         * @example {
         *       "seq": 82,
         *       "at": "2026-01-01T00:39:00.000Z",
         *       "type": "propertySelected",
         *       "data": {
         *         "seat": 0,
         *         "card": 2,
         *         "by": "player"
         *       }
         *     }
         */
        PropertySelectedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "propertySelected";
            data: components["schemas"]["PropertySelected"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        PropertyTaken: {
            seat: number;
            card: number;
            paid: number;
        };
        /**
         * @description For Sale: a player took a property, by passing or by being the last one in.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:01:00.000Z",
         *       "type": "propertyTaken",
         *       "data": {
         *         "seat": 2,
         *         "card": 25,
         *         "paid": 0
         *       }
         *     }
         */
        PropertyTakenEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "propertyTaken";
            data: components["schemas"]["PropertyTaken"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        PushKey: {
            /** @description The `applicationServerKey` to subscribe with, in base64url. */
            publicKey: string;
        };
        /** @description What a browser's `PushSubscription.toJSON()` gives. */
        PushSubscription: {
            /** @description https, at a public address. */
            endpoint: string;
            /** @description Not used: the push service says when a subscription has ended. */
            expirationTime?: number | null;
            keys: components["schemas"]["PushSubscriptionKeys"];
        };
        PushSubscriptionKeys: {
            p256dh: string;
            auth: string;
        };
        /** @description No clock runs between these times, in that zone. */
        QuietHours: {
            from: string;
            to: string;
            timeZone: string;
        };
        /** @description A player's record in one type of game. */
        Rating: {
            player: components["schemas"]["Player"];
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            /** @description On the leaderboard, or among the `kind` asked for. Equal ratings share a rank. */
            rank: number;
            /** @description `mu` less three times `sigma`. It starts at 0, and may go below. */
            rating: number;
            /** @description The estimate of skill. It starts at 25. */
            mu: number;
            /** @description How unsure that estimate is. It starts at 25/3. */
            sigma: number;
            /** @description Rated games played. */
            games: number;
            /** @description First places, shared ones too, that no bot finished for them. */
            wins: number;
            /** @description It rests on fewer than 10 games. */
            provisional: boolean;
        };
        /** @description One rated game, and the rating after it. */
        RatingChange: {
            /** @description The game's place in the server's ledger of rated games. */
            number: number;
            /** Format: uuid */
            gameId: string;
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            /** Format: date-time */
            finishedAt: string;
            seats: number;
            /** @description In the game's result. */
            rank: number;
            /** @description What the game added to `rating`. */
            change: number;
            /** @description `mu` less three times `sigma`. It starts at 0, and may go below. */
            rating: number;
            /** @description The estimate of skill. It starts at 25. */
            mu: number;
            /** @description How unsure that estimate is. It starts at 25/3. */
            sigma: number;
        };
        RatingChangeList: {
            items: components["schemas"]["RatingChange"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        RatingList: {
            items: components["schemas"]["Rating"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /** @description The socket is signed in. */
        ReadyMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ready";
            player: components["schemas"]["Player"];
        };
        RecoveryKey: {
            /**
             * @description Send it as `code` to sign in. Only its hash is stored, so keep it.
             * @example 7G2K-M9XD-4QRT-B6WN-H3VA-8ZPC-1YEF-5JS0
             */
            key: string;
        };
        /**
         * @example {
         *       "address": "north@example.com"
         *     }
         */
        RecoveryRequest: {
            /** Format: idn-email */
            address: string;
        };
        /** @description Your own label for a message, echoed in its answer. */
        Ref: string | number;
        /** @example {} */
        Rematch: {
            /** @description Any text of yours to mix into the shuffle, so that the server alone cannot choose the deal. */
            entropy?: string;
            /** @description False by default. Whoever opens it decides. */
            rated?: boolean;
        };
        RematchState: {
            /** @description The rematch, or else the last that was cancelled, if you may see it. */
            game: components["schemas"]["Summary"] | null;
            /** @description Whether there is a rematch for you to open, or a seat to take in one. It does not reveal a block, which may still refuse you. */
            open: boolean;
        };
        Report: {
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            at: string;
            reason: string | null;
            /** @description What is reported. Later versions may add more. */
            type: string;
            /** @description Set for `chat` and `game`. */
            gameId: string | null;
            /** @description Set for `tournament`. */
            tournamentId: string | null;
            reporter: components["schemas"]["Player"];
            author: components["schemas"]["Player"];
            /** @description The message, title or name, as it was when reported. Null if there are only card names. */
            text: string | null;
            /** @description Those that the author typed, as they then were. */
            cardNames: string[];
            /** @description Set for `chat`. */
            message: components["schemas"]["ChatMessage"] | null;
        };
        ReportCount: {
            openReports: number;
        };
        ReportList: {
            items: components["schemas"]["Report"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /** @description One seat's time bank. */
        Reserve: {
            seat: number;
            /** @description What is left, not counting this prompt's use. */
            seconds: number;
            /** @description This seat's own, while the game waits on it. */
            deadline: string | null;
        };
        ReserveUsed: {
            seat: number;
            seconds: number;
        };
        /**
         * @description The seat's move came after its turn's time, and took this from its time bank.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "reserveUsed",
         *       "data": {
         *         "seat": 1,
         *         "seconds": 5400
         *       }
         *     }
         */
        ReserveUsedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reserveUsed";
            data: components["schemas"]["ReserveUsed"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        Result: {
            /** @description Those of rank 1. Empty if everyone was absent. */
            winners: number[];
            /** @description Best first. */
            standings: components["schemas"]["Standing"][];
        };
        Review: {
            /** Format: uuid */
            gameId: string;
            /** @description While it is `pending`, ask again. */
            status: string;
            /** @description The share of the game that has been judged. */
            progress: number;
            /** @description The game has over 5000 events, and the rest are not judged. */
            truncated: boolean;
            /** @description In the order of play. Empty until the review is `ready`. */
            decisions: components["schemas"]["ReviewedDecision"][];
            /** @description A point just before the deal and before each round, and then the result, unless the review is `truncated`. Empty until it is `ready`. */
            chances: components["schemas"]["ChancePoint"][];
            /** @description The 3 rounds in which `chances` moved most, in the order of play. One in which under 0.1 changed hands is left out. */
            turningPoints: components["schemas"]["TurningPoint"][];
        };
        /** @description A move that had alternatives, and as `expert` the best move that the expert's search found. */
        ReviewedDecision: {
            /** @description The event that records the move. It was chosen at `atSeq` one less. */
            seq: number;
            seat: number;
            /** @description Who chose: the player (or their standing order), the server on a timeout, a bot that stood in for an absent or resigned player, or a built-in bot in its own seat. */
            by: string;
            played: components["schemas"]["PastAction"];
            expert: components["schemas"]["PastAction"];
            /** @description The estimated chance of winning lost by `played`, against `expert`. Null if the two agree, or the difference is within the estimate's noise. */
            cost: number | null;
            /** @description The estimated money lost by `played`, in dollars. Only where the game was all but won or lost, so that `cost` says little. */
            moneyCost?: number;
        };
        /** @description One edition of one game. */
        Ruleset: {
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            edition: string;
            name: string;
            seats: components["schemas"]["SeatRange"];
            components: components["schemas"]["AnyComponents"];
            defaultOptions: components["schemas"]["AnyOptions"];
            cards: components["schemas"]["CardNames"];
            /** @description The rules in short, as Markdown headings and paragraphs. */
            howToPlay: string;
        };
        RulesetList: {
            items: components["schemas"]["Ruleset"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /** @enum {string} */
        Scope: "read" | "play" | "chat" | "notices" | "organise";
        /**
         * @description High Bid: bid for a Buyer and its property, secretly and finally.
         * @example {
         *       "type": "sealedBid",
         *       "amount": 50,
         *       "promptId": "p15"
         *     }
         */
        SealedBidAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sealedBid";
            /** @description 0 for no bid. */
            amount: number;
            /** @description The prompt that this answers. With it, a late action cannot land on a later prompt. */
            promptId?: string;
        };
        SealedBidPlaced: {
            seat: number;
            /** @description Secret from the others until the game is over. */
            amount?: number;
            by: components["schemas"]["Mover"];
        };
        /**
         * @description High Bid: a player made their sealed bid.
         * @example {
         *       "seq": 16,
         *       "at": "2026-01-01T00:07:00.000Z",
         *       "type": "sealedBidPlaced",
         *       "data": {
         *         "seat": 0,
         *         "amount": 50,
         *         "by": "player"
         *       }
         *     }
         */
        SealedBidPlacedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sealedBidPlaced";
            data: components["schemas"]["SealedBidPlaced"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        SealedBidsRevealed: {
            card: components["schemas"]["HighBidCard"];
            /** @description Per seat; 0 for no bid. */
            bids: number[];
            /** @description Null if nobody bid. */
            winner: number | null;
        };
        /**
         * @description High Bid: the last sealed bid came in, and all were shown.
         * @example {
         *       "seq": 19,
         *       "at": "2026-01-01T00:09:00.000Z",
         *       "type": "sealedBidsRevealed",
         *       "data": {
         *         "card": "jewels-5",
         *         "bids": [
         *           50,
         *           50,
         *           50
         *         ],
         *         "winner": 0
         *       }
         *     }
         */
        SealedBidsRevealedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sealedBidsRevealed";
            data: components["schemas"]["SealedBidsRevealed"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        SeatRange: {
            min: number;
            max: number;
        };
        SeatRatingChange: {
            seat: number;
            /** Format: uuid */
            playerId: string;
            /** @description Among those who moved, with seats that a bot finished last. */
            ratedRank: number;
            /** @description They resigned, or had a stand-in at the end, so could not gain. */
            finishedByBot: boolean;
            /** @description What the game added to `rating`. */
            change: number;
            /** @description After the game. */
            rating: number;
        };
        SeatedPlayer: {
            seat: number;
            /** Format: uuid */
            id: string;
            name: string;
            kind: components["schemas"]["PlayerKind"];
            /**
             * @description Only for a player who was erased.
             * @constant
             */
            deleted?: true;
            /** @description Set for a built-in bot. */
            level: components["schemas"]["BotLevel"] | null;
            control: components["schemas"]["Control"];
        };
        SeatsDrawn: {
            /** @description By new seat: the seat that its player had. */
            order: number[];
        };
        /**
         * @description The players were seated at random, just before the start.
         * @example {
         *       "seq": 9,
         *       "at": "2026-01-01T00:00:00.000Z",
         *       "type": "seatsDrawn",
         *       "data": {
         *         "order": [
         *           2,
         *           0,
         *           1
         *         ]
         *       }
         *     }
         */
        SeatsDrawnEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seatsDrawn";
            data: components["schemas"]["SeatsDrawn"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /**
         * @description For Sale: put up a property, secretly and finally.
         * @example {
         *       "type": "select",
         *       "card": 2,
         *       "promptId": "p81"
         *     }
         */
        SelectAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "select";
            card: number;
            /** @description The prompt that this answers. With it, a late action cannot land on a later prompt. */
            promptId?: string;
        };
        /**
         * @description High Bid: offer a property and roll the dice for it.
         * @example {
         *       "type": "sell",
         *       "card": "books-2",
         *       "promptId": "p13"
         *     }
         */
        SellAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sell";
            card: components["schemas"]["HighBidCard"];
            /** @description The prompt that this answers. With it, a late action cannot land on a later prompt. */
            promptId?: string;
        };
        ServerInfo: {
            /** @description With `invite`, signing up takes a `signUpCode`. */
            signUp: string;
            /** @description Whether there is a key that makes a player an admin. */
            hasAdminKey: boolean;
            /** @description Whether players, games, tournaments and ratings can be seen without a token. */
            publicView: boolean;
        };
        /** @description What the server sends over the WebSocket. */
        ServerMessage: components["schemas"]["ReadyMessage"] | components["schemas"]["UpdateMessage"] | components["schemas"]["EventsMessage"] | components["schemas"]["ProgressMessage"] | components["schemas"]["AckMessage"] | components["schemas"]["ErrorMessage"] | components["schemas"]["TurnMessage"] | components["schemas"]["InvitationMessage"] | components["schemas"]["GamesMessage"] | components["schemas"]["TableTalkMessage"] | components["schemas"]["ChatDeletedMessage"] | components["schemas"]["UnreadChatMessage"] | components["schemas"]["TournamentMessage"] | components["schemas"]["LobbyMessage"] | components["schemas"]["HeartbeatMessage"];
        /**
         * @example {
         *       "code": "7G2K-M9XD-4QRT-B6WN",
         *       "label": "phone"
         *     }
         */
        SignIn: {
            /** @description A sign-in code or a recovery key. Case, spaces and dashes do not matter. */
            code: string;
            /** @description To tell the token from your others. */
            label?: string;
        };
        SignInCode: {
            /**
             * @description To type on the other device.
             * @example 7G2K-M9XD-4QRT-B6WN
             */
            code: string;
            /** @description Opens the web client, which offers to sign in with the code. */
            url: string;
            /** Format: date-time */
            expiresAt: string;
        };
        /**
         * @example {
         *       "signUpCode": "7G2K-M9XD-4QRT-B6WN"
         *     }
         */
        SignUpCheck: {
            signUpCode: string;
        };
        SignUpCode: {
            /** Format: uuid */
            id: string;
            label: string | null;
            /** @description The admin who made it. */
            maker: components["schemas"]["Player"];
            revoked: boolean;
            uses: number;
            used: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string;
        };
        SignUpCodeList: {
            items: components["schemas"]["SignUpCode"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        SignedIn: {
            player: components["schemas"]["Player"];
            /**
             * @description Send as `Authorization: Bearer <token>`. Only its hash is stored, so keep it.
             * @example outcry_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
             */
            token: string;
        };
        Standing: {
            seat: number;
            /** @description Those who played the game out rank by score, and ties run 1, 1, 3. Then come those whom a stand-in finished for, level, and then those who resigned. The `absent` all have the last place. */
            rank: number;
            /** @description The score, in the game's own unit. */
            total: number;
            /** @description 0 in a game without money. */
            cash: number;
            breakdown: components["schemas"]["AnyBreakdown"];
            /** @description They never made a move of their own. Left out of a game that was created before 0.3.0, where a stand-in ranks by its score. */
            absent?: boolean;
        };
        Stats: {
            players: number;
            admins: number;
            suspended: number;
            /** @description They count in `admins`, but can do nothing. */
            suspendedAdmins: number;
            games: components["schemas"]["GameCounts"];
            /** @description Channels that are gone, or whose latest notice failed. */
            failingChannels: number;
            openReports: number;
            /** @description Null if the server makes none: on Postgres, or with `BACKUP_KEEP=0`. */
            backups: components["schemas"]["BackupStatus"] | null;
        };
        /** @enum {string} */
        Status: "lobby" | "active" | "finished" | "cancelled";
        StoredKey: {
            key: string;
            /** Format: date-time */
            createdAt: string;
        };
        /**
         * @description Follows a game. Sending it again starts afresh.
         * @example {
         *       "type": "subscribe",
         *       "gameId": "019b76da-a800-7000-8000-0000000000ff",
         *       "after": 7
         *     }
         */
        SubscribeMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "subscribe";
            gameId: string;
            /** @description Begin with the events past this seq; left out, with none. */
            after?: number;
            /** @description Begin with the chat past this number; left out, with none. It takes the scope `chat`. */
            chatAfter?: number;
            /** @description Send the Game only when you need it, and other events in an `events` message. */
            lean?: boolean;
            /** @description After moves, send what they change of the Game, in a `progress` message. */
            compact?: boolean;
            /** @description Add `text`, in English, to each event and Game. */
            text?: boolean;
        };
        /**
         * @description The public facts about a game.
         * @example {
         *       "name": null,
         *       "seating": "joined",
         *       "reserveSeconds": 0,
         *       "quietHours": null,
         *       "pausedUntil": null,
         *       "pauseProposal": null,
         *       "tournament": null,
         *       "id": "019b76da-a800-7000-8000-0000000000ff",
         *       "type": "for-sale",
         *       "status": "active",
         *       "seats": 3,
         *       "options": {
         *         "edition": "gryphon",
         *         "refundRounding": "down"
         *       },
         *       "visibility": "public",
         *       "turnSeconds": 172800,
         *       "autoplayForced": true,
         *       "rated": false,
         *       "chosenSeed": false,
         *       "rematchOf": null,
         *       "reservedFor": null,
         *       "createdAt": "2026-01-01T00:00:00.000Z",
         *       "endedAt": null,
         *       "result": null,
         *       "players": [
         *         {
         *           "seat": 0,
         *           "id": "019b76da-a800-7000-8000-000000000000",
         *           "name": "north",
         *           "kind": "human",
         *           "level": null,
         *           "control": "player"
         *         },
         *         {
         *           "seat": 1,
         *           "id": "019b76da-a800-7000-8000-000000000001",
         *           "name": "east",
         *           "kind": "human",
         *           "level": null,
         *           "control": "player"
         *         },
         *         {
         *           "seat": 2,
         *           "id": "019b76da-a800-7000-8000-000000000002",
         *           "name": "south",
         *           "kind": "human",
         *           "level": null,
         *           "control": "player"
         *         }
         *       ],
         *       "host": null,
         *       "invitations": [],
         *       "seq": 7,
         *       "waitingOn": [
         *         2
         *       ],
         *       "expiresAt": null,
         *       "deadline": "2026-01-03T00:00:00.000Z",
         *       "stage": null,
         *       "movesSinceYours": []
         *     }
         */
        Summary: {
            /** Format: uuid */
            id: string;
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            status: components["schemas"]["Status"];
            /** @description The number of the game's latest event. */
            seq: number;
            seats: number;
            players: components["schemas"]["SeatedPlayer"][];
            /** @description A creator who did not sit down with it. They may have joined since. */
            host: components["schemas"]["Player"] | null;
            visibility: components["schemas"]["Visibility"];
            /** @description The time allowed for each prompt; null for no limit. */
            turnSeconds: number | null;
            /** @description Whether the server makes a move that public facts leave no alternative to. */
            autoplayForced: boolean;
            /** @description Whether the result moves ratings. */
            rated: boolean;
            rematchOf: string | null;
            /** @description In a rematch, the players whom it invited. Others may join only if invited later. */
            reservedFor: string[] | null;
            /** @description Given by the creator. */
            name: string | null;
            tournament: components["schemas"]["GameTournament"] | null;
            /** @description In the lobby: each invitee's latest. */
            invitations: components["schemas"]["Invitation"][];
            /** @description Seats go in the order of joining, or are drawn from the seed at the start. */
            seating: string;
            /** @description Each player's time bank at the start; 0 for none. */
            reserveSeconds: number;
            quietHours: components["schemas"]["QuietHours"] | null;
            /** @description No clock runs before this. Moves still count. */
            pausedUntil: string | null;
            pauseProposal: components["schemas"]["PauseProposal"] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description In the lobby: when it is cancelled, unless it starts. */
            expiresAt: string | null;
            waitingOn: number[];
            /** @description When the server moves for those it still waits on. With time banks, it is your own while the game waits on you, and otherwise the earliest; in a sealed round nobody is timed out until the rest have chosen or run out too. */
            deadline: string | null;
            options: components["schemas"]["AnyOptions"];
            /** @description Whether the creator chose the seed, and so may know the deal. */
            chosenSeed: boolean;
            pauseRefusal?: components["schemas"]["PauseRefusal"];
            endedAt: string | null;
            result: components["schemas"]["Result"] | null;
            /** @description In a game under way that you sit in or host: where it has got to, in English. */
            stage: string | null;
            /** @description In such a game: the seq of each move since the last that you made yourself, or the latest 50. */
            movesSinceYours: number[];
        };
        SummaryList: {
            items: components["schemas"]["Summary"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /** @description Someone spoke in a game that you subscribe to and sit in. */
        TableTalkMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chat";
            /** Format: uuid */
            gameId: string;
            message: components["schemas"]["ChatMessage"];
        };
        /** @description A place in the queue. */
        Ticket: {
            /** Format: uuid */
            id: string;
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            seats: number;
            ratedOnly: boolean;
            status: components["schemas"]["TicketStatus"];
            /** @description Once matched. The game has started. */
            gameId: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description While waiting: 120 seconds after you last read the ticket. */
            expiresAt: string | null;
        };
        TicketList: {
            items: components["schemas"]["Ticket"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /** @enum {string} */
        TicketStatus: "waiting" | "matched" | "left" | "expired";
        Token: {
            /** Format: uuid */
            id: string;
            label: string | null;
            /** @description Null for a full token. */
            scopes: components["schemas"]["Scope"][] | null;
            /** @description Only for a token that was approved through OAuth. */
            app: components["schemas"]["App"] | null;
            /** Format: date-time */
            createdAt: string;
            expiresAt: string | null;
            /** @description To within 5 minutes. Null if no use is on record. */
            lastUsedAt: string | null;
            /** @description Whether it came from an admin's sign-in code. */
            issuedByAdmin: boolean;
            /** @description Whether this request was made with it. */
            current: boolean;
        };
        /**
         * @example {
         *       "label": "laptop"
         *     }
         */
        TokenChanges: {
            /** @description To tell the token from your others. */
            label: string;
        };
        TokenList: {
            items: components["schemas"]["Token"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        Tournament: {
            /** Format: uuid */
            id: string;
            /** @description Rises with each change. */
            seq: number;
            name: string;
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            /** @description It is `open` until it starts. */
            status: string;
            /** @description A league draws all its rounds at the start. Swiss draws each from the standings. */
            format: string;
            /** @description At most tables. Some may have one fewer or one more. */
            seats: number;
            /** @description The `rounds` that were asked for. */
            roundCount: number;
            roundsAtOnce: number;
            visibility: components["schemas"]["Visibility"];
            /** @description Whether the result moves ratings. */
            rated: boolean;
            /** @description Whether the server makes a move that public facts leave no alternative to. */
            autoplayForced: boolean;
            /** @description The time allowed for each prompt. */
            turnSeconds: number;
            /** @description Each player's time bank at the start; 0 for none. */
            reserveSeconds: number;
            quietHours: components["schemas"]["QuietHours"] | null;
            /** @description Whether players may join or rejoin while it runs. */
            lateEntry: boolean;
            /** @description When it is to start by itself. */
            startsAt: string | null;
            /** @description Rounds begin no sooner than this apart. */
            roundEverySeconds: number;
            organiser: components["schemas"]["Player"];
            playerCount: number;
            /** @description Null unless you have joined or been invited. */
            you: components["schemas"]["TournamentEntry"] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description While it is open: when it is cancelled, unless it starts. */
            expiresAt: string | null;
            startedAt: string | null;
            endedAt: string | null;
            /** @description Whether it finished with rounds unplayed, as too few were left for a table. */
            endedEarly: boolean;
            options: components["schemas"]["AnyOptions"];
            /** @description A private tournament's code, for its organiser. */
            invite: string | null;
            /** @description Whether games wait for room under the organiser's limits. */
            heldUp: boolean;
            /** @description Whether it takes entries, and has a round that has not begun. */
            joinable: boolean;
            /** @description For the rounds that have not begun. Null if there are none, or too few players for a table. */
            plan: components["schemas"]["TournamentPlan"] | null;
            /** @description While the next round waits for its time. */
            nextRoundAt: string | null;
            players: components["schemas"]["TournamentPlayer"][];
            /** @description While it is `joinable`. */
            invitations: components["schemas"]["TournamentInvitation"][];
            /** @description Those drawn so far. */
            rounds: components["schemas"]["TournamentRound"][];
            /** @description Best first. */
            standings: components["schemas"]["TournamentStanding"][];
        };
        /**
         * @example {
         *       "name": "Spring league",
         *       "rounds": 6
         *     }
         */
        TournamentChanges: {
            name?: string;
            /**
             * @description A league draws all its rounds at the start. Swiss draws each from the standings.
             * @enum {string}
             */
            format?: "league" | "swiss";
            rounds?: number;
            /** @description For a league. By default 5 at an hour a move or slower, and otherwise 1. */
            roundsAtOnce?: number;
            /** @description The time for each prompt: 172800 by default. */
            turnSeconds?: number | null;
            /** @description False by default. It needs default options, and no built-in bot. */
            rated?: boolean;
            /** @description Whether players may join or rejoin while it runs. True by default. */
            lateEntry?: boolean;
            /** @description Null removes it. */
            startsAt?: string | null;
            /** @description Rounds begin no sooner than this apart. By default 0. */
            roundEverySeconds?: number;
            /**
             * @description A change of game brings its default `options`.
             * @enum {string}
             */
            type?: "for-sale" | "high-bid";
            seats?: number;
            /** @description As for a new game of its `type`. They replace all the old ones. */
            options?: {
                [key: string]: unknown;
            };
            visibility?: components["schemas"]["Visibility"];
            /** @description Whether the server makes a move that public facts leave no alternative to. */
            autoplayForced?: boolean;
            /** @description A time bank for each player, used when a turn's time is up. None by default. */
            reserveSeconds?: number | null;
            /** @description Null removes them. */
            quietHours?: components["schemas"]["NewQuietHours"] | null;
            /**
             * Format: uuid
             * @description Hands it to this player.
             */
            organiserId?: string;
        };
        TournamentEntry: {
            /** @description `excluded`: removed before their first round. */
            status: string;
            /** @description Once the tournament is finished. */
            rank: number | null;
        };
        TournamentInvitation: {
            player: components["schemas"]["Player"];
            /** @description A `pending` invitation holds a place. */
            status: string;
        };
        /** @example {} */
        TournamentJoining: {
            invite?: string | null;
        };
        /**
         * @description You are invited to a tournament, or one of yours has started or ended. It is not sent again after a reconnect.
         * @example {
         *       "type": "tournament",
         *       "tournamentId": "019b76da-a800-7000-8000-0000000000ff",
         *       "status": "running"
         *     }
         */
        TournamentMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament";
            /** Format: uuid */
            tournamentId: string;
            /** @description It is `open` until it starts. */
            status: string;
        };
        TournamentPlan: {
            /** @description The seats at each table of a round. */
            tables: number[];
            /** @description How many players sit each round out. */
            byes: number;
            /** @description The most that run together. */
            roundsAtOnce: number;
        };
        TournamentPlayer: {
            /** Format: uuid */
            id: string;
            name: string;
            kind: components["schemas"]["PlayerKind"];
            /**
             * @description Only for a player who was erased.
             * @constant
             */
            deleted?: true;
            /** @description Set for a built-in bot. */
            level: components["schemas"]["BotLevel"] | null;
            /** @description Only those who are `playing` are drawn. */
            status: string;
        };
        TournamentRound: {
            /** @description From 1. */
            number: number;
            /** @description A round that is only `drawn` is drawn again if a player comes or goes. */
            status: string;
            /** @description Of its games that have started. */
            gameIds: string[];
            /** @description The ids of the players who sit it out. */
            byes: string[];
            tables: components["schemas"]["TournamentTable"][];
        };
        TournamentStanding: {
            player: components["schemas"]["Player"];
            /** @description By `points`, then `wins`, then `opponentPoints`. Ties run 1, 1, 3. */
            rank: number;
            /** @description A game gives the share of its opponents that you beat, and half for a tie. A bye gives 0.5. */
            points: number;
            /** @description Those that are over. */
            games: number;
            byes: number;
            /** @description Of `games`, those in which the player never moved. Each gives 0. */
            missed: number;
            /** @description A shared win counts as its share. */
            wins: number;
            /** @description The mean `points` of the opponents faced. */
            opponentPoints: number;
            /** @description Null before the first game ends. */
            winRate: number | null;
            interval: components["schemas"]["WinRateInterval"] | null;
        };
        /** @description A tournament, without its players and rounds. */
        TournamentSummary: {
            /** Format: uuid */
            id: string;
            /** @description Rises with each change. */
            seq: number;
            name: string;
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            /** @description It is `open` until it starts. */
            status: string;
            /** @description A league draws all its rounds at the start. Swiss draws each from the standings. */
            format: string;
            /** @description At most tables. Some may have one fewer or one more. */
            seats: number;
            /** @description The `rounds` that were asked for. */
            roundCount: number;
            roundsAtOnce: number;
            visibility: components["schemas"]["Visibility"];
            /** @description Whether the result moves ratings. */
            rated: boolean;
            /** @description Whether the server makes a move that public facts leave no alternative to. */
            autoplayForced: boolean;
            /** @description The time allowed for each prompt. */
            turnSeconds: number;
            /** @description Each player's time bank at the start; 0 for none. */
            reserveSeconds: number;
            quietHours: components["schemas"]["QuietHours"] | null;
            /** @description Whether players may join or rejoin while it runs. */
            lateEntry: boolean;
            /** @description When it is to start by itself. */
            startsAt: string | null;
            /** @description Rounds begin no sooner than this apart. */
            roundEverySeconds: number;
            organiser: components["schemas"]["Player"];
            playerCount: number;
            /** @description Null unless you have joined or been invited. */
            you: components["schemas"]["TournamentEntry"] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description While it is open: when it is cancelled, unless it starts. */
            expiresAt: string | null;
            startedAt: string | null;
            endedAt: string | null;
            /** @description Whether it finished with rounds unplayed, as too few were left for a table. */
            endedEarly: boolean;
        };
        TournamentSummaryList: {
            items: components["schemas"]["TournamentSummary"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        TournamentTable: {
            /** @description By seat. */
            playerIds: string[];
            /** @description Null until the game starts. */
            gameId: string | null;
            /** @description By seat, once it is over. Whoever a stand-in finished for ranks below the rest. */
            ranks: number[] | null;
            /** @description Once it is over: the seats of players who never moved. They score 0, and are withdrawn after 2 such games in a row. */
            absent: number[];
        };
        TradeEnded: {
            seat: number;
            by: components["schemas"]["Mover"];
        };
        /**
         * @description High Bid: the trader was done.
         * @example {
         *       "seq": 14,
         *       "at": "2026-01-01T00:06:00.000Z",
         *       "type": "tradeEnded",
         *       "data": {
         *         "seat": 2,
         *         "by": "player"
         *       }
         *     }
         */
        TradeEndedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tradeEnded";
            data: components["schemas"]["TradeEnded"];
            /** @description Only with `text`: a sentence for you, in plain text. Null if it is not worth one. */
            text?: string | null;
        };
        /** @description `deadline` is `startedAt` plus these, `turnSeconds`, the time bank and any quiet hours. */
        TurnClock: {
            /**
             * Format: date-time
             * @description When those waited on were asked.
             */
            startedAt: string;
            /** @description The pauses between then and `deadline`. */
            secondsPaused: number;
            /** @description For outages since then. */
            secondsGivenBack: number;
        };
        /**
         * @description A game waits on you, whether or not you subscribe to it.
         * @example {
         *       "type": "turn",
         *       "gameId": "019b76da-a800-7000-8000-0000000000ff",
         *       "promptId": "p7"
         *     }
         */
        TurnMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn";
            /** Format: uuid */
            gameId: string;
            promptId: string;
        };
        /**
         * @description A round in which much of the chance of winning changed hands.
         * @example {
         *       "seq": 32,
         *       "stage": "Buying, round 4 of 8",
         *       "seat": 0,
         *       "before": 0.212,
         *       "after": 0.54
         *     }
         */
        TurningPoint: {
            /** @description The event that opens the round. Its point in `chances` is at one less. */
            seq: number;
            /** @description The round, in English. */
            stage: string;
            /** @description The one whose chance moved most. */
            seat: number;
            before: number;
            after: number;
        };
        /** @description A type from a later version, with the fields that every Event has. */
        UnknownEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            type: string;
            data: unknown;
        };
        /** @description A type from a later version, with the fields that every Game has. */
        UnknownGame: {
            /** Format: uuid */
            id: string;
            type: string;
            status: components["schemas"]["Status"];
            /** @description The number of the game's latest event. */
            seq: number;
            seats: number;
            players: components["schemas"]["SeatedPlayer"][];
            /** @description A creator who did not sit down with it. They may have joined since. */
            host: components["schemas"]["Player"] | null;
            visibility: components["schemas"]["Visibility"];
            /** @description The time allowed for each prompt; null for no limit. */
            turnSeconds: number | null;
            /** @description Whether the server makes a move that public facts leave no alternative to. */
            autoplayForced: boolean;
            /** @description Whether the result moves ratings. */
            rated: boolean;
            rematchOf: string | null;
            /** @description In a rematch, the players whom it invited. Others may join only if invited later. */
            reservedFor: string[] | null;
            /** @description Given by the creator. */
            name: string | null;
            tournament: components["schemas"]["GameTournament"] | null;
            /** @description In the lobby: each invitee's latest. */
            invitations: components["schemas"]["Invitation"][];
            /** @description Seats go in the order of joining, or are drawn from the seed at the start. */
            seating: string;
            /** @description Each player's time bank at the start; 0 for none. */
            reserveSeconds: number;
            quietHours: components["schemas"]["QuietHours"] | null;
            /** @description No clock runs before this. Moves still count. */
            pausedUntil: string | null;
            pauseProposal: components["schemas"]["PauseProposal"] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description In the lobby: when it is cancelled, unless it starts. */
            expiresAt: string | null;
            waitingOn: number[];
            /** @description When the server moves for those it still waits on. With time banks, it is your own while the game waits on you, and otherwise the earliest; in a sealed round nobody is timed out until the rest have chosen or run out too. */
            deadline: string | null;
            /** @description Null without a deadline. */
            turnClock: components["schemas"]["TurnClock"] | null;
            /** @description When those waited on begin to use their time banks. Without banks, `deadline`. */
            turnEndsAt: string | null;
            /** @description By seat. Null in a game without time banks. */
            reserves: components["schemas"]["Reserve"][] | null;
            options: unknown;
            /** @description A private game's code, for those seated and its host to pass on. */
            invite: string | null;
            /** @description Null for a spectator. */
            you: components["schemas"]["You"] | null;
            state: unknown;
            result: unknown;
            fairness: components["schemas"]["Fairness"];
        };
        /** @description A type from a later version, with the fields that every Legal has. */
        UnknownLegal: {
            type: string;
        };
        /** @description A type from a later version, with the fields that every PastAction has. */
        UnknownPastAction: {
            type: string;
        };
        /** @description A type from a later version, with the fields that every ServerMessage has. */
        UnknownServerMessage: {
            type: string;
        };
        /** @description The messages that I have not read in one game. */
        UnreadChat: {
            /** Format: uuid */
            gameId: string;
            /**
             * @example for-sale
             * @example high-bid
             */
            type: string;
            /** @description The game's, if it has one. */
            name: string | null;
            /** @description No message up to this `number` is unread. */
            readTo: number;
            /** @description Counted among the latest 200 messages. */
            count: number;
            /** @description Who wrote them. */
            from: components["schemas"]["Player"][];
            /** @description The `number` of the last of them. */
            lastNumber: number;
            /** Format: date-time */
            lastAt: string;
        };
        UnreadChatList: {
            items: components["schemas"]["UnreadChat"][];
            /** @description Send as `cursor` for more; null at the end. */
            nextCursor: string | null;
        };
        /**
         * @description After `watchGames`: read `GET /v1/me/unread-chat` again. Sent at most every 2000 ms.
         * @example {
         *       "type": "unreadChat"
         *     }
         */
        UnreadChatMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unreadChat";
        };
        /**
         * @example {
         *       "type": "unsubscribe",
         *       "gameId": "019b76da-a800-7000-8000-0000000000ff"
         *     }
         */
        UnsubscribeMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unsubscribe";
            gameId: string;
        };
        /**
         * @example {
         *       "type": "unwatchGames"
         *     }
         */
        UnwatchGamesMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unwatchGames";
        };
        /**
         * @example {
         *       "type": "unwatchLobby"
         *     }
         */
        UnwatchLobbyMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unwatchLobby";
        };
        /**
         * @description Sent on subscribing and after each commit. No event is missed or repeated.
         * @example {
         *       "type": "update",
         *       "gameId": "019b76da-a800-7000-8000-0000000000ff",
         *       "events": [
         *         {
         *           "seq": 7,
         *           "at": "2026-01-01T00:00:00.000Z",
         *           "type": "propertiesOffered",
         *           "data": {
         *             "cards": [
         *               25,
         *               28,
         *               29
         *             ]
         *           }
         *         }
         *       ],
         *       "game": {
         *         "id": "019b76da-a800-7000-8000-0000000000ff",
         *         "name": null,
         *         "type": "for-sale",
         *         "status": "active",
         *         "seq": 7,
         *         "seats": 3,
         *         "options": {
         *           "edition": "gryphon",
         *           "refundRounding": "down"
         *         },
         *         "players": [
         *           {
         *             "seat": 0,
         *             "id": "019b76da-a800-7000-8000-000000000000",
         *             "name": "north",
         *             "kind": "human",
         *             "level": null,
         *             "control": "player"
         *           },
         *           {
         *             "seat": 1,
         *             "id": "019b76da-a800-7000-8000-000000000001",
         *             "name": "east",
         *             "kind": "human",
         *             "level": null,
         *             "control": "player"
         *           },
         *           {
         *             "seat": 2,
         *             "id": "019b76da-a800-7000-8000-000000000002",
         *             "name": "south",
         *             "kind": "human",
         *             "level": null,
         *             "control": "player"
         *           }
         *         ],
         *         "host": null,
         *         "visibility": "public",
         *         "invite": null,
         *         "invitations": [],
         *         "seating": "joined",
         *         "turnSeconds": 172800,
         *         "reserveSeconds": 0,
         *         "quietHours": null,
         *         "autoplayForced": true,
         *         "rated": false,
         *         "tournament": null,
         *         "rematchOf": null,
         *         "reservedFor": null,
         *         "createdAt": "2026-01-01T00:00:00.000Z",
         *         "expiresAt": null,
         *         "waitingOn": [
         *           2
         *         ],
         *         "deadline": "2026-01-03T00:00:00.000Z",
         *         "turnClock": {
         *           "startedAt": "2026-01-01T00:00:00.000Z",
         *           "secondsPaused": 0,
         *           "secondsGivenBack": 0
         *         },
         *         "turnEndsAt": "2026-01-03T00:00:00.000Z",
         *         "reserves": null,
         *         "pausedUntil": null,
         *         "pauseProposal": null,
         *         "you": {
         *           "seat": 2,
         *           "prompt": {
         *             "id": "p7",
         *             "legal": [
         *               {
         *                 "type": "bid",
         *                 "min": 1000,
         *                 "max": 18000,
         *                 "step": 1000
         *               },
         *               {
         *                 "type": "pass",
         *                 "card": 25,
         *                 "cost": 0
         *               }
         *             ]
         *           },
         *           "order": null
         *         },
         *         "state": {
         *           "phase": "buying",
         *           "round": 1,
         *           "rounds": 8,
         *           "opener": 2,
         *           "table": [
         *             25,
         *             28,
         *             29
         *           ],
         *           "auction": 1,
         *           "bids": [
         *             0,
         *             0,
         *             0
         *           ],
         *           "highBidder": null,
         *           "passed": [
         *             false,
         *             false,
         *             false
         *           ],
         *           "lastReveal": null,
         *           "mine": {
         *             "cash": 18000,
         *             "properties": [],
         *             "checks": [],
         *             "selection": null
         *           },
         *           "holdings": null
         *         },
         *         "result": null,
         *         "fairness": {
         *           "commitment": "0fbdca979d729ff1c9c74eddf722ebc97c60e360032ee85a0f81fa618a5f166e",
         *           "seed": null,
         *           "chosenSeed": false
         *         }
         *       }
         *     }
         */
        UpdateMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "update";
            /** Format: uuid */
            gameId: string;
            events: components["schemas"]["Event"][];
            game: components["schemas"]["Game"];
        };
        UtcOffset: {
            /** Format: date-time */
            from: string;
            seconds: number;
        };
        /** @description What the game is stored, decided and shuffled by. */
        Versions: {
            format: number;
            rules: number;
            chance: number;
        };
        /**
         * @description Anyone may list, watch and join a public game. A private one takes an invite or an invitation.
         * @enum {string}
         */
        Visibility: "public" | "private";
        /**
         * @description Asks for `games`, and with the scope `chat` for `unreadChat`. Sign in first. A refusal has its `ref`.
         * @example {
         *       "type": "watchGames"
         *     }
         */
        WatchGamesMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "watchGames";
            ref?: components["schemas"]["Ref"];
        };
        /**
         * @description Asks for `lobby` now, and after each change. A refusal has its `ref`.
         * @example {
         *       "type": "watchLobby"
         *     }
         */
        WatchLobbyMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "watchLobby";
            ref?: components["schemas"]["Ref"];
        };
        /** @description The body of a request to a webhook channel. */
        WebhookNotice: {
            /** @description Answer 2xx to one that you do not know, and ignore it. */
            type: string;
            /**
             * Format: date-time
             * @description When it fell due. The same on every attempt.
             */
            timestamp: string;
            data: components["schemas"]["WebhookNoticeData"];
        };
        WebhookNoticeData: {
            player: components["schemas"]["Player"];
            /** @description The page to open. */
            url: string;
            /** @description As the player sees it when this is sent, or in `invitationClosed` as they last could. Null in a test, and in a notice of a tournament. */
            game: components["schemas"]["Game"] | null;
            /** @description In a notice of a tournament. */
            tournament?: components["schemas"]["TournamentSummary"];
            /** @description In `tournamentOver`, unless it was cancelled: the first three, and the player's own. */
            standings?: components["schemas"]["TournamentStanding"][];
            /** @description Who invited, answered, left, proposed or refused the pause, or wrote the chat. */
            from?: components["schemas"]["Player"][];
            /** @description In `invitationAnswered` and `pauseAnswered`: false for a no. */
            accepted?: boolean;
            /**
             * Format: date-time
             * @description In `pauseAnswered`: the end that was proposed.
             */
            until?: string;
            /** @description In `invitationClosed`. */
            reason?: string;
            /** @description In `timedOut`, and a `yourTurn` after one: how many in a row. */
            timeouts?: number;
            /** @description In `yourTurn`: true if a pause has just ended. The prompt may have been sent before. */
            resumed?: boolean;
            /** @description In `chat`: how many messages are unread. */
            unread?: number;
        };
        /** @description Wilson's 95% interval for `winRate`. */
        WinRateInterval: {
            low: number;
            high: number;
        };
        You: {
            seat: number;
            /** @description Null unless the game waits on you. */
            prompt: components["schemas"]["Prompt"] | null;
            order: components["schemas"]["Order"] | null;
        };
    };
    responses: {
        /** @description `invalid_request`: The body, query or a header is malformed. */
        invalid_request: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unauthenticated`: The token is missing, unknown, expired or revoked. */
        unauthenticated: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `suspended`: An admin has suspended this player. */
        suspended: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `rate_limited`: Too many requests: wait for `Retry-After`. */
        rate_limited: {
            headers: {
                /** @description Seconds to wait. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `internal`: The server failed. */
        internal: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unavailable`: The database is away: retry with the same idempotency key. */
        unavailable: {
            headers: {
                /** @description Seconds to wait. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too_large`: The request's path and headers are over the limit of 16 KiB. */
        headers_too_large: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Request Header Fields Too Large",
                 *       "status": 431,
                 *       "code": "too_large",
                 *       "detail": "The request's path and headers are over the limit of 16 KiB.",
                 *       "requestId": "3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `forbidden`: This is not yours to do.
         *
         *     `suspended`: An admin has suspended this player.
         */
        forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `name_taken`: Another player has that name. */
        name_taken: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too_large`: The body is over 64 KiB. */
        too_large: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `idempotency_key_reused`: You used this key for a different request. */
        idempotency_key_reused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not_found`: It does not exist, or is private. */
        not_found: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `insufficient_scope`: The token lacks the scope for this.
         *
         *     `suspended`: An admin has suspended this player.
         */
        insufficient_scope: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `limit_reached`: You hold as many of these as one player may. */
        limit_reached: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `forbidden`: This is not yours to do.
         *
         *     `insufficient_scope`: The token lacks the scope for this.
         *
         *     `suspended`: An admin has suspended this player.
         */
        "forbidden-or-insufficient_scope": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `wrong_status`: It is too early or too late for this. */
        wrong_status: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `game_full`: Every seat is taken.
         *
         *     `limit_reached`: You hold as many of these as one player may.
         *
         *     `wrong_status`: It is too early or too late for this.
         */
        "game_full-or-limit_reached-or-wrong_status": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `insufficient_scope`: The token lacks the scope for this.
         *
         *     `not_seated`: You have no seat in this game.
         *
         *     `suspended`: An admin has suspended this player.
         */
        "insufficient_scope-or-not_seated": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `forbidden`: This is not yours to do.
         *
         *     `insufficient_scope`: The token lacks the scope for this.
         *
         *     `not_seated`: You have no seat in this game.
         *
         *     `suspended`: An admin has suspended this player.
         */
        "forbidden-or-insufficient_scope-or-not_seated": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `limit_reached`: You hold as many of these as one player may.
         *
         *     `wrong_status`: It is too early or too late for this.
         */
        "limit_reached-or-wrong_status": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `not_seated`: You have no seat in this game.
         *
         *     `suspended`: An admin has suspended this player.
         */
        not_seated: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `not_your_turn`: The game is not waiting on you, or a bot plays your seat.
         *
         *     `stale_prompt`: That decision or auction is over.
         *
         *     `wrong_status`: It is too early or too late for this.
         */
        "not_your_turn-or-stale_prompt-or-wrong_status": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `idempotency_key_reused`: You used this key for a different request.
         *
         *     `illegal_action`: The move is well formed, but against the rules.
         */
        "idempotency_key_reused-or-illegal_action": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `stale_pause`: That pause was withdrawn or called off, so the clocks are running.
         *
         *     `wrong_status`: It is too early or too late for this.
         */
        "stale_pause-or-wrong_status": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `game_full`: Every seat is taken.
         *
         *     `limit_reached`: You hold as many of these as one player may.
         */
        "game_full-or-limit_reached": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: {
        /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
        IdempotencyKey: string;
        /** @description A random secret of your own, such as a version 4 UUID. For at least 7 days, whoever sends the same key and request gets the same token, so guard it as you do the token. */
        SecretIdempotencyKey: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Account = components['schemas']['Account'];
export type AckMessage = components['schemas']['AckMessage'];
export type ActMessage = components['schemas']['ActMessage'];
export type Acted = components['schemas']['Acted'];
export type Action = components['schemas']['Action'];
export type AdminKey = components['schemas']['AdminKey'];
export type AdminLogEntry = components['schemas']['AdminLogEntry'];
export type AdminLogEntryList = components['schemas']['AdminLogEntryList'];
export type AdminTournamentChanges = components['schemas']['AdminTournamentChanges'];
export type AnyBreakdown = components['schemas']['AnyBreakdown'];
export type AnyComponents = components['schemas']['AnyComponents'];
export type AnyOptions = components['schemas']['AnyOptions'];
export type App = components['schemas']['App'];
export type AppAnswer = components['schemas']['AppAnswer'];
export type AppAnswered = components['schemas']['AppAnswered'];
export type AppRequest = components['schemas']['AppRequest'];
export type AuthMessage = components['schemas']['AuthMessage'];
export type AwayGame = components['schemas']['AwayGame'];
export type AwayReport = components['schemas']['AwayReport'];
export type Backup = components['schemas']['Backup'];
export type BackupStatus = components['schemas']['BackupStatus'];
export type BidAction = components['schemas']['BidAction'];
export type BidPlaced = components['schemas']['BidPlaced'];
export type BidPlacedEvent = components['schemas']['BidPlacedEvent'];
export type BotFill = components['schemas']['BotFill'];
export type BotLevel = components['schemas']['BotLevel'];
export type BuyAction = components['schemas']['BuyAction'];
export type CallEndAction = components['schemas']['CallEndAction'];
export type CardNames = components['schemas']['CardNames'];
export type CardSold = components['schemas']['CardSold'];
export type CardSoldEvent = components['schemas']['CardSoldEvent'];
export type CardsBought = components['schemas']['CardsBought'];
export type CardsBoughtEvent = components['schemas']['CardsBoughtEvent'];
export type ChancePoint = components['schemas']['ChancePoint'];
export type Channel = components['schemas']['Channel'];
export type ChannelChanges = components['schemas']['ChannelChanges'];
export type ChannelList = components['schemas']['ChannelList'];
export type ChannelOffer = components['schemas']['ChannelOffer'];
export type ChannelOfferList = components['schemas']['ChannelOfferList'];
export type ChannelStatus = components['schemas']['ChannelStatus'];
export type ChannelType = components['schemas']['ChannelType'];
export type ChatDeletedMessage = components['schemas']['ChatDeletedMessage'];
export type ChatMark = components['schemas']['ChatMark'];
export type ChatMessage = components['schemas']['ChatMessage'];
export type ChatMessageList = components['schemas']['ChatMessageList'];
export type ChecksOffered = components['schemas']['ChecksOffered'];
export type ChecksOfferedEvent = components['schemas']['ChecksOfferedEvent'];
export type ChosenTimeZone = components['schemas']['ChosenTimeZone'];
export type ClientMessage = components['schemas']['ClientMessage'];
export type Control = components['schemas']['Control'];
export type ControlChanged = components['schemas']['ControlChanged'];
export type ControlChangedEvent = components['schemas']['ControlChangedEvent'];
export type CreatedChannel = components['schemas']['CreatedChannel'];
export type DeadlineExtended = components['schemas']['DeadlineExtended'];
export type DeadlineExtendedEvent = components['schemas']['DeadlineExtendedEvent'];
export type DealtEvent = components['schemas']['DealtEvent'];
export type Delivery = components['schemas']['Delivery'];
export type DeliveryList = components['schemas']['DeliveryList'];
export type DeliveryStatus = components['schemas']['DeliveryStatus'];
export type DeliveryType = components['schemas']['DeliveryType'];
export type DiceRolled = components['schemas']['DiceRolled'];
export type DiceRolledEvent = components['schemas']['DiceRolledEvent'];
export type DoneAction = components['schemas']['DoneAction'];
export type EndCalled = components['schemas']['EndCalled'];
export type EndCalledEvent = components['schemas']['EndCalledEvent'];
export type ErrorMessage = components['schemas']['ErrorMessage'];
export type Event = components['schemas']['Event'];
export type EventList = components['schemas']['EventList'];
export type EventsMessage = components['schemas']['EventsMessage'];
export type Export = components['schemas']['Export'];
export type Fairness = components['schemas']['Fairness'];
export type FieldError = components['schemas']['FieldError'];
export type ForSaleBreakdown = components['schemas']['ForSaleBreakdown'];
export type ForSaleChosenOptions = components['schemas']['ForSaleChosenOptions'];
export type ForSaleComponents = components['schemas']['ForSaleComponents'];
export type ForSaleDealt = components['schemas']['ForSaleDealt'];
export type ForSaleGame = components['schemas']['ForSaleGame'];
export type ForSaleOptions = components['schemas']['ForSaleOptions'];
export type ForSaleResult = components['schemas']['ForSaleResult'];
export type ForSaleSale = components['schemas']['ForSaleSale'];
export type ForSaleStanding = components['schemas']['ForSaleStanding'];
export type ForSaleState = components['schemas']['ForSaleState'];
export type Game = components['schemas']['Game'];
export type GameCancelled = components['schemas']['GameCancelled'];
export type GameCancelledEvent = components['schemas']['GameCancelledEvent'];
export type GameChanges = components['schemas']['GameChanges'];
export type GameCounts = components['schemas']['GameCounts'];
export type GameCreated = components['schemas']['GameCreated'];
export type GameCreatedEvent = components['schemas']['GameCreatedEvent'];
export type GameFinished = components['schemas']['GameFinished'];
export type GameFinishedEvent = components['schemas']['GameFinishedEvent'];
export type GameList = components['schemas']['GameList'];
export type GamePaused = components['schemas']['GamePaused'];
export type GamePausedEvent = components['schemas']['GamePausedEvent'];
export type GameRatingChanges = components['schemas']['GameRatingChanges'];
export type GameResumed = components['schemas']['GameResumed'];
export type GameResumedEvent = components['schemas']['GameResumedEvent'];
export type GameStarted = components['schemas']['GameStarted'];
export type GameStartedEvent = components['schemas']['GameStartedEvent'];
export type GameText = components['schemas']['GameText'];
export type GameTournament = components['schemas']['GameTournament'];
export type GamesMessage = components['schemas']['GamesMessage'];
export type HeartbeatMessage = components['schemas']['HeartbeatMessage'];
export type HighBidBreakdown = components['schemas']['HighBidBreakdown'];
export type HighBidCard = components['schemas']['HighBidCard'];
export type HighBidChosenOptions = components['schemas']['HighBidChosenOptions'];
export type HighBidChosenSet = components['schemas']['HighBidChosenSet'];
export type HighBidComponents = components['schemas']['HighBidComponents'];
export type HighBidDealt = components['schemas']['HighBidDealt'];
export type HighBidGame = components['schemas']['HighBidGame'];
export type HighBidHolding = components['schemas']['HighBidHolding'];
export type HighBidLot = components['schemas']['HighBidLot'];
export type HighBidMarket = components['schemas']['HighBidMarket'];
export type HighBidMarketFace = components['schemas']['HighBidMarketFace'];
export type HighBidMarketOffers = components['schemas']['HighBidMarketOffers'];
export type HighBidMarkets = components['schemas']['HighBidMarkets'];
export type HighBidOffer = components['schemas']['HighBidOffer'];
export type HighBidOptions = components['schemas']['HighBidOptions'];
export type HighBidResult = components['schemas']['HighBidResult'];
export type HighBidReveal = components['schemas']['HighBidReveal'];
export type HighBidRoll = components['schemas']['HighBidRoll'];
export type HighBidScoredSet = components['schemas']['HighBidScoredSet'];
export type HighBidSet = components['schemas']['HighBidSet'];
export type HighBidStanding = components['schemas']['HighBidStanding'];
export type HighBidState = components['schemas']['HighBidState'];
export type HighBidTrade = components['schemas']['HighBidTrade'];
export type Invitation = components['schemas']['Invitation'];
export type InvitationDeclined = components['schemas']['InvitationDeclined'];
export type InvitationDeclinedEvent = components['schemas']['InvitationDeclinedEvent'];
export type InvitationMessage = components['schemas']['InvitationMessage'];
export type InvitationWithdrawn = components['schemas']['InvitationWithdrawn'];
export type InvitationWithdrawnEvent = components['schemas']['InvitationWithdrawnEvent'];
export type IssuedSignUpCode = components['schemas']['IssuedSignUpCode'];
export type IssuedToken = components['schemas']['IssuedToken'];
export type Joining = components['schemas']['Joining'];
export type KnownEvent = components['schemas']['KnownEvent'];
export type KnownGame = components['schemas']['KnownGame'];
export type KnownLegal = components['schemas']['KnownLegal'];
export type KnownPastAction = components['schemas']['KnownPastAction'];
export type KnownServerMessage = components['schemas']['KnownServerMessage'];
export type Legal = components['schemas']['Legal'];
export type LegalBid = components['schemas']['LegalBid'];
export type LegalBuy = components['schemas']['LegalBuy'];
export type LegalCallEnd = components['schemas']['LegalCallEnd'];
export type LegalDone = components['schemas']['LegalDone'];
export type LegalPass = components['schemas']['LegalPass'];
export type LegalSealedBid = components['schemas']['LegalSealedBid'];
export type LegalSelect = components['schemas']['LegalSelect'];
export type LegalSell = components['schemas']['LegalSell'];
export type LobbyMessage = components['schemas']['LobbyMessage'];
export type LotOffered = components['schemas']['LotOffered'];
export type LotOfferedEvent = components['schemas']['LotOfferedEvent'];
export type LotUnsold = components['schemas']['LotUnsold'];
export type LotUnsoldEvent = components['schemas']['LotUnsoldEvent'];
export type LotWon = components['schemas']['LotWon'];
export type LotWonEvent = components['schemas']['LotWonEvent'];
export type Member = components['schemas']['Member'];
export type MemberChanges = components['schemas']['MemberChanges'];
export type MemberData = components['schemas']['MemberData'];
export type MemberList = components['schemas']['MemberList'];
export type Mover = components['schemas']['Mover'];
export type NewBot = components['schemas']['NewBot'];
export type NewChannel = components['schemas']['NewChannel'];
export type NewChatMark = components['schemas']['NewChatMark'];
export type NewChatMessage = components['schemas']['NewChatMessage'];
export type NewDiscordChannel = components['schemas']['NewDiscordChannel'];
export type NewEmailChannel = components['schemas']['NewEmailChannel'];
export type NewForSaleGame = components['schemas']['NewForSaleGame'];
export type NewForSaleTournament = components['schemas']['NewForSaleTournament'];
export type NewGame = components['schemas']['NewGame'];
export type NewHighBidGame = components['schemas']['NewHighBidGame'];
export type NewHighBidTournament = components['schemas']['NewHighBidTournament'];
export type NewInvitation = components['schemas']['NewInvitation'];
export type NewOrder = components['schemas']['NewOrder'];
export type NewPlayer = components['schemas']['NewPlayer'];
export type NewPushChannel = components['schemas']['NewPushChannel'];
export type NewQuietHours = components['schemas']['NewQuietHours'];
export type NewReport = components['schemas']['NewReport'];
export type NewReportWithInvite = components['schemas']['NewReportWithInvite'];
export type NewSignUpCode = components['schemas']['NewSignUpCode'];
export type NewTicket = components['schemas']['NewTicket'];
export type NewToken = components['schemas']['NewToken'];
export type NewTournament = components['schemas']['NewTournament'];
export type NewTournamentInvitation = components['schemas']['NewTournamentInvitation'];
export type NewWebhookChannel = components['schemas']['NewWebhookChannel'];
export type NextSeason = components['schemas']['NextSeason'];
export type NoticeType = components['schemas']['NoticeType'];
export type OpenTable = components['schemas']['OpenTable'];
export type Order = components['schemas']['Order'];
export type OwnChatMessage = components['schemas']['OwnChatMessage'];
export type OwnInvitation = components['schemas']['OwnInvitation'];
export type OwnOrder = components['schemas']['OwnOrder'];
export type OwnReport = components['schemas']['OwnReport'];
export type OwnTournamentEntry = components['schemas']['OwnTournamentEntry'];
export type PassAction = components['schemas']['PassAction'];
export type Passed = components['schemas']['Passed'];
export type PassedEvent = components['schemas']['PassedEvent'];
export type PastAction = components['schemas']['PastAction'];
export type PastBid = components['schemas']['PastBid'];
export type PastBuy = components['schemas']['PastBuy'];
export type PastCallEnd = components['schemas']['PastCallEnd'];
export type PastDone = components['schemas']['PastDone'];
export type PastPass = components['schemas']['PastPass'];
export type PastSealedBid = components['schemas']['PastSealedBid'];
export type PastSelect = components['schemas']['PastSelect'];
export type PastSell = components['schemas']['PastSell'];
export type PauseAgreed = components['schemas']['PauseAgreed'];
export type PauseAgreedEvent = components['schemas']['PauseAgreedEvent'];
export type PauseAgreement = components['schemas']['PauseAgreement'];
export type PauseDeclined = components['schemas']['PauseDeclined'];
export type PauseDeclinedEvent = components['schemas']['PauseDeclinedEvent'];
export type PauseProposal = components['schemas']['PauseProposal'];
export type PauseProposed = components['schemas']['PauseProposed'];
export type PauseProposedEvent = components['schemas']['PauseProposedEvent'];
export type PauseRefusal = components['schemas']['PauseRefusal'];
export type PauseRequest = components['schemas']['PauseRequest'];
export type PersonalData = components['schemas']['PersonalData'];
export type Player = components['schemas']['Player'];
export type PlayerChanges = components['schemas']['PlayerChanges'];
export type PlayerInvited = components['schemas']['PlayerInvited'];
export type PlayerInvitedEvent = components['schemas']['PlayerInvitedEvent'];
export type PlayerJoined = components['schemas']['PlayerJoined'];
export type PlayerJoinedEvent = components['schemas']['PlayerJoinedEvent'];
export type PlayerKind = components['schemas']['PlayerKind'];
export type PlayerLeft = components['schemas']['PlayerLeft'];
export type PlayerLeftEvent = components['schemas']['PlayerLeftEvent'];
export type PlayerList = components['schemas']['PlayerList'];
export type Pool = components['schemas']['Pool'];
export type PoolList = components['schemas']['PoolList'];
export type Problem = components['schemas']['Problem'];
export type ProgressMessage = components['schemas']['ProgressMessage'];
export type Prompt = components['schemas']['Prompt'];
export type PropertiesOffered = components['schemas']['PropertiesOffered'];
export type PropertiesOfferedEvent = components['schemas']['PropertiesOfferedEvent'];
export type PropertiesSold = components['schemas']['PropertiesSold'];
export type PropertiesSoldEvent = components['schemas']['PropertiesSoldEvent'];
export type PropertySelected = components['schemas']['PropertySelected'];
export type PropertySelectedEvent = components['schemas']['PropertySelectedEvent'];
export type PropertyTaken = components['schemas']['PropertyTaken'];
export type PropertyTakenEvent = components['schemas']['PropertyTakenEvent'];
export type PushKey = components['schemas']['PushKey'];
export type PushSubscription = components['schemas']['PushSubscription'];
export type PushSubscriptionKeys = components['schemas']['PushSubscriptionKeys'];
export type QuietHours = components['schemas']['QuietHours'];
export type Rating = components['schemas']['Rating'];
export type RatingChange = components['schemas']['RatingChange'];
export type RatingChangeList = components['schemas']['RatingChangeList'];
export type RatingList = components['schemas']['RatingList'];
export type ReadyMessage = components['schemas']['ReadyMessage'];
export type RecoveryKey = components['schemas']['RecoveryKey'];
export type RecoveryRequest = components['schemas']['RecoveryRequest'];
export type Ref = components['schemas']['Ref'];
export type Rematch = components['schemas']['Rematch'];
export type RematchState = components['schemas']['RematchState'];
export type Report = components['schemas']['Report'];
export type ReportCount = components['schemas']['ReportCount'];
export type ReportList = components['schemas']['ReportList'];
export type Reserve = components['schemas']['Reserve'];
export type ReserveUsed = components['schemas']['ReserveUsed'];
export type ReserveUsedEvent = components['schemas']['ReserveUsedEvent'];
export type Result = components['schemas']['Result'];
export type Review = components['schemas']['Review'];
export type ReviewedDecision = components['schemas']['ReviewedDecision'];
export type Ruleset = components['schemas']['Ruleset'];
export type RulesetList = components['schemas']['RulesetList'];
export type Scope = components['schemas']['Scope'];
export type SealedBidAction = components['schemas']['SealedBidAction'];
export type SealedBidPlaced = components['schemas']['SealedBidPlaced'];
export type SealedBidPlacedEvent = components['schemas']['SealedBidPlacedEvent'];
export type SealedBidsRevealed = components['schemas']['SealedBidsRevealed'];
export type SealedBidsRevealedEvent = components['schemas']['SealedBidsRevealedEvent'];
export type SeatRange = components['schemas']['SeatRange'];
export type SeatRatingChange = components['schemas']['SeatRatingChange'];
export type SeatedPlayer = components['schemas']['SeatedPlayer'];
export type SeatsDrawn = components['schemas']['SeatsDrawn'];
export type SeatsDrawnEvent = components['schemas']['SeatsDrawnEvent'];
export type SelectAction = components['schemas']['SelectAction'];
export type SellAction = components['schemas']['SellAction'];
export type ServerInfo = components['schemas']['ServerInfo'];
export type ServerMessage = components['schemas']['ServerMessage'];
export type SignIn = components['schemas']['SignIn'];
export type SignInCode = components['schemas']['SignInCode'];
export type SignUpCheck = components['schemas']['SignUpCheck'];
export type SignUpCode = components['schemas']['SignUpCode'];
export type SignUpCodeList = components['schemas']['SignUpCodeList'];
export type SignedIn = components['schemas']['SignedIn'];
export type Standing = components['schemas']['Standing'];
export type Stats = components['schemas']['Stats'];
export type Status = components['schemas']['Status'];
export type StoredKey = components['schemas']['StoredKey'];
export type SubscribeMessage = components['schemas']['SubscribeMessage'];
export type Summary = components['schemas']['Summary'];
export type SummaryList = components['schemas']['SummaryList'];
export type TableTalkMessage = components['schemas']['TableTalkMessage'];
export type Ticket = components['schemas']['Ticket'];
export type TicketList = components['schemas']['TicketList'];
export type TicketStatus = components['schemas']['TicketStatus'];
export type Token = components['schemas']['Token'];
export type TokenChanges = components['schemas']['TokenChanges'];
export type TokenList = components['schemas']['TokenList'];
export type Tournament = components['schemas']['Tournament'];
export type TournamentChanges = components['schemas']['TournamentChanges'];
export type TournamentEntry = components['schemas']['TournamentEntry'];
export type TournamentInvitation = components['schemas']['TournamentInvitation'];
export type TournamentJoining = components['schemas']['TournamentJoining'];
export type TournamentMessage = components['schemas']['TournamentMessage'];
export type TournamentPlan = components['schemas']['TournamentPlan'];
export type TournamentPlayer = components['schemas']['TournamentPlayer'];
export type TournamentRound = components['schemas']['TournamentRound'];
export type TournamentStanding = components['schemas']['TournamentStanding'];
export type TournamentSummary = components['schemas']['TournamentSummary'];
export type TournamentSummaryList = components['schemas']['TournamentSummaryList'];
export type TournamentTable = components['schemas']['TournamentTable'];
export type TradeEnded = components['schemas']['TradeEnded'];
export type TradeEndedEvent = components['schemas']['TradeEndedEvent'];
export type TurnClock = components['schemas']['TurnClock'];
export type TurnMessage = components['schemas']['TurnMessage'];
export type TurningPoint = components['schemas']['TurningPoint'];
export type UnknownEvent = components['schemas']['UnknownEvent'];
export type UnknownGame = components['schemas']['UnknownGame'];
export type UnknownLegal = components['schemas']['UnknownLegal'];
export type UnknownPastAction = components['schemas']['UnknownPastAction'];
export type UnknownServerMessage = components['schemas']['UnknownServerMessage'];
export type UnreadChat = components['schemas']['UnreadChat'];
export type UnreadChatList = components['schemas']['UnreadChatList'];
export type UnreadChatMessage = components['schemas']['UnreadChatMessage'];
export type UnsubscribeMessage = components['schemas']['UnsubscribeMessage'];
export type UnwatchGamesMessage = components['schemas']['UnwatchGamesMessage'];
export type UnwatchLobbyMessage = components['schemas']['UnwatchLobbyMessage'];
export type UpdateMessage = components['schemas']['UpdateMessage'];
export type UtcOffset = components['schemas']['UtcOffset'];
export type Versions = components['schemas']['Versions'];
export type Visibility = components['schemas']['Visibility'];
export type WatchGamesMessage = components['schemas']['WatchGamesMessage'];
export type WatchLobbyMessage = components['schemas']['WatchLobbyMessage'];
export type WebhookNotice = components['schemas']['WebhookNotice'];
export type WebhookNoticeData = components['schemas']['WebhookNoticeData'];
export type WinRateInterval = components['schemas']['WinRateInterval'];
export type You = components['schemas']['You'];
export type ResponseInvalidRequest = components['responses']['invalid_request'];
export type ResponseUnauthenticated = components['responses']['unauthenticated'];
export type ResponseSuspended = components['responses']['suspended'];
export type ResponseRateLimited = components['responses']['rate_limited'];
export type ResponseInternal = components['responses']['internal'];
export type ResponseUnavailable = components['responses']['unavailable'];
export type ResponseHeadersTooLarge = components['responses']['headers_too_large'];
export type ResponseForbidden = components['responses']['forbidden'];
export type ResponseNameTaken = components['responses']['name_taken'];
export type ResponseTooLarge = components['responses']['too_large'];
export type ResponseIdempotencyKeyReused = components['responses']['idempotency_key_reused'];
export type ResponseNotFound = components['responses']['not_found'];
export type ResponseInsufficientScope = components['responses']['insufficient_scope'];
export type ResponseLimitReached = components['responses']['limit_reached'];
export type ResponseForbiddenOrInsufficientScope = components['responses']['forbidden-or-insufficient_scope'];
export type ResponseWrongStatus = components['responses']['wrong_status'];
export type ResponseGameFullOrLimitReachedOrWrongStatus = components['responses']['game_full-or-limit_reached-or-wrong_status'];
export type ResponseInsufficientScopeOrNotSeated = components['responses']['insufficient_scope-or-not_seated'];
export type ResponseForbiddenOrInsufficientScopeOrNotSeated = components['responses']['forbidden-or-insufficient_scope-or-not_seated'];
export type ResponseLimitReachedOrWrongStatus = components['responses']['limit_reached-or-wrong_status'];
export type ResponseNotSeated = components['responses']['not_seated'];
export type ResponseNotYourTurnOrStalePromptOrWrongStatus = components['responses']['not_your_turn-or-stale_prompt-or-wrong_status'];
export type ResponseIdempotencyKeyReusedOrIllegalAction = components['responses']['idempotency_key_reused-or-illegal_action'];
export type ResponseStalePauseOrWrongStatus = components['responses']['stale_pause-or-wrong_status'];
export type ResponseGameFullOrLimitReached = components['responses']['game_full-or-limit_reached'];
export type ParameterIdempotencyKey = components['parameters']['IdempotencyKey'];
export type ParameterSecretIdempotencyKey = components['parameters']['SecretIdempotencyKey'];
export type $defs = Record<string, never>;
export interface operations {
    getServer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServerInfo"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    findPlayers: {
        parameters: {
            query: {
                /** @description How the name or any word of it starts, ignoring case and Unicode form. */
                name: string;
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    signUp: {
        parameters: {
            query?: never;
            header?: {
                /** @description A random secret of your own, such as a version 4 UUID. For at least 7 days, whoever sends the same key and request gets the same token, so guard it as you do the token. */
                "Idempotency-Key"?: components["parameters"]["SecretIdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden"];
            409: components["responses"]["name_taken"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    checkSignUpCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignUpCheck"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    eraseMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    rename: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayerChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            409: components["responses"]["name_taken"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listTokens: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    issueToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewToken"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedToken"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The token's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    relabelToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The token's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TokenChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    setTimeZone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenTimeZone"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    issueRecoveryKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryKey"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    revokeRecoveryKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    block: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    unblock: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listRulesets: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesetList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listGames: {
        parameters: {
            query?: {
                /** @description The games that I sit in or host, private ones too, and rematches that hold a seat for me. */
                mine?: boolean;
                /** @description Only games with this status; `lobby` for those to join. */
                status?: components["schemas"]["Status"];
                /** @description Only games of this type. */
                type?: "for-sale" | "high-bid";
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SummaryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGame"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listPlayerGames: {
        parameters: {
            query?: {
                /** @description Only games with this status; `lobby` for those to join. */
                status?: components["schemas"]["Status"];
                /** @description Only games of this type. */
                type?: "for-sale" | "high-bid";
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SummaryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getInvite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A private Game's `invite`. */
                invite: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Summary"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    joinGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Joining"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["game_full-or-limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    leaveGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    startGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    cancelGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    addBot: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBot"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["game_full-or-limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    removeBot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
                /** @description The bot's seat. */
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    removePlayer: {
        parameters: {
            query?: {
                /** @description Refuse, if seats have moved and it is someone else. */
                playerId?: string;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
                /** @description The player's seat. */
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listInvitations: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request, 50 at most, until there is one. */
                wait?: number;
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SummaryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    declineInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    invitePlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInvitation"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["game_full-or-limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    withdrawInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
                /** @description The invitee's id. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getRematch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RematchState"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not_seated"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    rematch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Rematch"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["game_full-or-limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listTurns: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request, 50 at most, until there is one. */
                wait?: number;
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description The game as you saw it after this event: that moment's secrets, and no prompt. */
                atSeq?: number;
                /** @description Only once the game is over: as this seat saw it, with the prompt that it had at `atSeq`. */
                seat?: number;
                /** @description Add `text`: the Game in English. */
                text?: boolean;
                /** @description Seconds to hold the request, 50 at most, until the game waits on you or is over. */
                wait?: number;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description Only the events past this seq. */
                after?: number;
                /** @description Only once the game is over: as this seat saw them while it was played. */
                seat?: number;
                /** @description Add `text`, a sentence, to each event. */
                text?: boolean;
                /** @description Seconds to hold the request, 50 at most, until there is one, or the game is over. */
                wait?: number;
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    exportGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    streamExports: {
        parameters: {
            query?: {
                /** @description Only games of this type. */
                type?: "for-sale" | "high-bid";
                /** @description Only the games of the player with this id. */
                player?: string;
                /** @description Only games that ended at this time or later. A date means its start, in UTC. */
                since?: string;
                /** @description Only rated games, or only the others. */
                rated?: boolean;
                /** @description Only the games of the tournament with this id. */
                tournament?: string;
                /** @description To resume, or to get only what is new: `game.id` in the last whole line. */
                after?: string;
                /** @description The most games. By default, all. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": string;
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    act: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
                /** @description With `return=minimal` (RFC 7240), a success is answered with the schema `Acted` in place of the one shown. A generated client must then read the raw response. */
                Prefer?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Action"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    /** @description `return=minimal`, if the answer is the minimal one. */
                    "Preference-Applied"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["not_your_turn-or-stale_prompt-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused-or-illegal_action"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    setOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewOrder"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["not_your_turn-or-stale_prompt-or-wrong_status"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    withdrawOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    resign: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    reclaim: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    finishGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    pauseGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PauseRequest"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    agreeToPause: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PauseAgreement"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["stale_pause-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    declinePause: {
        parameters: {
            query?: {
                /** @description Of the one that you mean. If that is no longer there, you get `stale_pause`. */
                until?: string;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["stale_pause-or-wrong_status"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    resumeGame: {
        parameters: {
            query?: {
                /** @description Of the one that you mean. If that is no longer there, you get `stale_pause`. */
                until?: string;
            };
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["stale_pause-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    pauseAllGames: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PauseRequest"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AwayReport"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getReview: {
        parameters: {
            query?: {
                /** @description Only this seat's decisions. The rest is the same. */
                seat?: number;
                /** @description Seconds to hold the request, 50 at most, until the review is ready (20 by default). */
                wait?: number;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listChat: {
        parameters: {
            query?: {
                /** @description Only the messages past this number. */
                after?: number;
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessageList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    say: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewChatMessage"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessage"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getChatMark: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMark"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    markChatRead: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewChatMark"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMark"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listUnreadChat: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnreadChatList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    reportChat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
                /** @description The message's `number`. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewReport"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    reportGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewReportWithInvite"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    reportTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewReportWithInvite"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    reportPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewReport"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    issueSignInCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInCode"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description A random secret of your own, such as a version 4 UUID. For at least 7 days, whoever sends the same key and request gets the same token, so guard it as you do the token. */
                "Idempotency-Key"?: components["parameters"]["SecretIdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignIn"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getAppRequest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The user code. Case, spaces and dashes do not matter. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppRequest"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    answerAppRequest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The user code. Case, spaces and dashes do not matter. */
                code: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppAnswer"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppAnswered"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    requestRecovery: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RecoveryRequest"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listChannelTypes: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChannelOfferList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getPushKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushKey"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listChannels: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChannelList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createChannel: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewChannel"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedChannel"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    deleteChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The channel's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    changeChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The channel's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ChannelChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    testChannel: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The channel's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    sendConfirmation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The channel's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description Only those of this channel. */
                channelId?: string;
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listPools: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PoolList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    joinQueue: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTicket"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getTicket: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request, 50 at most, until it stops waiting, or a table needs it read again. */
                wait?: number;
            };
            header?: never;
            path: {
                /** @description The ticket's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    leaveQueue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The ticket's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    fillWithBots: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The ticket's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BotFill"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listTickets: {
        parameters: {
            query?: {
                /** @description Seconds to hold the request, 50 at most, until one of them stops waiting, or a table needs it read again. */
                wait?: number;
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TicketList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getLeaderboard: {
        parameters: {
            query: {
                /** @description Each type has its own. */
                type: "for-sale" | "high-bid";
                /** @description Only people, or only bots, ranked among themselves. */
                kind?: components["schemas"]["PlayerKind"];
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RatingList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listRatings: {
        parameters: {
            query?: {
                /** @description Only people, or only bots, ranked among themselves. */
                kind?: components["schemas"]["PlayerKind"];
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RatingList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listRatingChanges: {
        parameters: {
            query?: {
                /** @description Only games of this type. */
                type?: "for-sale" | "high-bid";
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RatingChangeList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getGameRatingChanges: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameRatingChanges"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                /** @description Those that I organise, play in or am invited to, private ones too. */
                mine?: boolean;
                /** @description Only those with this status. */
                status?: "open" | "running" | "finished" | "cancelled";
                /** @description Only those of this game. */
                type?: "for-sale" | "high-bid";
                /** @description Only those that ended after this. */
                endedAfter?: string;
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentSummaryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTournament"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getTournament: {
        parameters: {
            query?: {
                /** @description A private tournament's `invite`, unless you are invited. */
                invite?: string;
                /** @description Seconds to hold the request, 50 at most, until it is finished or cancelled. */
                wait?: number;
                /** @description Wait instead until its `seq` is past this. */
                after?: number;
                /** @description Leaves `tables`, `gameIds` and `byes` empty in every round but this: a round's number, `current` for the first that is not finished or else the last, or `none`. */
                round?: string;
            };
            header?: never;
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    changeTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TournamentChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listTournamentGames: {
        parameters: {
            query?: {
                /** @description Only games with this status; `lobby` for those to join. */
                status?: components["schemas"]["Status"];
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SummaryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getTournamentStandings: {
        parameters: {
            query?: {
                /** @description A private tournament's `invite`, unless you are invited. */
                invite?: string;
            };
            header?: never;
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["suspended"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createNextSeason: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NextSeason"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["game_full-or-limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    joinTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TournamentJoining"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["game_full-or-limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    leaveTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope-or-not_seated"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    startTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    cancelTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    addTournamentBot: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBot"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["game_full-or-limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    inviteToTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTournamentInvitation"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["game_full-or-limit_reached-or-wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    removeFromTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The tournament's id. */
                id: string;
                /** @description The player's or bot's id. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    exportMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PersonalData"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    exportMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberData"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    becomeAdmin: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AdminKey"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listMembers: {
        parameters: {
            query?: {
                /** @description Any part of the name, ignoring case and Unicode form. */
                name?: string;
                /** @description `newest` by default. With `match` and a `name`, the names that start so come first, and then those with a word that does. */
                order?: "newest" | "match";
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    eraseMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    changeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["MemberChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["name_taken"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    issueMemberSignInCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInCode"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    revokeMemberSignInCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listSignUpCodes: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignUpCodeList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    issueSignUpCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewSignUpCode"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedSignUpCode"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    revokeSignUpCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The code's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listReports: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    countReports: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportCount"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    dismissReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The report's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    deleteChat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
                /** @description The message's `number`. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    editGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["GameChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Summary"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    cancelAnyGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Summary"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listAllTournaments: {
        parameters: {
            query?: {
                /** @description Only those with this status. */
                status?: "open" | "running" | "finished" | "cancelled";
                /** @description Only those of this game. */
                type?: "for-sale" | "high-bid";
                /** @description Only those that ended after this. */
                endedAfter?: string;
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentSummaryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    changeAnyTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AdminTournamentChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentSummary"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            413: components["responses"]["too_large"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    cancelAnyTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text of your own, new for each request. For at least 7 days, the same key and request give the first success again. `"abc"`, in quotes, is the same key as `abc`. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The tournament's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentSummary"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            404: components["responses"]["not_found"];
            409: components["responses"]["wrong_status"];
            413: components["responses"]["too_large"];
            422: components["responses"]["idempotency_key_reused"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getStats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stats"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listAllGames: {
        parameters: {
            query?: {
                /** @description Only games with this status; `lobby` for those to join. */
                status?: components["schemas"]["Status"];
                /** @description Only games of this type. */
                type?: "for-sale" | "high-bid";
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SummaryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listAdminLog: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminLogEntryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["forbidden-or-insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listMyAdminLog: {
        parameters: {
            query?: {
                /** @description The most items to return. A page of large items may end sooner, with a cursor. */
                limit?: number;
                /** @description The previous page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminLogEntryList"];
                };
            };
            400: components["responses"]["invalid_request"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["insufficient_scope"];
            429: components["responses"]["rate_limited"];
            431: components["responses"]["headers_too_large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    openSocket: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The socket is open, and the server sends these messages. */
            101: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServerMessage"];
                };
            };
            400: components["responses"]["invalid_request"];
        };
    };
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                    };
                };
            };
        };
    };
    checkReady: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                    };
                };
            };
            503: components["responses"]["unavailable"];
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Here it is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            401: components["responses"]["unauthenticated"];
            /** @description `forbidden`: The request is from elsewhere, or came through a proxy. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSpec: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Here it is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/yaml": string;
                };
            };
        };
    };
    getTolerantSpec: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Here it is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/yaml": string;
                };
            };
        };
    };
    getSocketSpec: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Here it is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/yaml": string;
                };
            };
        };
    };
    receiveNotice: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every attempt at one notice. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description Made with the channel's secret. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookNotice"];
            };
        };
        responses: {
            /** @description You have it. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}

/** Where a POST takes an Idempotency-Key, and so is safe to repeat. */
export const KEYED_PATHS: readonly string[] = [
    "/v1/players",
    "/v1/me/tokens",
    "/v1/me/recovery-key",
    "/v1/games",
    "/v1/games/{id}/join",
    "/v1/games/{id}/leave",
    "/v1/games/{id}/start",
    "/v1/games/{id}/cancel",
    "/v1/games/{id}/bots",
    "/v1/games/{id}/decline",
    "/v1/games/{id}/invitations",
    "/v1/games/{id}/rematch",
    "/v1/games/{id}/actions",
    "/v1/games/{id}/resign",
    "/v1/games/{id}/reclaim",
    "/v1/games/{id}/finish",
    "/v1/games/{id}/pause",
    "/v1/games/{id}/pause-proposal/agree",
    "/v1/games/{id}/resume",
    "/v1/me/away",
    "/v1/games/{id}/chat",
    "/v1/games/{id}/chat/{number}/reports",
    "/v1/games/{id}/reports",
    "/v1/tournaments/{id}/reports",
    "/v1/players/{id}/reports",
    "/v1/me/sign-in-codes",
    "/v1/sign-in",
    "/v1/me/app-requests/{code}",
    "/v1/me/channels",
    "/v1/me/channels/{id}/test",
    "/v1/me/channels/{id}/confirmation",
    "/v1/queue",
    "/v1/queue/{id}/bots",
    "/v1/tournaments",
    "/v1/tournaments/{id}/next-season",
    "/v1/tournaments/{id}/join",
    "/v1/tournaments/{id}/leave",
    "/v1/tournaments/{id}/start",
    "/v1/tournaments/{id}/cancel",
    "/v1/tournaments/{id}/bots",
    "/v1/tournaments/{id}/invitations",
    "/v1/me/admin",
    "/v1/admin/players/{id}/sign-in-codes",
    "/v1/admin/sign-up-codes",
    "/v1/admin/games/{id}/cancel",
    "/v1/admin/tournaments/{id}/cancel"
];

/** Those of them where the key is the only way to a token whose answer was lost. */
export const SECRET_KEY_PATHS: readonly string[] = [
    "/v1/players",
    "/v1/sign-in"
];
