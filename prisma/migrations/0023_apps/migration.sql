ALTER TABLE "tokens"
    ADD COLUMN "scopes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    ADD COLUMN "expires_at" TIMESTAMP(3),
    ADD COLUMN "client_id" TEXT,
    ADD COLUMN "app_origin" TEXT;
CREATE INDEX "tokens_expires_at_idx" ON "tokens" ("expires_at");

ALTER TABLE "tickets" ADD COLUMN "token_id" UUID;
CREATE FUNCTION "leave_queue"() RETURNS TRIGGER LANGUAGE plpgsql AS $$
BEGIN
    UPDATE "tickets" SET "status" = 'left'
    WHERE "status" = 'waiting' AND "player_id" = OLD."player_id" AND "token_id" = OLD."id";
    RETURN NULL;
END;
$$;
CREATE TRIGGER "token_leaves_queue" AFTER DELETE ON "tokens"
    FOR EACH ROW EXECUTE FUNCTION "leave_queue"();

CREATE TABLE "app_requests" (
    "user_code_hash" TEXT NOT NULL,
    "code_hash" TEXT,
    "client_id" TEXT NOT NULL,
    "scopes" TEXT[],
    "redirect_uri" TEXT,
    "challenge" TEXT,
    "state" TEXT,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "approver_id" UUID,
    "token_id" UUID,
    "polled_at" TIMESTAMP(3),
    "expires_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "app_requests_pkey" PRIMARY KEY ("user_code_hash")
);
CREATE UNIQUE INDEX "app_requests_code_hash_key" ON "app_requests" ("code_hash");
CREATE INDEX "app_requests_expires_at_idx" ON "app_requests" ("expires_at");
ALTER TABLE "app_requests" ENABLE ROW LEVEL SECURITY;
