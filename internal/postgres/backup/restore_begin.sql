BEGIN;
SET client_min_messages = warning;
SELECT set_config('snakeproof.schema', :'schema', true);

-- Empty the schema. Dropping it would need its owner's rights, and would lose its grants.
DO $$
DECLARE
    statement text;
BEGIN
    FOREACH statement IN ARRAY ARRAY(
        SELECT format('DROP %s IF EXISTS %s CASCADE', object.type, object.identity)
        FROM pg_depend member
        JOIN pg_namespace ON refclassid = 'pg_namespace'::regclass AND refobjid = pg_namespace.oid,
        LATERAL pg_identify_object(classid, objid, 0) object
        WHERE nspname = current_setting('snakeproof.schema')
            AND classid IN ('pg_class'::regclass, 'pg_proc'::regclass, 'pg_type'::regclass, 'pg_collation'::regclass)
            -- A part of another object goes with that object, and a part of an extension stays.
            AND NOT EXISTS (
                SELECT FROM pg_depend part
                WHERE (part.classid, part.objid, part.objsubid) = (member.classid, member.objid, 0) AND part.deptype IN ('i', 'e')
            )
    ) LOOP
        EXECUTE statement;
    END LOOP;
END $$;
