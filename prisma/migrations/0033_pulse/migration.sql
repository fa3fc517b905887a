-- The latest beat of any node, in milliseconds since 1970. Setting an unlogged sequence writes nothing
-- to disk, as setting a row would. Before Postgres 15 there are none, and the beats are only dearer.
DO $$ BEGIN
  EXECUTE format(
    'CREATE %s SEQUENCE pulse',
    CASE WHEN current_setting('server_version_num')::int >= 150000 THEN 'UNLOGGED' END
  );
END $$;
