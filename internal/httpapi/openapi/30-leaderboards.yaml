tags:
  - {name: Leaderboards, description: "Exact ranks for each mode, season, division and period."}
paths:
  /v1/boards:
    get:
      operationId: listBoards
      tags: [Leaderboards]
      summary: List the open modes that are named after a board, and their daily deals
      security: []
      parameters:
        - {name: day, in: query, description: "A past UTC day, for its deals. By default today.", schema: {$ref: "#/components/schemas/Day"}}
      responses:
        "200":
          description: The boards.
          content:
            application/json:
              schema:
                type: object
                required: [boards]
                additionalProperties: false
                properties:
                  boards:
                    type: array
                    items:
                      type: object
                      required: [board, max_score, daily_game]
                      additionalProperties: false
                      properties:
                        board: {$ref: "#/components/schemas/Board"}
                        max_score: {type: integer, minimum: 0, description: The score of a full board.}
                        daily_game: {$ref: "#/components/schemas/Game"}
              example: {boards: [{board: "12x12", max_score: 10434, daily_game: 914}]}
  "/v1/leaderboards/{mode}":
    get:
      operationId: getLeaderboard
      tags: [Leaderboards]
      summary: Read a page of a leaderboard
      description: >-
        A leaderboard has one entry for each player: their best verified run with at least one apple. Better means a higher `score`, then a
        lower `last_apple_tick`. Entries equal in both share a rank, and are listed in the order in which they were accepted.
      security: []
      parameters:
        - {$ref: "#/components/parameters/ModeParameter"}
        - {$ref: "#/components/parameters/SeasonParameter"}
        - {$ref: "#/components/parameters/DivisionParameter"}
        - {$ref: "#/components/parameters/Live"}
        - {$ref: "#/components/parameters/Refereed"}
        - {$ref: "#/components/parameters/Period"}
        - {$ref: "#/components/parameters/GameParameter"}
        - {$ref: "#/components/parameters/Daily"}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/CursorParameter"}
        - name: players
          in: query
          description: >-
            Up to 200 ids, comma-separated: only these entries, all on one page, with their ranks on the whole leaderboard. Unranked ids are
            skipped.
          schema: {type: array, items: {type: string}, maxItems: 200}
          explode: false
        - {$ref: "#/components/parameters/Format"}
        - {$ref: "#/components/parameters/IfNoneMatch"}
      responses:
        "200":
          description: The page, or with `format=csv` every entry.
          headers: {ETag: {$ref: "#/components/headers/PageETag"}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/Leaderboard"}}
            text/csv:
              schema: {type: string}
              example: |
                rank,name,score,length,last_apple_tick,outcome,game,live,refereed,reviewed,flags,submitted_at,player_id,run_id
                1,adder,4,4,8,wall,914,false,false,false,,2026-12-25 09:30:00,w4nd7xk2qe5bm3tvc5ty2rg6hv,f2hc6zp4sa7ej3ubk3vq7m2xw5
        "304": {$ref: "#/components/responses/NotModified"}
        "404":
          description: "`board_not_ranked`: there is no such mode."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [board_not_ranked]}}
  "/v1/leaderboards/{mode}/players/{id}":
    get:
      operationId: getWindow
      tags: [Leaderboards]
      summary: Read a player's entry and its neighbours
      description: >-
        It is current as soon as a submission is answered, even where pages are read from a replica. Its cursors lead on through the
        leaderboard's pages.
      security: []
      parameters:
        - {$ref: "#/components/parameters/ModeParameter"}
        - {$ref: "#/components/parameters/SeasonParameter"}
        - {$ref: "#/components/parameters/PlayerId"}
        - name: around
          in: query
          description: "The most entries on each side: 0 to 500, by default 0."
          schema: {type: integer, minimum: 0, maximum: 500, default: 0}
        - {$ref: "#/components/parameters/DivisionParameter"}
        - {$ref: "#/components/parameters/Live"}
        - {$ref: "#/components/parameters/Refereed"}
        - {$ref: "#/components/parameters/Period"}
        - {$ref: "#/components/parameters/GameParameter"}
        - {$ref: "#/components/parameters/Daily"}
        - {$ref: "#/components/parameters/IfNoneMatch"}
      responses:
        "200":
          description: The window.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Leaderboard"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        "404":
          description: "`not_ranked`: the player has no entry on this leaderboard. `board_not_ranked`: there is no such mode."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [not_ranked, board_not_ranked]}}
  "/v1/leaderboards/{mode}/records":
    get:
      operationId: listRecords
      tags: [Leaderboards]
      summary: List the runs that have led an all-time leaderboard
      description: >-
        The newest comes first. A run that no longer counts there is left out, as when it is disqualified or its player is banned. A page
        may be short without being the last.
      security: []
      parameters:
        - {$ref: "#/components/parameters/ModeParameter"}
        - {$ref: "#/components/parameters/SeasonParameter"}
        - {$ref: "#/components/parameters/DivisionParameter"}
        - {$ref: "#/components/parameters/Live"}
        - {$ref: "#/components/parameters/Refereed"}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/CursorParameter"}
      responses:
        "200":
          description: The records.
          content:
            application/json:
              schema:
                type: object
                required: [records, next_cursor]
                additionalProperties: false
                properties:
                  records: {type: array, items: {$ref: "#/components/schemas/Record"}}
                  next_cursor: {$ref: "#/components/schemas/Cursor"}
        "404":
          description: "`board_not_ranked`: there is no such mode."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [board_not_ranked]}}
