ALTER TABLE "tournaments"
    ADD COLUMN "named_by" UUID,
    ADD COLUMN "options_by" UUID,
    ADD COLUMN "next_round_at" TIMESTAMP(3),
    ADD COLUMN "text_changed" BOOLEAN NOT NULL DEFAULT false;

-- Their organisers were told that nobody could join after the start.
UPDATE "tournaments" SET "named_by" = "organiser_id", "options_by" = "organiser_id",
    "settings" = ("settings"::jsonb || '{"lateEntry": false, "startsAt": null, "roundEverySeconds": 0}')::json;

ALTER TABLE "tournaments" ALTER COLUMN "named_by" SET NOT NULL, ALTER COLUMN "options_by" SET NOT NULL;
CREATE INDEX "tournaments_named_by_idx" ON "tournaments"("named_by");
CREATE INDEX "tournaments_options_by_idx" ON "tournaments"("options_by");

ALTER TABLE "tournament_entries" ADD COLUMN "rounds_before" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "results_to_count" ADD COLUMN "absent" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

ALTER TABLE "admin_log" ADD COLUMN "tournament_id" UUID;
