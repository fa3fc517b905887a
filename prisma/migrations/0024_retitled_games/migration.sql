-- A title can now change more than once, so a flag no longer tells a node that its copy is old.
ALTER TABLE "games" DROP COLUMN "text_erased", ADD COLUMN "terms_version" INTEGER NOT NULL DEFAULT 0;
