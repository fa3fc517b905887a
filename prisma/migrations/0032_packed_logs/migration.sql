CREATE TABLE "packed_logs" (
    "game_id" UUID NOT NULL,
    "first_seq" INTEGER NOT NULL,
    "last_seq" INTEGER NOT NULL,
    "creator_id" UUID,
    "terms" JSON,
    "events" BYTEA NOT NULL,
    PRIMARY KEY ("game_id", "last_seq")
);
ALTER TABLE "packed_logs" ENABLE ROW LEVEL SECURITY;

CREATE TRIGGER "packed_logs_append_only"
    BEFORE UPDATE OF "game_id", "first_seq", "last_seq", "creator_id", "events" OR DELETE OR TRUNCATE
    ON "packed_logs" FOR EACH STATEMENT EXECUTE FUNCTION "refuse_to_change_events"();
CREATE TRIGGER "packed_logs_only_lose_text" BEFORE UPDATE OF "terms" ON "packed_logs" FOR EACH ROW
    WHEN (NEW."terms"::jsonb - 'name' - 'options' IS DISTINCT FROM OLD."terms"::jsonb - 'name' - 'options')
    EXECUTE FUNCTION "refuse_to_change_events"();

-- An event's row can now be deleted, but only once a packed part holds it.
DROP TRIGGER "events_append_only" ON "events";
CREATE TRIGGER "events_append_only"
    BEFORE UPDATE OF "game_id", "seq", "at", "type", "deadline" OR TRUNCATE ON "events"
    FOR EACH STATEMENT EXECUTE FUNCTION "refuse_to_change_events"();

CREATE FUNCTION "refuse_to_lose_events"() RETURNS TRIGGER LANGUAGE plpgsql AS $$
DECLARE
    loses BOOLEAN;
BEGIN
    -- EXECUTE plans it each time. A plan kept from when the table was small would scan all of it.
    EXECUTE 'SELECT EXISTS (
        SELECT FROM (SELECT game_id, min(seq), max(seq) FROM deleted GROUP BY game_id) AS gone
        WHERE NOT EXISTS (
            SELECT FROM packed_logs
            WHERE game_id = gone.game_id AND first_seq <= gone.min AND last_seq >= gone.max OFFSET 0
        )
    )' INTO loses;
    IF loses THEN
        RAISE EXCEPTION 'The event log is append-only: DELETE is refused';
    END IF;
    RETURN NULL;
END;
$$;
CREATE TRIGGER "events_only_leave_packed" AFTER DELETE ON "events" REFERENCING OLD TABLE AS "deleted"
    FOR EACH STATEMENT EXECUTE FUNCTION "refuse_to_lose_events"();

-- The games that are over and not yet packed, as a game's last event is the last to be packed.
CREATE INDEX "events_endings_idx" ON "events" ("at", "game_id")
    WHERE "type" IN ('gameFinished', 'gameCancelled');