components:
  schemas:
    Record:
      type: object
      description: A run that took first place.
      required: [rank, player, run_id, game, score, length, last_apple_tick, outcome, flags, live, submitted_at, refereed, reviewed, set_at, beaten_at]
      additionalProperties: false
      properties:
        rank: {type: integer, minimum: 1, description: "The rank that its result would have now."}
        player: {$ref: "#/components/schemas/PlayerRef"}
        run_id: {$ref: "#/components/schemas/Id"}
        game: {$ref: "#/components/schemas/Game"}
        clock: {$ref: "#/components/schemas/Clock"}
        score: {type: integer, minimum: 1}
        length: {type: integer, minimum: 2}
        last_apple_tick: {type: integer, minimum: 1}
        outcome: {$ref: "#/components/schemas/Outcome"}
        flags: {type: array, items: {$ref: "#/components/schemas/Flag"}}
        live: {type: boolean}
        submitted_at: {$ref: "#/components/schemas/Time"}
        refereed: {type: boolean}
        reviewed: {type: boolean, description: Whether a moderator has kept the run.}
        set_at: {$ref: "#/components/schemas/Time"}
        beaten_at: {type: [string, "null"], format: date-time, description: "When the next record was set, or null for the one that stands."}
    Entry:
      type: object
      description: A player's best run on a leaderboard.
      required: [rank, player, run_id, game, score, length, last_apple_tick, outcome, flags, live, submitted_at, refereed, reviewed]
      additionalProperties: false
      properties:
        rank: {type: integer, minimum: 1, description: "Entries equal in `score` and `last_apple_tick` share a rank: 1, 2, 2, 4."}
        player: {$ref: "#/components/schemas/PlayerRef"}
        run_id: {$ref: "#/components/schemas/Id"}
        game: {$ref: "#/components/schemas/Game"}
        clock: {$ref: "#/components/schemas/Clock"}
        score: {type: integer, minimum: 1}
        length: {type: integer, minimum: 2}
        last_apple_tick: {type: integer, minimum: 1}
        outcome: {$ref: "#/components/schemas/Outcome"}
        flags: {type: array, items: {$ref: "#/components/schemas/Flag"}}
        live: {type: boolean}
        submitted_at: {$ref: "#/components/schemas/Time"}
        refereed: {type: boolean}
        reviewed: {type: boolean, description: Whether a moderator has kept the run.}
      examples:
        - rank: 1
          player: {id: w4nd7xk2qe5bm3tvc5ty2rg6hv, name: adder}
          run_id: f2hc6zp4sa7ej3ubk3vq7m2xw5
          game: 914
          score: 4
          length: 4
          last_apple_tick: 8
          outcome: wall
          flags: []
          live: false
          refereed: false
          reviewed: false
          submitted_at: "2026-12-25T09:30:00.25Z"
    Leaderboard:
      type: object
      description: A part of a leaderboard.
      required: [mode, season, board, division, total, entries, next_cursor, prev_cursor]
      additionalProperties: false
      properties:
        mode: {$ref: "#/components/schemas/ModeName"}
        season: {$ref: "#/components/schemas/Season"}
        board: {$ref: "#/components/schemas/Board"}
        division: {$ref: "#/components/schemas/Division"}
        period: {type: string, description: "The query's period, with `today` and `this-week` as the dates that they stood for."}
        daily: {$ref: "#/components/schemas/Day", description: The day of the query's daily deal.}
        game: {$ref: "#/components/schemas/Game", description: "The query's game number, or that of its daily deal."}
        total: {type: integer, minimum: 0, description: The entries of the whole leaderboard.}
        entries: {type: array, items: {$ref: "#/components/schemas/Entry"}}
        next_cursor: {$ref: "#/components/schemas/Cursor"}
        prev_cursor: {$ref: "#/components/schemas/Cursor"}
