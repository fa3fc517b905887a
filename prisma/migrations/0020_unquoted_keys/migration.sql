-- 0.1.0 stored an Idempotency-Key header with its quotes, and a retry now comes without them. The row
-- is copied and not renamed, as it may be from a socket, where quotes are part of the key.
INSERT INTO idempotency_keys (player_id, key, fingerprint, outcome, created_at)
SELECT player_id, regexp_replace(substr(key, 2, length(key) - 2), E'\\\\(.)', E'\\1', 'g'),
    fingerprint, outcome, created_at
FROM idempotency_keys
WHERE key ~ E'^"([^"\\\\]|\\\\["\\\\])+"$'
ON CONFLICT DO NOTHING;
