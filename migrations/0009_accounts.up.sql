-- Search

-- The service works out the skeleton and the search terms of each name that is stored already.
ALTER TABLE players
    ADD name_indexed boolean NOT NULL DEFAULT false,
    ADD past_names   text[] NOT NULL DEFAULT '{}'; -- the latest few, newest first, whoever changed them
ALTER TABLE players ALTER name_indexed SET DEFAULT true;
CREATE INDEX players_to_index ON players (seq) WHERE NOT name_indexed;

UPDATE players p SET past_names = array_remove(ARRAY(
    SELECT name FROM former_names WHERE player = p.seq GROUP BY name ORDER BY max(action) DESC LIMIT 10), p.name)
WHERE seq IN (SELECT player FROM former_names);

-- A name has one term for each of its words: the rest of the name from there, as a search compares it.
CREATE TABLE search_terms (
    player bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    past   boolean NOT NULL,
    term   text COLLATE "C" NOT NULL,
    PRIMARY KEY (player, past, term)
);
CREATE INDEX search_terms_by_term ON search_terms (past, term, player);

-- Sign-in links

-- A link belongs to the token that its player or moderator had when it was made, and ends with that token.
CREATE TABLE sign_in_links (
    token_hash   bytea PRIMARY KEY,
    code_hash    bytea NOT NULL UNIQUE,
    sealed_token bytea, -- encrypted under the code; null if using the link replaces the token
    expires_at   timestamptz NOT NULL
);
CREATE INDEX sign_in_links_by_expiry ON sign_in_links (expires_at);
