CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

-- Export and deletion look a member up in every server at once.
CREATE INDEX members_by_user ON members (user_id);
CREATE INDEX changes_by_member ON changes (user_id);
CREATE INDEX daily_puzzles_by_author ON daily_puzzles (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX daily_totals_by_member ON daily_totals (user_id);
CREATE INDEX duel_totals_by_member ON duel_totals (user_id);
CREATE INDEX game_counts_by_member ON game_counts (user_id);
CREATE INDEX practice_puzzles_by_user ON practice_puzzles (user_id);
CREATE INDEX solo_records_by_member ON solo_records (user_id);

-- A member who deletes their data leaves a failed play with no answers on each open puzzle that they
-- had touched, so that they get no second try. It goes when the puzzle closes.
CREATE TRIGGER forget_spent_tries AFTER UPDATE OF closed ON daily_puzzles WHEN new.closed
BEGIN
    DELETE FROM daily_plays WHERE puzzle_id = new.id AND outcome = 'failed' AND answers = '';
END;
