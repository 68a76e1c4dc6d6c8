tags:
  - {name: Moderation, description: "Disputes, rulings and their history."}
paths:
  "/v1/runs/{id}/disputes":
    post:
      operationId: disputeRun
      tags: [Moderation]
      summary: Dispute a run
      description: >-
        A run has at most one open dispute, and giving the same reason again changes nothing. A player may have ten reasons awaiting a ruling;
        the next gets 429. A banned player can dispute only their own runs.
      security: [{player: []}]
      parameters: [{$ref: "#/components/parameters/RunId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [reason], additionalProperties: false, properties: {reason: {$ref: "#/components/schemas/Reason"}}}
            example: {reason: "This is my run, with one more letter."}
      responses:
        "200":
          description: The reason joined the run's open dispute.
          content: {application/json: {schema: {$ref: "#/components/schemas/Dispute"}}}
        "201":
          description: The new dispute.
          content: {application/json: {schema: {$ref: "#/components/schemas/Dispute"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "410": {$ref: "#/components/responses/Deleted"}
        "422": {$ref: "#/components/responses/KeyReused"}
  /v1/disputes:
    get:
      operationId: listDisputes
      tags: [Moderation]
      summary: Read the queue of disputes
      description: >-
        Open disputes come with the best-ranked run first, but players' come after the service's, and new or unranked players' last. Closed ones come with the
        latest ruling first. A page ends early once it has 128 kB of complaints.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {name: status, in: query, description: "By default `open`.", schema: {type: string, enum: [open, closed], default: open}}
        - {name: player, in: query, description: Only the open disputes about this player's runs., schema: {$ref: "#/components/schemas/Id"}}
        - {name: run, in: query, description: "Only this run's open dispute, if it has one.", schema: {$ref: "#/components/schemas/Id"}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/CursorParameter"}
      responses:
        "200":
          description: A page of disputes.
          content: {application/json: {schema: {$ref: "#/components/schemas/DisputePage"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "410": {$ref: "#/components/responses/Deleted"}
  "/v1/disputes/{id}/ruling":
    post:
      operationId: ruleOnDispute
      tags: [Moderation]
      summary: Rule on a dispute
      description: "`keep` makes the run `verified`, even one that is held or disqualified. A rejected run stays rejected either way."
      security: [{moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/DisputeId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [decision, reason]
              additionalProperties: false
              properties:
                decision: {type: string, enum: [keep, disqualify]}
                also:
                  type: array
                  maxItems: 49
                  description: More disputes about the same player, which get the same ruling. All are closed, or none.
                  items:
                    type: object
                    required: [id]
                    additionalProperties: false
                    properties:
                      id: {$ref: "#/components/schemas/Id"}
                      reasons_seen: {$ref: "#/components/schemas/ReasonsSeen"}
                      rulings_seen: {$ref: "#/components/schemas/RulingsSeen"}
                reason: {$ref: "#/components/schemas/Reason"}
                reasons_seen: {$ref: "#/components/schemas/ReasonsSeen"}
                rulings_seen: {$ref: "#/components/schemas/RulingsSeen"}
                ban: {$ref: "#/components/schemas/AlsoBan"}
                move_to_bot: {$ref: "#/components/schemas/AlsoMoveToBot"}
            example: {decision: keep, reason: The route is ordinary play.}
      responses:
        "200":
          description: The dispute, closed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Dispute"}
              example:
                id: t3ya6kd2wq7bn5xe4hc2zm7rvf
                status: closed
                run_id: f2hc6zp4sa7ej3ubk3vq7m2xw5
                run:
                  id: f2hc6zp4sa7ej3ubk3vq7m2xw5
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
                  reviewed: true
                  submitted_at: "2026-12-25T09:30:00.25Z"
                  history: [&kept {action: keep, by: {role: admin}, run_id: f2hc6zp4sa7ej3ubk3vq7m2xw5, reason: The route is ordinary play., at: "2026-12-25T10:00:00Z"}]
                rank: 1
                opened_at: "2026-12-25T09:45:00Z"
                reasons: [{player: {id: k7rb2mqx5vd3hw6tnz4ce2ygfa, name: boa}, run_id: f2hc6zp4sa7ej3ubk3vq7m2xw5, reason: It looks scripted., at: "2026-12-25T09:45:00Z"}]
                ruling: *kept
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`conflict`: the dispute is already closed, or has a complaint or a ruling that was not seen."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [conflict]}}
        "422": {$ref: "#/components/responses/KeyReused"}
  "/v1/runs/{id}/status":
    put:
      operationId: setRunStatus
      tags: [Moderation]
      summary: Disqualify or reinstate a run
      description: >-
        It also closes the run's open dispute. The player's next best run takes a disqualified run's place on every leaderboard. Their later
        repeats of that run are held, until it is reinstated.
      security: [{moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/RunId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [status, reason]
              additionalProperties: false
              properties:
                status: {type: string, enum: [disqualified, verified]}
                reason: {$ref: "#/components/schemas/Reason"}
                reasons_seen: {$ref: "#/components/schemas/ReasonsSeen"}
                rulings_seen: {$ref: "#/components/schemas/RulingsSeen"}
                ban: {$ref: "#/components/schemas/AlsoBan"}
                move_to_bot: {$ref: "#/components/schemas/AlsoMoveToBot"}
            example: {status: disqualified, reason: Played by a program.}
      responses:
        "200":
          description: The run.
          content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`conflict`: the run was rejected, or has a complaint or a ruling that was not seen."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [conflict]}}
        "410": {$ref: "#/components/responses/Deleted"}
        "422": {$ref: "#/components/responses/KeyReused"}
  /v1/history:
    get:
      operationId: listHistory
      tags: [Moderation]
      summary: Read the history of moderation
      description: Newest first. Nothing is ever removed from it.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {name: player, in: query, description: Only actions on this player and their runs., schema: {$ref: "#/components/schemas/Id"}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/CursorParameter"}
      responses:
        "200":
          description: A page of actions.
          content:
            application/json:
              schema:
                type: object
                required: [history, next_cursor]
                additionalProperties: false
                properties:
                  history: {type: array, items: {$ref: "#/components/schemas/Action"}}
                  next_cursor: {$ref: "#/components/schemas/Cursor"}
  "/v1/history/{id}/undo":
    post:
      operationId: undoRuling
      tags: [Moderation]
      summary: Undo a ruling
      description: >-
        It reverses those of the ruling's actions that are still `undoable`. Each run is put back as it was, and the disputes that the ruling
        closed are open again.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {name: id, in: path, required: true, description: A `ruling_id` from the history., schema: {type: string}, example: "1"}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        content:
          application/json:
            schema: {type: object, additionalProperties: false, properties: {reason: {type: string, maxLength: 2000}}}
            example: {reason: The wrong run was chosen.}
      responses:
        "204": {description: It is undone.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`conflict`: nothing of it is left to undo. `name_taken`: another player now has the former name."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [conflict, name_taken]}}
        "422": {$ref: "#/components/responses/KeyReused"}
  /v1/moderators:
    post:
      operationId: addModerator
      tags: [Moderation]
      summary: Issue a moderator's token
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [name], additionalProperties: false, properties: {name: {$ref: "#/components/schemas/Name"}}}
            example: {name: mongoose}
      responses:
        "201":
          description: The moderator.
          content: {application/json: {schema: {$ref: "#/components/schemas/NewModerator"}}}
        "400": {$ref: "#/components/responses/BadName"}
        "409": {$ref: "#/components/responses/NameTaken"}
        "422": {$ref: "#/components/responses/KeyReused"}
    get:
      operationId: listModerators
      tags: [Moderation]
      summary: List the moderators
      security: [{admin: []}]
      responses:
        "200":
          description: All moderators, revoked ones too.
          content:
            application/json:
              schema:
                type: object
                required: [moderators]
                additionalProperties: false
                properties: {moderators: {type: array, items: {$ref: "#/components/schemas/Moderator"}}}
  "/v1/moderators/{id}":
    delete:
      operationId: revokeModerator
      tags: [Moderation]
      summary: Revoke a moderator's token
      description: Their actions stay in the history.
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/ModeratorId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "204": {description: The token no longer works.}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
  "/v1/moderators/{id}/resume":
    post:
      operationId: resumeModerator
      tags: [Moderation]
      summary: Turn on a moderator whom a restore has suspended
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/ModeratorId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "204": {description: "The token works again, unless it is revoked."}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
  /v1/me/disputes:
    get:
      operationId: listMyDisputes
      tags: [Moderation]
      summary: List your disputes
      description: Those about your runs, and those in which you complained. They show only your own reasons.
      security: [{player: []}]
      parameters: [{$ref: "#/components/parameters/Limit"}, {$ref: "#/components/parameters/CursorParameter"}]
      responses:
        "200":
          description: A page of disputes, newest first.
          content: {application/json: {schema: {$ref: "#/components/schemas/DisputePage"}}}
  "/v1/disputes/{id}":
    get:
      operationId: getDispute
      tags: [Moderation]
      summary: Read a dispute
      description: For moderators, a complainant and the run's owner. A player sees only their own reasons.
      security: [{player: []}, {moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/DisputeId"}]
      responses:
        "200":
          description: The dispute.
          content: {application/json: {schema: {$ref: "#/components/schemas/Dispute"}}}
        "404": {$ref: "#/components/responses/NotFound"}
components:
  schemas:
    Reason: {type: string, minLength: 1, maxLength: 2000, description: "Plain text, in the writer's words.", examples: ["This is my run, with one more letter."]}
    ReasonsSeen:
      type: integer
      minimum: 0
      description: How many `reasons` of the run's open dispute you have read. If it has more by now, nothing is changed and the answer is 409.
    RulingsSeen: {type: integer, minimum: 0, description: "The same, for the length of the run's `history`."}
    AlsoBan: {type: boolean, description: "Also ban the run's player, for the same reason. Both happen, or neither."}
    AlsoMoveToBot: {type: boolean, description: "Also move the run's player to the bot division, likewise."}
    Dispute:
      type: object
      description: A doubt about a run. A run has at most one that is open.
      required: [id, status, run_id, run, rank, opened_at, reasons, ruling]
      additionalProperties: false
      properties:
        id: {$ref: "#/components/schemas/Id"}
        status: {type: string, enum: [open, closed]}
        run_id: {$ref: "#/components/schemas/Id"}
        run: {$ref: "#/components/schemas/Run"}
        rank:
          type: [integer, "null"]
          minimum: 1
          description: The all-time rank that the run's result is worth now, or `null` if no ruling could make it rank.
        opened_at: {$ref: "#/components/schemas/Time"}
        reasons:
          type: array
          items: {$ref: "#/components/schemas/Complaint"}
          description: One for each flag, and the first 100 others, oldest first. A player is shown only their own.
        ruling: {oneOf: [{$ref: "#/components/schemas/Action"}, {type: "null"}], description: What closed the dispute.}
    DisputePage:
      type: object
      required: [disputes, next_cursor]
      additionalProperties: false
      properties:
        disputes: {type: array, items: {$ref: "#/components/schemas/Dispute"}}
        next_cursor: {$ref: "#/components/schemas/Cursor"}
        erased:
          type: array
          maxItems: 20
          description: Only on the first page of your own disputes. The latest runs that you disputed, and that went with their players' accounts.
          items:
            type: object
            required: [run_id, by_moderator, at]
            additionalProperties: false
            properties: {run_id: {$ref: "#/components/schemas/Id"}, by_moderator: {type: boolean}, at: {$ref: "#/components/schemas/Time"}}
    Complaint:
      type: object
      description: One reason for a dispute.
      examples:
        - {player: {id: k7rb2mqx5vd3hw6tnz4ce2ygfa, name: boa}, run_id: f2hc6zp4sa7ej3ubk3vq7m2xw5, reason: "This is my run, with one more letter.", at: "2026-12-25T09:30:00.25Z"}
      required: [player, run_id, reason, at]
      additionalProperties: false
      properties:
        player:
          oneOf: [{$ref: "#/components/schemas/PlayerRef"}, {type: "null"}]
          description: "`null` when the service itself complains, about a flag or a repeat."
        run_id: {$ref: "#/components/schemas/Id"}
        reason: {type: string, minLength: 1}
        at: {$ref: "#/components/schemas/Time"}
    Action:
      type: object
      description: One line of the append-only history.
      examples: [{action: keep, by: {role: admin}, run_id: f2hc6zp4sa7ej3ubk3vq7m2xw5, reason: The route is ordinary play., at: "2026-12-25T09:30:00.25Z"}]
      required: [action, by, reason, at]
      additionalProperties: false
      properties:
        action:
          type: string
          x-extensible-enum: [accept, keep, disqualify, reinstate, hold, release, reopen, close, ban, unban, rename, lock_name, unlock_name, move_to_bot, move_to_human, replace_token, sign_in_link, remove_entrant, delete, add_moderator, revoke_moderator]
        by:
          type: object
          description: Who took it.
          required: [role]
          additionalProperties: false
          properties:
            role: {type: string, enum: [admin, moderator]}
            id: {$ref: "#/components/schemas/Id"}
            name: {type: string, description: A moderator's name.}
        player_id: {$ref: "#/components/schemas/Id"}
        run_id: {$ref: "#/components/schemas/Id"}
        moderator_id: {$ref: "#/components/schemas/Id"}
        reason: {type: string, description: "Empty if none was given, and once the player is deleted."}
        at: {$ref: "#/components/schemas/Time"}
        subject_name: {type: string, description: "Only in `GET /v1/history`: the name that the player or the moderator has today."}
        mode: {$ref: "#/components/schemas/ModeName", description: The run's mode. Only the history has it.}
        former_name: {type: string, description: "Only in `GET /v1/history`: the name that a rename replaced."}
        undoable: {type: boolean, description: "Only in `GET /v1/history`: true while the action is in effect, and can be reversed."}
        ruling_id: {type: string, description: "Only in `GET /v1/history`: the same for all the actions of one ruling."}
        is_undo: {type: boolean, description: "Only in `GET /v1/history`: true for the actions of an undo."}
    Moderator:
      type: object
      required: [id, name, created_at, revoked_at]
      additionalProperties: false
      properties:
        id: {$ref: "#/components/schemas/Id"}
        name: {$ref: "#/components/schemas/Name"}
        created_at: {$ref: "#/components/schemas/Time"}
        revoked_at: {oneOf: [{$ref: "#/components/schemas/Time"}, {type: "null"}], description: "`null` while the token works."}
        suspended: {type: boolean, description: "Present after a restore, until the admin resumes the moderator."}
    NewModerator:
      type: object
      description: A moderator, with the token that is shown only once.
      required: [id, name, created_at, revoked_at, token]
      additionalProperties: false
      properties:
        id: {$ref: "#/components/schemas/Id"}
        name: {$ref: "#/components/schemas/Name"}
        created_at: {$ref: "#/components/schemas/Time"}
        revoked_at: {oneOf: [{$ref: "#/components/schemas/Time"}, {type: "null"}], description: "`null` while the token works."}
        token: {type: string, minLength: 20, description: "The secret for `Authorization: Bearer`. The service keeps only its hash.", examples: [spm_vb5kd2xq7hnw3zrc6tyj4fga2e]}
        sign_in_link: {$ref: "#/components/schemas/SignInLink", description: "Hand a person this, and a program the token."}
