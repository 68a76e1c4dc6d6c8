tags:
  - {name: Competitions, description: "Cups and bot contests, with a deadline, limited attempts and final standings."}
paths:
  /v1/competitions:
    post:
      operationId: createCompetition
      tags: [Competitions]
      summary: Create a competition
      security: [{moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              description: Give `mode` or `board`.
              required: [name, ends_at]
              allOf: [{$ref: "#/components/schemas/CompetitionRules"}]
            example: {name: Winter cup, board: "12x12", ends_at: "2099-12-27T18:00:00Z", deals: shared, attempts: 3}
      responses:
        "201":
          description: The competition.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Competition"}}}
        "422": {$ref: "#/components/responses/CompetitionModeClosed"}
    get:
      operationId: listCompetitions
      tags: [Competitions]
      summary: List the competitions, newest first
      description: The cancelled ones are left out. The private ones need a moderator's token.
      security: []
      parameters: [{$ref: "#/components/parameters/Limit"}, {$ref: "#/components/parameters/CursorParameter"}]
      responses:
        "200":
          description: A page of them.
          content:
            application/json: {schema: {$ref: "#/components/schemas/CompetitionPage"}}
  /v1/me/competitions:
    get:
      operationId: listEnteredCompetitions
      tags: [Competitions]
      summary: List the competitions that you have entered, private ones too
      security: [{player: []}]
      parameters: [{$ref: "#/components/parameters/Limit"}, {$ref: "#/components/parameters/CursorParameter"}]
      responses:
        "200":
          description: A page of them, newest first.
          content:
            application/json: {schema: {$ref: "#/components/schemas/CompetitionPage"}}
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
    patch:
      operationId: changeCompetition
      tags: [Competitions]
      summary: Change a competition, or end it early
      description: >-
        Any rule may change until the first ticket. After that only `name` can, and `ends_at` until it has passed.
        A field that is left out keeps its value.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {$ref: "#/components/parameters/CompetitionId"}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CompetitionRules"}
            example: {name: Winter cup}
      responses:
        "200":
          description: The competition.
          content: {application/json: {schema: {$ref: "#/components/schemas/Competition"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CompetitionConflict"}
        "422": {$ref: "#/components/responses/CompetitionModeClosed"}
    delete:
      operationId: cancelCompetition
      tags: [Competitions]
      summary: Cancel a competition
      description: >-
        It leaves the list and has no standings, and its sealed runs open. A final one cannot be cancelled.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {$ref: "#/components/parameters/CompetitionId"}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      responses:
        "204": {description: It is cancelled.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CompetitionConflict"}
  "/v1/competitions/{id}/entrants":
    get:
      operationId: listEntrants
      tags: [Competitions]
      summary: List a competition's entrants
      description: >-
        They have taken a ticket, accepted the invitation, or been on a class list.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {$ref: "#/components/parameters/CompetitionId"}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/CursorParameter"}
      responses:
        "200":
          description: A page of them, the newest accounts first.
          content:
            application/json:
              schema:
                type: object
                required: [entrants, next_cursor]
                additionalProperties: false
                properties:
                  entrants: {type: array, items: {$ref: "#/components/schemas/PlayerRef"}}
                  next_cursor: {$ref: "#/components/schemas/Cursor"}
        "404": {$ref: "#/components/responses/NotFound"}
    post:
      operationId: enterCompetition
      tags: [Competitions]
      summary: Accept the invitation to a competition
      description: >-
        A private competition issues tickets only to its entrants. A wrong `invite`, or a removed player, gets 403.
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/CompetitionId"}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        content:
          application/json:
            schema: {type: object, additionalProperties: false, properties: {invite: {type: string}}}
            example: {invite: t6hw2cq5zk3vn7bd4mxj2ya5re}
      responses:
        "204": {description: You are an entrant.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CompetitionConflict"}
  "/v1/competitions/{id}/entrants/{player}":
    delete:
      operationId: removeEntrant
      tags: [Competitions]
      summary: Remove an entrant
      description: >-
        The player leaves the standings and cannot come back. Nothing else about them changes.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {$ref: "#/components/parameters/CompetitionId"}
        - {name: player, in: path, required: true, description: A player's id., schema: {$ref: "#/components/schemas/Id"}}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      responses:
        "204": {description: They are removed.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CompetitionConflict"}
  "/v1/competitions/{id}/class-list":
    post:
      operationId: enrolClass
      tags: [Competitions]
      summary: Make accounts for a class, and enter them
      description: >-
        This works with registration closed. If a row is bad, the answer is 400, its `detail` names the line, and
        nothing is created.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {$ref: "#/components/parameters/CompetitionId"}
        - {$ref: "#/components/parameters/IdempotencyKey"}
        - {name: preview, in: query, description: "Only read the list, and create nothing.", schema: {type: boolean, default: false}}
      requestBody:
        required: true
        description: Up to 500 names, one on each line, or a table with the headings `name` and perhaps `id`.
        content:
          text/csv:
            schema: {type: string}
            example: "name,id\nkrait,s101\ntaipan,s102\n"
      responses:
        "200":
          description: With `preview`, the names that the list has.
          content:
            application/json:
              schema:
                type: object
                required: [names]
                additionalProperties: false
                properties:
                  names: {type: array, items: {type: string}}
        "201":
          description: The entrants, in the order of the list.
          content:
            application/json:
              schema:
                type: object
                required: [entrants]
                additionalProperties: false
                properties:
                  entrants:
                    type: array
                    items:
                      type: object
                      required: [player, created, sign_in_link]
                      additionalProperties: false
                      properties:
                        player: {$ref: "#/components/schemas/PlayerRef"}
                        external_id: {type: string}
                        created: {type: boolean, description: False if they had an account already.}
                        sign_in_link: {$ref: "#/components/schemas/SignInLink"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CompetitionConflict"}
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
        - name: around
          in: query
          description: "A player's id: the page that has them in its middle, or no entries if they have no place."
          schema: {type: string}
        - {$ref: "#/components/parameters/Format"}
        - {$ref: "#/components/parameters/IfNoneMatch"}
      responses:
        "200":
          description: The page, or with `format=csv` the grade sheet. A moderator's token adds `external_id` to that.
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
                rank,name,score,ticks,rounds_played,round_1,player_id
                1,adder,4,8,1,4,w4nd7xk2qe5bm3tvc5ty2rg6hv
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
                  barred: {type: string, enum: [uninvited, removed], description: "Why you can take no ticket, if so."}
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
              example: {id: k3pd5vq2hn7ws4cbz6ty2mj7xa, name: Winter cup, state: final, mode: "12x12", rules: {}, board: "12x12", clock: steady, division: human, rounds: 1, deals: shared, attempts: 3, require: live, starts_at: "2026-12-25T09:30:00Z", ends_at: "2026-12-27T18:00:00Z", grace_seconds: 900, created_at: "2026-12-25T09:30:00Z", final_at: "2026-12-27T19:00:00Z", private: false, begun: true, games: [914]}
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
    CompetitionConflict:
      description: >-
        `conflict`: the competition has come too far for this. `competition_closed`: it takes no more entrants.
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [conflict, competition_closed]}}
    CompetitionModeClosed:
      description: "`board_not_ranked`: the board has no leaderboard here. `idempotency_key_reused`: the key came with another request."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [board_not_ranked, idempotency_key_reused]}}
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
    CompetitionRules:
      type: object
      additionalProperties: false
      properties:
        name: {type: string, minLength: 1, maxLength: 100}
        mode: {$ref: "#/components/schemas/ModeName"}
        board: {$ref: "#/components/schemas/Board"}
        ends_at: {type: string, description: "When the last ticket is issued, as a date-time. In a change, `now` ends it early."}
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
        private: {type: boolean, description: "It is listed only for moderators, and a player needs its `invite`."}
    Competition:
      type: object
      description: A contest over some rounds, each of one game.
      required: [id, name, state, mode, board, rules, division, rounds, deals, attempts, require, starts_at, ends_at, grace_seconds, created_at, final_at, private, begun]
      additionalProperties: false
      properties:
        id: {$ref: "#/components/schemas/Id"}
        name: {type: string}
        state: {type: string, enum: [upcoming, open, ended, final, cancelled], description: "It is `open` until the grace is over."}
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
        private: {type: boolean}
        begun: {type: boolean, description: "A ticket has been issued, so only `name` and `ends_at` can change."}
        invite: {type: string, description: "For a moderator: the secret that lets a player into a private one."}
        blocked_by:
          type: array
          items: {$ref: "#/components/schemas/Id"}
          description: "For a moderator who reads this one alone: up to 20 runs that keep it from becoming final."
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
          private: false
          begun: false
    CompetitionPage:
      type: object
      required: [competitions, next_cursor]
      additionalProperties: false
      properties:
        competitions: {type: array, items: {$ref: "#/components/schemas/Competition"}}
        next_cursor: {$ref: "#/components/schemas/Cursor"}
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
        mean_ticks: {type: number, minimum: 0, description: "The mean of the runs' `ticks`, to three decimals. Lost games are short, so compare it only where `losses` is 0."}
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
          x-extensible-enum: [rejected, wrong_player, wrong_deal, ticket_used, too_late, removed, not_live, not_refereed, null]
          description: "The first reason why it does not count, or `null`."
