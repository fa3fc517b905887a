ALTER TABLE "reviews" ADD COLUMN "chances" JSON NOT NULL DEFAULT '[]';

-- The next request goes through the game again for its chances, and keeps the decisions.
UPDATE "reviews" SET "seq" = 0;
