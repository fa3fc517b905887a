CREATE TABLE "reviews" (
    "game_id" UUID PRIMARY KEY,
    "seq" INTEGER NOT NULL,
    "decisions" JSON NOT NULL,
    "claimed_until" TIMESTAMP(3)
);
