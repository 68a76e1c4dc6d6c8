paths:
  /v1/activity:
    get:
      operationId: getActivity
      tags: [Moderation]
      summary: Count the players and runs of the last 30 days
      description: The counts may be some seconds behind. A run stays counted when it is erased or pruned.
      security: [{moderator: []}, {admin: []}]
      responses:
        "200":
          description: Each UTC day, today last.
          content: {application/json: {schema: {$ref: "#/components/schemas/Activity"}}}
  /v1/runs:
    get:
      operationId: listAllRuns
      tags: [Moderation]
      summary: List all players' runs, newest first
      description: A request looks at 20,000 runs at most, so a page may be short or empty although `next_cursor` is set.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {name: status, in: query, description: Only runs with this status., schema: {type: string, enum: [verified, rejected, held, disqualified]}}
        - {name: client, in: query, description: "Only runs with this label or, if it is empty, with none.", schema: {type: string, maxLength: 64}}
        - {name: mode, in: query, description: "Only this mode's runs, of any season.", schema: {$ref: "#/components/schemas/ModeName"}}
        - {name: likely_cause, in: query, description: "Only attempts with this cause or, if it is empty, with none.", schema: {type: string, maxLength: 64}}
        - {name: rejection, in: query, description: Only the attempts in the group with this `id`., schema: {type: string, pattern: "^[1-9][0-9]*$"}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/CursorParameter"}
      responses:
        "200":
          description: A page of runs.
          content: {application/json: {schema: {$ref: "#/components/schemas/RunPage"}}}
  "/v1/runs/{id}/accept":
    post:
      operationId: acceptRun
      tags: [Moderation]
      summary: Accept a rejected attempt at the score that the rules give
      description: >-
        It makes a new run of the same player from the replay without its claim. That is judged like any other run with
        no ticket, and its history names who accepted it. A retry is always safe.
      security: [{moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/RunId"}]
      requestBody: &acceptance
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              additionalProperties: false
              properties: {reason: {$ref: "#/components/schemas/Reason"}}
            example: {reason: Version 1.4.0 counted the score wrongly.}
      responses:
        "200":
          description: The player has this run already.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        "201":
          description: The new run.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`conflict`: it was not rejected with `claim_mismatch`, its season is over, or its deal is still sealed."
          content: &conflict
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [conflict]}}
        "410": {$ref: "#/components/responses/Deleted"}
        "422":
          description: "`board_not_ranked`: its mode is closed."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [board_not_ranked]}}
  /v1/rejections:
    get:
      operationId: listRejections
      tags: [Moderation]
      summary: Group the rejected attempts by client and likely cause
      description: >-
        It covers the attempts that are still kept, the largest group first. A new one is counted within 10 s. In a
        flood it is counted with no cause until its audit is done.
      security: [{moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/Limit"}, {$ref: "#/components/parameters/CursorParameter"}]
      responses:
        "200":
          description: A page of groups.
          content: {application/json: {schema: {$ref: "#/components/schemas/RejectionPage"}}}
  "/v1/rejections/{id}/accept":
    post:
      operationId: acceptRejections
      tags: [Moderation]
      summary: Accept all the attempts in a group
      description: >-
        The service accepts each attempt that the group has now, oldest first, and passes over any that it must refuse.
        The group has `accepting` until that is done.
      security: [{moderator: []}, {admin: []}]
      parameters:
        - {name: id, in: path, required: true, description: The group's `id`., schema: {type: string}, example: "1"}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody: *acceptance
      responses:
        "202":
          description: The work has begun.
          content: {application/json: {schema: {$ref: "#/components/schemas/Rejection"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {description: "`conflict`: the group's code is not `claim_mismatch`.", content: *conflict}
        "422":
          description: "`board_not_ranked`: its mode is closed. `idempotency_key_reused`: the key came with another request."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [board_not_ranked, idempotency_key_reused]}}
components:
  schemas:
    Activity:
      type: object
      required: [days]
      additionalProperties: false
      properties:
        days:
          type: array
          items:
            type: object
            required: [day, players, runs, rejected]
            additionalProperties: false
            properties:
              day: {type: string, format: date}
              players: {type: integer, minimum: 0, description: Those who sent a run or a rejected attempt.}
              runs: {type: integer, minimum: 0, description: The runs that were not rejected.}
              rejected: {type: integer, minimum: 0}
      examples: [{days: [{day: "2026-12-25", players: 9, runs: 36, rejected: 12}]}]
    RunPage:
      type: object
      required: [runs, next_cursor]
      additionalProperties: false
      properties:
        runs: {type: array, items: {$ref: "#/components/schemas/Run"}}
        next_cursor: {$ref: "#/components/schemas/Cursor"}
    RejectionPage:
      type: object
      required: [rejections, next_cursor]
      additionalProperties: false
      properties:
        rejections: {type: array, items: {$ref: "#/components/schemas/Rejection"}}
        next_cursor: {$ref: "#/components/schemas/Cursor"}
    Rejection:
      type: object
      description: The kept attempts that have the same client, mode, code and likely cause.
      required: [id, client, mode, code, likely_cause, runs, players, accepted, accepting, last_at, run_id]
      additionalProperties: false
      properties:
        id: {type: string}
        client: {type: [string, "null"], description: "`null` for attempts with no label."}
        mode: {$ref: "#/components/schemas/ModeName"}
        code: {$ref: "#/components/schemas/RejectionCode"}
        likely_cause: {type: [string, "null"], description: As in each attempt's audit.}
        runs: {type: integer, minimum: 1}
        players: {type: integer, minimum: 1}
        accepted: {type: integer, minimum: 0, description: The attempts of which a run has been made.}
        accepting: {type: boolean, description: Whether the group is being accepted.}
        last_at: {$ref: "#/components/schemas/Time"}
        run_id: {$ref: "#/components/schemas/Id", description: "The latest attempt, whose audit has the cure."}
      examples:
        - id: "1"
          client: mygame/1.4.0
          mode: "12x12"
          code: claim_mismatch
          likely_cause: flat_ten_points
          runs: 12
          players: 5
          accepted: 0
          accepting: false
          last_at: "2026-12-25T09:30:00.25Z"
          run_id: f2hc6zp4sa7ej3ubk3vq7m2xw5
