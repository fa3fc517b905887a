CREATE TABLE "tournaments" (
    "id" UUID PRIMARY KEY,
    "seq" INTEGER NOT NULL,
    "organiser_id" UUID NOT NULL,
    "type" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "invite" TEXT,
    "settings" JSON NOT NULL,
    "options" JSON NOT NULL,
    "status" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,
    "started_at" TIMESTAMP(3),
    "ended_at" TIMESTAMP(3),
    "due_at" TIMESTAMP(3),
    "players" INTEGER NOT NULL,
    "open_games" INTEGER NOT NULL,
    "bots_only_games" INTEGER NOT NULL
);
CREATE INDEX "tournaments_due_at_idx" ON "tournaments" ("due_at");
CREATE INDEX "tournaments_organiser_id_status_idx" ON "tournaments" ("organiser_id", "status");
CREATE INDEX "tournaments_visibility_id_idx" ON "tournaments" ("visibility", "id");
CREATE INDEX "tournaments_visibility_status_id_idx" ON "tournaments" ("visibility", "status", "id");

CREATE TABLE "tournament_entries" (
    "tournament_id" UUID NOT NULL REFERENCES "tournaments" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "player_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "level" TEXT,
    "status" TEXT NOT NULL,
    "rank" INTEGER,
    PRIMARY KEY ("tournament_id", "player_id")
);
CREATE INDEX "tournament_entries_player_id_status_idx" ON "tournament_entries" ("player_id", "status");

CREATE TABLE "tournament_rounds" (
    "tournament_id" UUID NOT NULL REFERENCES "tournaments" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "number" INTEGER NOT NULL,
    "round" JSON NOT NULL,
    PRIMARY KEY ("tournament_id", "number")
);

CREATE TABLE "results_to_count" (
    "tournament_id" UUID NOT NULL,
    "game_id" UUID NOT NULL,
    "ranks" INTEGER[],
    PRIMARY KEY ("tournament_id", "game_id")
);

-- A device that is told of a game's invitation, start or end is told of a tournament's too.
UPDATE "channels" SET "notices" = "notices" || ARRAY(
    SELECT "added" FROM (VALUES
        ('invited', 'tournamentInvited'), ('gameStarted', 'tournamentStarted'), ('gameOver', 'tournamentOver')
    ) AS "like" ("had", "added") WHERE "had" = ANY ("notices")
) WHERE "type" = 'push';
