-- A channel may have any number of deliveries, too many for the statement that deletes it. So that
-- statement only lists the channel here, and the server deletes its deliveries in batches.
CREATE TABLE "deleted_channels" (
    "id" UUID NOT NULL,

    CONSTRAINT "deleted_channels_pkey" PRIMARY KEY ("id")
);
ALTER TABLE "deleted_channels" ENABLE ROW LEVEL SECURITY;

CREATE FUNCTION "list_deleted_channel"() RETURNS TRIGGER LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO "deleted_channels" VALUES (OLD."id") ON CONFLICT DO NOTHING;
    RETURN NULL;
END;
$$;
CREATE TRIGGER "channel_deleted" AFTER DELETE ON "channels"
    FOR EACH ROW EXECUTE FUNCTION "list_deleted_channel"();

CREATE OR REPLACE FUNCTION "delete_push_channels"() RETURNS TRIGGER LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM "channels" WHERE "token_id" = OLD."id";
    RETURN NULL;
END;
$$;
