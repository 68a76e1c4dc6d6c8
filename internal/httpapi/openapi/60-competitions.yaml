tags:
  - {name: Competitions, description: "Cups and bot contests, with a deadline, limited attempts and final standings."}
paths:
  /v1/competitions:
    post:
      operationId: createCompetition
      tags: [Competitions]
      summary: Create a competition
      description: Its rules cannot be changed afterwards.
      security: [{moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Give `mode` or `board`.
              required: [name, ends_at]
              additionalProperties: false
              properties:
                name: {type: string, minLength: 1, maxLength: 100}
                mode: {$ref: "#/components/schemas/ModeName"}
                board: {$ref: "#/components/schemas/Board"}
                ends_at: {type: string, format: date-time, description: When the last ticket is issued.}
                starts_at: {type: string, format: date-time, description: By default now.}
                clock: {$ref: "#/components/schemas/Clock", description: "By default `steady`."}
                division: {$ref: "#/components/schemas/Division", description: "By default `human`."}
                rounds: {type: integer, minimum: 1, maximum: 1000, description: "Each round is one game. By default 1, or the length of `deals`."}
                deals:
                  type: [string, array]
                  items: {$ref: "#/components/schemas/Game"}
                  description: >-
                    `fresh` (the default): a new number for each attempt. `shared`: one secret number for each round. Or a list of game
                    numbers, one for each round, which counts as shared.
                attempts: {type: [integer, "null"], minimum: 1, description: "For each player and round. By default `null`, which is no limit."}
                require: {$ref: "#/components/schemas/Requirement", description: "By default `refereed` for people on fresh deals, or else `live`."}
                grace_seconds: {type: integer, minimum: 0, maximum: 2592000, description: "How long after `ends_at` runs still count. By default 900."}
            example: {name: Winter cup, board: "12x12", ends_at: "2099-12-27T18:00:00Z", deals: shared, attempts: 3}
      responses:
        "201":
          description: The competition.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Competition"}}}
        "422":
          description: "`board_not_ranked`: the board has no leaderboard here. `idempotency_key_reused`: the key came with another request."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [board_not_ranked, idempotency_key_reused]}}
    get:
      operationId: listCompetitions
      tags: [Competitions]
      summary: List the competitions, newest first
      security: []
      parameters: [{$ref: "#/components/parameters/Limit"}, {$ref: "#/components/parameters/CursorParameter"}]
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                required: [competitions, next_cursor]
                additionalProperties: false
                properties:
                  competitions: {type: array, items: {$ref: "#/components/schemas/Competition"}}
                  next_cursor: {$ref: "#/components/schemas/Cursor"}
  "/v1/competitions/{id}":
    get:
      operationId: getCompetition
      tags: [Competitions]
      summary: Read a competition
      security: []
      parameters: [{$ref: "#/components/parameters/CompetitionId"}]
      responses:
        "200":
          description: The competition.
          content: {application/json: {schema: {$ref: "#/components/schemas/Competition"}}}
        "404": {$ref: "#/components/responses/NotFound"}
  "/v1/competitions/{id}/standings":
    get:
      operationId: getStandings
      tags: [Competitions]
      summary: Read a page of a competition's standings
      description: >-
        A player's result in a round is their best run of it. The higher sum of scores wins, then the lower sum of `last_apple_tick`; equals
        share a rank. Until the competition is final, rulings and bans move the standings as they do a leaderboard.
      security: []
      parameters:
        - {$ref: "#/components/parameters/CompetitionId"}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/CursorParameter"}
        - name: players
          in: query
          description: "Up to 200 ids, comma-separated: only these entries, all on one page, with their ranks among all."
          schema: {type: array, items: {type: string}, maxItems: 200}
          explode: false
        - {$ref: "#/components/parameters/Format"}
        - {$ref: "#/components/parameters/IfNoneMatch"}
      responses:
        "200":
          description: The page, or with `format=csv` every entry.
          headers: {ETag: {$ref: "#/components/headers/PageETag"}}
          content:
            application/json:
              schema:
                type: object
                required: [total, entries, next_cursor, prev_cursor]
                additionalProperties: false
                properties:
                  total: {type: integer, minimum: 0, description: The number of entries in all.}
                  entries: {type: array, items: {$ref: "#/components/schemas/Standing"}}
                  next_cursor: {$ref: "#/components/schemas/Cursor"}
                  prev_cursor: {$ref: "#/components/schemas/Cursor"}
            text/csv:
              schema: {type: string}
              example: |
                rank,name,score,ticks,rounds_played,wins,losses,mean_ticks,sd_ticks,player_id
                1,adder,4,8,1,0,1,13,0,w4nd7xk2qe5bm3tvc5ty2rg6hv
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
  "/v1/competitions/{id}/attempts":
    get:
      operationId: getAttempts
      tags: [Competitions]
      summary: Read your own attempts at each round
      description: A client that was interrupted finds the ticket of its unfinished attempt here, and need not spend another.
      security: [{player: []}]
      parameters: [{$ref: "#/components/parameters/CompetitionId"}]
      responses:
        "200":
          description: Every round, in order.
          content:
            application/json:
              schema:
                type: object
                required: [now, rounds]
                additionalProperties: false
                properties:
                  now: {$ref: "#/components/schemas/Time", description: "The service's time, for a countdown."}
                  rounds:
                    type: array
                    items:
                      type: object
                      required: [round, used, left, ticket, taken_at, best_score]
                      additionalProperties: false
                      properties:
                        round: {type: integer, minimum: 1}
                        used: {type: integer, minimum: 0}
                        left: {type: [integer, "null"], minimum: 0, description: "`null` if there is no limit."}
                        ticket:
                          oneOf: [{$ref: "#/components/schemas/Ticket"}, {type: "null"}]
                          description: "The latest attempt's, if no run has spent it. Its age still counts from `taken_at`."
                        taken_at: {type: [string, "null"], format: date-time, description: When the latest attempt was taken.}
                        best_score: {type: [integer, "null"], minimum: 0, description: That of your best run that ranks.}
              example: {now: "2026-12-25T09:30:00.25Z", rounds: [{round: 1, used: 1, left: 2, ticket: null, taken_at: "2026-12-25T09:20:00Z", best_score: 39}]}
        "404": {$ref: "#/components/responses/NotFound"}
  "/v1/competitions/{id}/final":
    post:
      operationId: makeFinal
      tags: [Competitions]
      summary: Make a competition final
      description: >-
        This freezes the standings and puts them in the public log. Later rulings do not move them. Doing it again changes nothing.
      security: [{moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/CompetitionId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "200":
          description: The competition.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Competition"}
              example: {id: k3pd5vq2hn7ws4cbz6ty2mj7xa, name: Winter cup, state: final, mode: "12x12", rules: {}, board: "12x12", clock: steady, division: human, rounds: 1, deals: shared, attempts: 3, require: live, starts_at: "2026-12-25T09:30:00Z", ends_at: "2026-12-27T18:00:00Z", grace_seconds: 900, created_at: "2026-12-25T09:30:00Z", final_at: "2026-12-27T19:00:00Z", games: [914]}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`conflict`: it has not ended, or a run in it is held or disputed."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [conflict]}}
components:
  parameters:
    CompetitionId: {name: id, in: path, required: true, description: A competition's id., schema: {$ref: "#/components/schemas/Id"}}
  responses:
    Sealed:
      description: >-
        `sealed`: the run is on the shared deal of a competition that has not ended. Its owner and moderators get it by sending their token.
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [sealed]}}
  schemas:
    Requirement:
      type: string
      enum: [verified, live, refereed]
      description: "How a run must be played to count. `verified` is at any speed, as suits bots. `refereed` needs fresh deals."
    Competition:
      type: object
      description: A contest over some rounds, each of one game.
      required: [id, name, state, mode, board, rules, division, rounds, deals, attempts, require, starts_at, ends_at, grace_seconds, created_at, final_at]
      additionalProperties: false
      properties:
        id: {$ref: "#/components/schemas/Id"}
        name: {type: string}
        state: {type: string, enum: [upcoming, open, ended, final], description: "It is `open` until the grace is over."}
        mode: {$ref: "#/components/schemas/ModeName"}
        rules: {$ref: "#/components/schemas/Rules"}
        board: {$ref: "#/components/schemas/Board"}
        clock: {$ref: "#/components/schemas/Clock"}
        division: {$ref: "#/components/schemas/Division"}
        rounds: {type: integer, minimum: 1}
        deals: {type: string, enum: [fresh, shared]}
        games: {type: array, items: {$ref: "#/components/schemas/Game"}, description: "The shared number of each round, once it has ended."}
        attempts: {type: [integer, "null"], minimum: 1, description: "For each player and round; `null` is no limit."}
        require: {$ref: "#/components/schemas/Requirement"}
        starts_at: {$ref: "#/components/schemas/Time"}
        ends_at: {$ref: "#/components/schemas/Time"}
        grace_seconds: {type: integer, minimum: 0}
        created_at: {$ref: "#/components/schemas/Time"}
        final_at: {type: [string, "null"], format: date-time}
      examples:
        - id: k3pd5vq2hn7ws4cbz6ty2mj7xa
          name: Winter cup
          state: open
          mode: "12x12"
          rules: {}
          board: "12x12"
          clock: steady
          division: human
          rounds: 1
          deals: shared
          attempts: 3
          require: live
          starts_at: "2026-12-25T09:30:00Z"
          ends_at: "2026-12-27T18:00:00Z"
          grace_seconds: 900
          created_at: "2026-12-25T09:30:00Z"
          final_at: null
    Standing:
      type: object
      description: The sums of a player's best run of each round.
      required: [rank, player, score, ticks, rounds_played, wins, losses, mean_ticks, sd_ticks, run_id]
      additionalProperties: false
      properties:
        rank: {type: integer, minimum: 1}
        player:
          type: object
          required: [id, name]
          additionalProperties: false
          properties:
            id: {$ref: "#/components/schemas/Id"}
            name: {type: string, description: Empty for a player who was deleted after the competition became final.}
        score: {type: integer, minimum: 0}
        ticks: {type: integer, minimum: 0, description: "The sum of the runs' `last_apple_tick`."}
        rounds_played: {type: integer, minimum: 1}
        wins: {type: integer, minimum: 0, description: The rounds in which the board was filled.}
        losses: {type: integer, minimum: 0, description: The other rounds that were played.}
        mean_ticks: {type: number, minimum: 0, description: "The mean of the runs' `ticks`, lost games included, to three decimals."}
        sd_ticks: {type: number, minimum: 0, description: "Their sample standard deviation; 0 for one round."}
        run_id: {$ref: "#/components/schemas/Id", description: The latest of the runs.}
      examples:
        - rank: 1
          player: {id: w4nd7xk2qe5bm3tvc5ty2rg6hv, name: adder}
          score: 4
          ticks: 8
          rounds_played: 1
          wins: 0
          losses: 1
          mean_ticks: 13
          sd_ticks: 0
          run_id: f2hc6zp4sa7ej3ubk3vq7m2xw5
    Participation:
      type: object
      description: A run's part in the competition whose ticket it came with.
      required: [id, round, counted, reason]
      additionalProperties: false
      properties:
        id: {$ref: "#/components/schemas/Id"}
        round: {type: integer, minimum: 1}
        counted: {type: boolean, description: "Whether it met the rules when it arrived. As on a leaderboard, it ranks only while it is `verified`."}
        reason:
          type: [string, "null"]
          x-extensible-enum: [rejected, wrong_player, wrong_deal, ticket_used, too_late, not_live, not_refereed, null]
          description: "The first reason why it does not count, or `null`."
