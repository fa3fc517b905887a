-- A player's export reads each of these lists in order, a page at a time.
CREATE INDEX "invitations_player_id_game_id_seq_idx" ON "invitations"("player_id", "game_id", "seq");

CREATE INDEX "invitations_inviter_id_game_id_seq_idx" ON "invitations"("inviter_id", "game_id", "seq");

CREATE INDEX "tournament_entries_player_id_tournament_id_idx" ON "tournament_entries"("player_id", "tournament_id");

CREATE INDEX "tournaments_organiser_id_id_idx" ON "tournaments"("organiser_id", "id");

DROP INDEX "tournaments_named_by_idx";

CREATE INDEX "tournaments_named_by_id_idx" ON "tournaments"("named_by", "id");

DROP INDEX "tournaments_options_by_idx";

CREATE INDEX "tournaments_options_by_id_idx" ON "tournaments"("options_by", "id");
