-- It held the notices that a paused channel's client could not see. Every client now sees them all.
ALTER TABLE "channels" DROP COLUMN "paused_notices";
