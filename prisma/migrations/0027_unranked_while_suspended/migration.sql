-- The ledger keeps them, and they are put back when the suspension ends.
DELETE FROM ratings USING players WHERE id = player_id AND suspended;
