-- Each webhook is a reader of the journal's notices, so an event is stored once however many listen.
CREATE TABLE webhooks (
    seq        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id         text COLLATE "C" NOT NULL UNIQUE,
    url        text NOT NULL,
    events     text[] NOT NULL,
    format     text NOT NULL,
    secret     text NOT NULL,
    created_at timestamptz NOT NULL,

    position     bigint NOT NULL,            -- of the first notice that it has yet to deliver or pass over
    failures     integer NOT NULL DEFAULT 0, -- since the last success
    due_at       timestamptz,                -- no attempt is made before this; null once the receiver has said that it is gone
    lease        bigint NOT NULL DEFAULT 0,  -- grows with each claim, which fences off the instance that had it before
    leased_until timestamptz,

    last_at     timestamptz,                 -- null before the first attempt
    last_event  text NOT NULL DEFAULT '',
    last_status integer NOT NULL DEFAULT 0,  -- 0 if there was no answer
    last_error  text NOT NULL DEFAULT ''     -- empty after a success
);
