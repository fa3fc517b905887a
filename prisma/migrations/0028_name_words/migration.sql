-- In the order of bytes, so that the keys with one beginning are one range of the index.
CREATE TABLE "name_words" (
    "key" TEXT COLLATE "C" NOT NULL,
    "player_id" UUID NOT NULL,

    CONSTRAINT "name_words_pkey" PRIMARY KEY ("key", "player_id")
);
CREATE INDEX "name_words_player_id_idx" ON "name_words" ("player_id");
ALTER TABLE "name_words" ENABLE ROW LEVEL SECURITY;

-- A job indexes the names that have no skeletons. Those that are plainly one word need not wait for it.
UPDATE players SET skeletons = '{}' WHERE NOT erased AND name COLLATE "C" !~ '^[A-Z]?[a-z0-9]*$';
