-- A node now keeps in memory which work has failed.
ALTER TABLE "results_to_rate" DROP COLUMN "retry_at";
