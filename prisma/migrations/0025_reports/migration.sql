CREATE TABLE "reports" (
    "id" UUID NOT NULL PRIMARY KEY,
    "at" TIMESTAMP(3) NOT NULL,
    "player_id" UUID NOT NULL,
    "reason" TEXT,
    "type" TEXT NOT NULL,
    "game_id" UUID,
    "tournament_id" UUID,
    "number" INTEGER,
    "said_at" TIMESTAMP(3),
    "author_id" UUID NOT NULL,
    "text" TEXT,
    "card_names" TEXT[]
);
CREATE INDEX "reports_player_id_id_idx" ON "reports"("player_id", "id");
CREATE INDEX "reports_author_id_idx" ON "reports"("author_id");
ALTER TABLE "reports" ENABLE ROW LEVEL SECURITY;

INSERT INTO "reports"
SELECT report."id", report."at", report."player_id", report."reason", 'chat', "game_id", NULL, "number",
    message."at", message."player_id", message."text", '{}'
FROM "chat_reports" AS report JOIN "chat_messages" AS message USING ("game_id", "number")
WHERE message."text" <> '';

DROP TABLE "chat_reports";
