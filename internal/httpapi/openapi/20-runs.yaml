tags:
  - {name: Runs, description: "Submitting replays, and reading them back."}
paths:
  /v1/runs:
    post:
      operationId: submitRun
      tags: [Runs]
      summary: Submit a run
      description: >-
        The service simulates the replay, and the score comes from that simulation. The first answer that applies is given, in the order 401,
        413, 400, 422 `wrong_rules` or `board_not_ranked`, 422 for a rejection, 200, 201.


        A retry is always safe: it gets the same run, spends no ticket and never changes `live`. With a competition's ticket, a retry is the
        same replay with the same ticket, so a replay that was sent before still counts.


        Unless configured otherwise, the limits are a body of 4 MiB after decompression; (W*H)^2 ticks, but at least 100,000; and ten presses
        a tick plus 10,000.
      security: [{player: []}]
      parameters:
        - name: mode
          in: query
          description: >-
            Where the run ranks. By default that is the ticket's mode; or else, by version 1's rules, the mode named after the board; or else
            the only open mode with that board and those rules.
          schema: {$ref: "#/components/schemas/ModeName"}
        - name: ticket
          in: query
          description: "The ticket on which the run was played. A bad ticket never refuses a run: it only leaves it not live."
          schema: {type: string}
        - {name: stamp, in: query, description: "The stamp from the last report of progress, for a refereed run.", schema: {type: string}}
        - name: client
          in: query
          description: The program that sends the run, and its version. It is no part of the replay, and a retry does not change it.
          schema: {type: string, maxLength: 64}
          example: mygame/1.4.0
      requestBody: {$ref: "#/components/requestBodies/ReplayBody"}
      responses:
        "200":
          description: This player has already submitted this canonical replay. The run comes with its current status.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        "201":
          description: The run is verified and durably stored.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        "400": {$ref: "#/components/responses/InvalidReplay"}
        "422":
          description: >-
            `board_not_ranked`: no open mode takes the run. `wrong_rules`: its board or rules are not its mode's. Then nothing is kept.
            Or the run is rejected, with `clock_not_started`,
            `ticks_after_end` or `claim_mismatch`, the simulated `result` and a `run_id`: the attempt is kept for audit and never ranked.
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [board_not_ranked, wrong_rules, clock_not_started, ticks_after_end, claim_mismatch]}}
  "/v1/runs/{id}":
    get:
      operationId: getRun
      tags: [Runs]
      summary: Read a run
      security: []
      parameters: [{$ref: "#/components/parameters/RunId"}]
      responses:
        "200":
          description: The run.
          content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "410": {$ref: "#/components/responses/Deleted"}
  "/v1/runs/{id}/replay":
    get:
      operationId: getReplay
      tags: [Runs]
      summary: Download a run's replay
      security: []
      parameters: [{$ref: "#/components/parameters/RunId"}]
      responses:
        "200":
          description: "The replay in canonical form: the bytes that a receipt hashes."
          content: {application/json: {schema: {$ref: "#/components/schemas/Replay"}}}
        "403": {$ref: "#/components/responses/Sealed"}
        "404": {$ref: "#/components/responses/NotFound"}
        "410": {$ref: "#/components/responses/Deleted"}
  /v1/tickets:
    post:
      operationId: issueTicket
      tags: [Runs]
      summary: Have a game dealt, to play it live
      description: >-
        A ticket is a game number dealt to one player for one run. The run is `live` when it is that deal, the ticket is unused, and the
        ticket's age at submission fits the play time (ticks times the tick length): at most 1% plus 250 ms less, and at most 5% plus 45
        seconds more. Tickets work across instances and restarts.


        A competition's ticket spends an attempt, so send an `Idempotency-Key` with it: a retry then spends none. An ordinary ticket ignores
        the key. A player of the other division gets 403.
      security: [{player: []}]
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Give `mode` or `board`, or else `competition`.
              additionalProperties: false
              properties:
                mode: {$ref: "#/components/schemas/ModeName"}
                board: {$ref: "#/components/schemas/Board"}
                clock: {$ref: "#/components/schemas/Clock", description: "By default `steady`."}
                deal: {type: string, enum: [new, daily], description: "`new` (the default) is a random game number; `daily` is today's deal."}
                competition: {$ref: "#/components/schemas/Id", description: "A competition, which settles the board, the clock and the deal."}
                round: {type: integer, minimum: 1, maximum: 1000, description: "The competition's round, by default 1."}
            example: {board: "12x12", clock: steady, deal: new}
      responses:
        "201":
          description: The ticket.
          content: {application/json: {schema: {$ref: "#/components/schemas/Ticket"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`competition_closed`: it has not started, or `ends_at` has passed. `no_attempts_left`: the round's attempts are spent."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [competition_closed, no_attempts_left]}}
        "422":
          description: "`board_not_ranked`: there is no such open mode. `idempotency_key_reused`: the key came with another request."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [board_not_ranked, idempotency_key_reused]}}
  /v1/progress:
    post:
      operationId: reportProgress
      tags: [Runs]
      summary: Report a live run while it is played
      description: >-
        Report about every two seconds, to have the run refereed. Wait 3 s for the answer; after that, send the old stamp again with all that
        was played since.
      security: [{player: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ticket, inputs]
              additionalProperties: false
              properties:
                ticket: {type: string}
                stamp: {type: string, pattern: "^[A-Za-z0-9_-]*$", maxLength: 999, description: From the last answer. The first report has none.}
                inputs: {type: string, description: The text log played since the last report. It may begin with a count.}
            example: {ticket: TICKET, inputs: R7D1}
      responses:
        "200":
          description: The stamp for the next report, or for the run.
          content:
            application/json:
              schema:
                type: object
                required: [stamp]
                additionalProperties: false
                properties: {stamp: {type: string, pattern: "^[A-Za-z0-9_-]*$", maxLength: 999}}
components:
  schemas:
    Ticket:
      type: object
      description: A game dealt to one player for one run.
      required: [ticket, mode, board, rules, game, start_within_ms]
      additionalProperties: false
      properties:
        ticket: {type: string, pattern: "^[A-Za-z0-9_-]+$", description: "For `POST /v1/runs?ticket=`."}
        game: {$ref: "#/components/schemas/Game"}
        start_within_ms: {type: integer, minimum: 1, description: "How soon play should start. After that, ask for another ticket."}
        mode: {$ref: "#/components/schemas/ModeName"}
        board: {$ref: "#/components/schemas/Board"}
        rules: {$ref: "#/components/schemas/Rules"}
        clock: {$ref: "#/components/schemas/Clock", description: It is left out if the rules have a `tick_ms`.}
      examples: [{ticket: dtssCQilAx0ABmN0uxkGyC23TtfVSzzuI14MGwwMAB48m1amYme5WBSEFprRC5Q, mode: "12x12", board: "12x12", rules: {}, clock: steady, game: 593366043, start_within_ms: 20000}]
    Replay:
      type: object
      description: >-
        A run as the client recorded it. The reader also forgives a byte order mark, UTF-16, gzip, a code fence, letter case, numbers in
        strings and unknown keys. The service always answers with the canonical form.
      required: [board, game, inputs]
      properties:
        version: {type: integer, enum: [1, 2], description: The version of the rules and of the format.}
        board: {$ref: "#/components/schemas/Board"}
        rules: {$ref: "#/components/schemas/Rules"}
        game: {$ref: "#/components/schemas/Game"}
        clock: {$ref: "#/components/schemas/Clock"}
        inputs:
          type: [string, array]
          items: {type: [string, array, "null"], items: {type: string}}
          description: >-
            Every press, refused ones too, and the ticks between them. As text, `R7D6` is: press right, seven ticks, press down, six ticks. As
            an array, one entry for each tick holds the presses that came before it: `["R","",["up","left"],null]`.
        claim: {$ref: "#/components/schemas/Claim"}
        apple_cells:
          type: array
          items: {$ref: "#/components/schemas/Cell"}
          description: >-
            A hint for the audit: the cell of every apple that the client placed, in order, an uneaten last one included. It is not stored and
            never changes a verdict. A value that cannot be read gives a warning.
      examples: [{version: 1, board: "12x12", game: 914, clock: steady, inputs: R7D6, claim: {score: 4, outcome: wall}}]
    Claim:
      type: object
      description: "What the client believes happened. It is never trusted: each field that is present must equal the simulated value."
      properties:
        score: {type: integer, minimum: 0}
        length: {type: integer, minimum: 0}
        apples: {type: integer, minimum: 0}
        ticks: {type: integer, minimum: 0}
        last_apple_tick: {type: integer, minimum: 0}
        outcome: {$ref: "#/components/schemas/Outcome"}
        apple_ticks:
          type: array
          items: {type: integer, minimum: 0}
          description: >-
            The ticks on which the client ate its apples. With it, an audit can name the tick on which the client parted from the rules.
    Result:
      type: object
      description: What the service's own simulation found.
      required: [score, length, apples, ticks, last_apple_tick, outcome]
      additionalProperties: false
      properties:
        score: {type: integer, minimum: 0, description: "By default, each apple is worth the length that it makes."}
        length: {type: integer, minimum: 1}
        apples: {type: integer, minimum: 0}
        ticks: {type: integer, minimum: 0, description: A fatal tick is counted.}
        last_apple_tick: {type: integer, minimum: 0, description: "0 if no apple was eaten."}
        outcome: {$ref: "#/components/schemas/Outcome"}
      examples: [{score: 4, length: 4, apples: 1, ticks: 13, last_apple_tick: 8, outcome: wall}]
    RejectionCode:
      type: string
      x-extensible-enum: [clock_not_started, ticks_after_end, claim_mismatch]
      description: A tick came before the press that starts the clock, or after the run ended, or a claimed field differs from the simulation.
    Run:
      type: object
      required: [id, player, mode, season, board, status, result, flags, live, not_live_reason, submitted_at, history, refereed, not_refereed_reason, reviewed]
      additionalProperties: false
      properties: &run
        id: {$ref: "#/components/schemas/Id"}
        player: {$ref: "#/components/schemas/PlayerRef"}
        mode: {$ref: "#/components/schemas/ModeName"}
        season: {$ref: "#/components/schemas/Season"}
        board: {$ref: "#/components/schemas/Board"}
        game: {$ref: "#/components/schemas/Game", description: "Left out only of a sealed run, for others than its owner and moderators."}
        clock: {$ref: "#/components/schemas/Clock"}
        status:
          type: string
          enum: [verified, rejected, held, disqualified]
          description: Only `verified` ranks. A `held` run awaits a moderator.
        result: {$ref: "#/components/schemas/Result"}
        flags: {type: array, items: {$ref: "#/components/schemas/Flag"}}
        live: {type: boolean, description: "Whether it was played on a ticket, in real time."}
        not_live_reason:
          type: [string, "null"]
          x-extensible-enum: [no_ticket, invalid_ticket, wrong_player, wrong_deal, ticket_used, too_fast, too_slow, rejected, null]
          description: >-
            `null` for a live run. `wrong_deal` is another mode, game or clock than the ticket's. `rejected` marks a rejected attempt, which
            spends no ticket.
        submitted_at: {$ref: "#/components/schemas/Time", description: When the service accepted it.}
        client: {type: string, maxLength: 64, description: "The program that sent it, if that said."}
        code: {$ref: "#/components/schemas/RejectionCode", description: Only for a rejected run.}
        detail: {type: string, description: Why a rejected run was rejected.}
        history: {type: array, items: {$ref: "#/components/schemas/Action"}, description: "The rulings on the run, oldest first."}
        refereed: {type: boolean, description: "Whether it is live, and was reported piece by piece at its true pace on a deal that nobody knew."}
        not_refereed_reason:
          type: [string, "null"]
          x-extensible-enum: [not_live, open_deal, no_stamp, invalid_stamp, other_inputs, gap, off_pace, null]
          description: "`null` for a refereed run."
        reviewed: {type: boolean, description: Whether a moderator has kept the run.}
        not_ranked: {type: string, description: "Why the run counts on no leaderboard, in plain words. Left out if it does count."}
        competition: {$ref: "#/components/schemas/Participation"}
        sealed:
          type: boolean
          description: >-
            Present until the end of the competition whose shared deal the run is on. Others than its owner and moderators then get no `game`,
            no `detail`, and neither the details of its flags nor the reasons for its rulings.
      examples:
        - id: f2hc6zp4sa7ej3ubk3vq7m2xw5
          player: {id: w4nd7xk2qe5bm3tvc5ty2rg6hv, name: adder}
          mode: "12x12"
          season: 1
          board: "12x12"
          game: 914
          clock: steady
          status: verified
          result: {score: 4, length: 4, apples: 1, ticks: 13, last_apple_tick: 8, outcome: wall}
          flags: []
          live: false
          not_live_reason: no_ticket
          refereed: false
          not_refereed_reason: not_live
          reviewed: false
          submitted_at: "2026-12-25T09:30:00.25Z"
          history: []
    Submission:
      type: object
      description: A run, with where it leaves the player.
      required: [id, player, mode, season, board, status, result, flags, live, not_live_reason, submitted_at, history, rank, personal_best, refereed, not_refereed_reason, reviewed]
      additionalProperties: false
      properties:
        <<: *run
        rank: {type: [integer, "null"], minimum: 1, description: The player's all-time rank in the run's season and their division.}
        personal_best: {type: boolean, description: Whether this run is the one that holds that rank.}
        hold:
          type: object
          description: Only for a held run, which is stored and waits for a moderator.
          required: [message, move_releases]
          additionalProperties: false
          properties:
            message: {type: string, description: "Why it waits, in plain words for the player."}
            move_releases: {type: boolean, description: Whether the player's move to the `bot` division would release it.}
        warnings:
          type: array
          items: {type: string}
          minItems: 1
          description: The keys of the replay that were ignored, and a warning if it had no claim.
      examples:
        - id: f2hc6zp4sa7ej3ubk3vq7m2xw5
          player: {id: w4nd7xk2qe5bm3tvc5ty2rg6hv, name: adder}
          mode: "12x12"
          season: 1
          board: "12x12"
          game: 914
          clock: steady
          status: verified
          result: {score: 4, length: 4, apples: 1, ticks: 13, last_apple_tick: 8, outcome: wall}
          flags: []
          live: false
          not_live_reason: no_ticket
          refereed: false
          not_refereed_reason: not_live
          reviewed: false
          submitted_at: "2026-12-25T09:30:00.25Z"
          history: []
          rank: 1
          personal_best: true
    ExportedRun:
      type: object
      description: A run, with its replay.
      required: [id, player, mode, season, board, status, result, flags, live, not_live_reason, submitted_at, history, replay, refereed, not_refereed_reason, reviewed]
      additionalProperties: false
      properties:
        <<: *run
        replay: {$ref: "#/components/schemas/Replay"}
