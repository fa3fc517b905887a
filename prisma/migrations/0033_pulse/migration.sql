-- The latest beat of any node, in milliseconds since 1970. Setting an unlogged sequence writes nothing
-- to disk, as setting a row would. Before Postgres 15 there are none, and the beats are only dearer.
DO $$
DECLARE
  writer regrole;
BEGIN
  EXECUTE format(
    'CREATE %s SEQUENCE pulse',
    CASE WHEN current_setting('server_version_num')::int >= 150000 THEN 'UNLOGGED' END
  );
  -- The nodes may connect as a role that does not own the tables.
  FOR writer IN
    SELECT grantee FROM pg_class, aclexplode(relacl)
    WHERE oid = 'heartbeat'::regclass AND privilege_type = 'UPDATE' AND grantee <> 0
  LOOP
    EXECUTE format('GRANT SELECT, UPDATE ON SEQUENCE pulse TO %s', writer);
  END LOOP;
END $$;
