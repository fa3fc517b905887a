ALTER TABLE "players" ADD COLUMN "time_zone" TEXT;

ALTER TABLE "channels" ADD COLUMN "failure" TEXT;

-- A person who hears of a subject hears the new notice about it too. A program gets only what it
-- asked for, so a webhook gains them only if it had every type, or all that an app may have.
UPDATE "channels" SET "notices" = "notices" || ARRAY(
    SELECT "added" FROM (VALUES
        ('botTookSeat', 'timedOut'), ('pauseProposed', 'pauseAnswered'),
        ('invitationAnswered', 'playerLeft'), ('invited', 'invitationClosed')
    ) AS "like" ("had", "added") WHERE "had" = ANY ("notices")
) WHERE "type" <> 'webhook' OR cardinality(array_remove("notices", 'chat')) = 11;

-- Listings now hold the open proposal of a pause. It awaits those who have not since agreed, or
-- left their seat to a bot. The summary is edited as text, as jsonb would reorder its keys.
UPDATE "listings" SET "summary" = (left("summary"::text, -1) || ',"pauseProposal":' || json_build_object(
    'seat', "proposal"."data" -> 'seat',
    'until', to_char(
        timestamp 'epoch' + ("proposal"."data" ->> 'until')::bigint * interval '1 millisecond',
        'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'
    ),
    'awaiting', ARRAY(
        SELECT "seat"::int FROM json_array_elements_text("proposal"."data" -> 'awaiting') AS "seat"
        EXCEPT SELECT ("data" ->> 'seat')::int FROM "events"
        WHERE "game_id" = "proposal"."game_id" AND "seq" > "proposal"."seq"
          AND ("type" = 'pauseAgreed' OR "type" = 'controlChanged' AND "data" ->> 'control' <> 'player')
        ORDER BY 1
    )
)::text || '}')::json
FROM (
    SELECT "latest".* FROM "listings" AS "active", LATERAL (
        SELECT * FROM "events"
        WHERE "game_id" = "active"."game_id" AND "type" IN ('pauseProposed', 'pauseDeclined', 'gamePaused')
        ORDER BY "seq" DESC LIMIT 1
    ) AS "latest" WHERE "active"."status" = 'active'
) AS "proposal"
WHERE "listings"."game_id" = "proposal"."game_id" AND "proposal"."type" = 'pauseProposed';
