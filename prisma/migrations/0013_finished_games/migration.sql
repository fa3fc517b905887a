CREATE TABLE "finished_games" (
    "game_id" UUID PRIMARY KEY,
    "number" INTEGER,
    "ended_at" TIMESTAMP(3) NOT NULL,
    "type" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "tournament_id" UUID
);

INSERT INTO "finished_games"
SELECT listings.game_id, row_number() OVER (ORDER BY events.at, listings.game_id), events.at,
    listings.type, visibility, coalesce((summary ->> 'rated')::boolean, false),
    (summary -> 'tournament' ->> 'id')::uuid
FROM listings
JOIN games ON games.id = listings.game_id
JOIN events ON events.game_id = games.id AND events.seq = games.seq
WHERE status = 'finished';

CREATE INDEX "finished_games_number_ended_at_idx" ON "finished_games" ("number", "ended_at");
