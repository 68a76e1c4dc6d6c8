tags:
  - {name: Proof, description: "Audits that explain a result, and receipts that prove it."}
paths:
  /v1/verify:
    post:
      operationId: verifyReplay
      tags: [Proof]
      summary: Audit a replay without storing it
      description: It takes any board, ranked or not, within the limits of a submission.
      security: []
      requestBody: {$ref: "#/components/requestBodies/ReplayBody"}
      responses:
        "200":
          description: The audit, verified or rejected.
          content: {application/json: {schema: {$ref: "#/components/schemas/Verification"}}}
        "400": {$ref: "#/components/responses/InvalidReplay"}
  "/v1/runs/{id}/audit":
    get:
      operationId: getAudit
      tags: [Proof]
      summary: Audit a stored run
      description: The service simulates the stored replay again.
      security: []
      parameters: [{$ref: "#/components/parameters/RunId"}]
      responses:
        "200":
          description: The audit.
          content: {application/json: {schema: {$ref: "#/components/schemas/Audit"}}}
        "403": {$ref: "#/components/responses/Sealed"}
        "404": {$ref: "#/components/responses/NotFound"}
        "410": {$ref: "#/components/responses/Deleted"}
  "/v1/runs/{id}/receipt":
    get:
      operationId: getReceipt
      tags: [Proof]
      summary: Download a run's receipt
      description: >-
        A signed note (Ed25519) that binds the run's id, player, result, time and the SHA-256 of its replay. `verify receipt` checks it
        offline.
      security: []
      parameters: [{$ref: "#/components/parameters/RunId"}]
      responses:
        "200":
          description: The signed note.
          content:
            text/plain:
              schema: {type: string, pattern: "^snakeproof receipt v1\n"}
              example: |
                snakeproof receipt v1
                run ozayw67z7h32qx4ykw2dzs3j77
                player ehgccwpcbruyt2tkmi3uunrbim
                score 4
                length 4
                apples 1
                ticks 13
                last_apple_tick 8
                outcome wall
                submitted_at 2026-12-25T12:47:46.459220Z
                replay_sha256 07fb30187e92fd9ab3c81b78209424222cbeb0b28f957a63647e224aa568d9dd

                — snakeproof koq80tMojm6/cWpWYBk3OL/04BCefQp6CzQ8vgdbOpEpso8MkVeeWhv2i8reb4mNasGAftulVB2JcQh91KcaW3UIVQQ=
        "403": {$ref: "#/components/responses/Sealed"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`conflict`: a rejected run has no receipt."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [conflict]}}
        "410": {$ref: "#/components/responses/Deleted"}
  /v1/receipt-keys:
    get:
      operationId: listReceiptKeys
      tags: [Proof]
      summary: List the keys that verify receipts
      security: []
      responses:
        "200":
          description: The verifier keys, the current one first.
          content:
            application/json:
              schema:
                type: object
                required: [keys]
                additionalProperties: false
                properties: {keys: {type: array, items: {type: string}, minItems: 1, description: "Each is a `KEY` for `verify receipt`."}}
              example: {keys: ["snakeproof+928abcd2+AZp2UZR3VMz2JLah/jSdOjYC62E5c67Q2io6DB1IASpN"]}
components:
  schemas:
    Flag:
      type: object
      description: Evidence, not proof, that a run was not this person's own play.
      required: [name, detail]
      additionalProperties: false
      properties:
        name: {type: string, x-extensible-enum: [cycle, machine_precision, copied, reaction, foresight]}
        detail: {type: string, minLength: 1, description: "The evidence, in words and numbers."}
    Audit:
      type: object
      description: The account of a run.
      required: [verdict, result, apples, refused, refused_total, end, divergence, flags]
      additionalProperties: false
      properties:
        verdict: {type: string, enum: [verified, rejected]}
        code: {$ref: "#/components/schemas/RejectionCode", description: Only for a rejected run.}
        detail: {type: string, description: Why a rejected run was rejected.}
        result: {$ref: "#/components/schemas/Result"}
        warnings:
          type: array
          items: {type: string}
          minItems: 1
          description: The keys of the replay that were ignored. Left out when there are none.
        apples:
          type: array
          items:
            type: object
            required: [tick, cell, points]
            additionalProperties: false
            properties: {tick: {type: integer, minimum: 1}, cell: {$ref: "#/components/schemas/Cell"}, points: {type: integer, minimum: 1}}
          description: Each apple eaten.
        refused:
          type: array
          items:
            type: object
            required: [tick, key, fate]
            additionalProperties: false
            properties:
              tick: {type: integer, minimum: 1, description: The tick that followed the press.}
              key: {$ref: "#/components/schemas/Direction"}
              fate: {type: string, enum: [reverse, queue_full]}
          maxItems: 1000
          description: The first 1,000 refused presses.
        refused_total: {type: integer, minimum: 0, description: How many presses were refused in all.}
        end:
          type: object
          description: Where the simulation stopped.
          required: [head, heading, hit]
          additionalProperties: false
          properties:
            head: {$ref: "#/components/schemas/Cell"}
            heading: {$ref: "#/components/schemas/Direction"}
            hit:
              oneOf: [{$ref: "#/components/schemas/Cell"}, {type: "null"}]
              description: The cell that the snake died trying to enter. For a wall it lies just off the board.
        divergence: {oneOf: [{$ref: "#/components/schemas/Divergence"}, {type: "null"}], description: "`null` unless the run is rejected."}
        flags: {type: array, items: {$ref: "#/components/schemas/Flag"}}
      examples:
        - &audit
          verdict: verified
          result: {score: 4, length: 4, apples: 1, ticks: 13, last_apple_tick: 8, outcome: wall}
          apples: [{tick: 8, cell: [11, 7], points: 4}]
          refused: []
          refused_total: 0
          end: {head: [11, 11], heading: D, hit: [11, 12]}
          divergence: null
          flags: []
    Verification:
      type: object
      description: An audit, with the replay in canonical form.
      required: [verdict, result, apples, refused, refused_total, end, divergence, flags, replay]
      additionalProperties: false
      properties:
        verdict: {type: string, enum: [verified, rejected]}
        code: {$ref: "#/components/schemas/RejectionCode", description: Only for a rejected run.}
        detail: {type: string, description: Why a rejected run was rejected.}
        result: {$ref: "#/components/schemas/Result"}
        warnings:
          type: array
          items: {type: string}
          minItems: 1
          description: The keys of the replay that were ignored. Left out when there are none.
        apples:
          type: array
          items:
            type: object
            required: [tick, cell, points]
            additionalProperties: false
            properties: {tick: {type: integer, minimum: 1}, cell: {$ref: "#/components/schemas/Cell"}, points: {type: integer, minimum: 1}}
          description: Each apple eaten.
        refused:
          type: array
          items:
            type: object
            required: [tick, key, fate]
            additionalProperties: false
            properties:
              tick: {type: integer, minimum: 1, description: The tick that followed the press.}
              key: {$ref: "#/components/schemas/Direction"}
              fate: {type: string, enum: [reverse, queue_full]}
          maxItems: 1000
          description: The first 1,000 refused presses.
        refused_total: {type: integer, minimum: 0, description: How many presses were refused in all.}
        end:
          type: object
          description: Where the simulation stopped.
          required: [head, heading, hit]
          additionalProperties: false
          properties:
            head: {$ref: "#/components/schemas/Cell"}
            heading: {$ref: "#/components/schemas/Direction"}
            hit:
              oneOf: [{$ref: "#/components/schemas/Cell"}, {type: "null"}]
              description: The cell that the snake died trying to enter. For a wall it lies just off the board.
        divergence: {oneOf: [{$ref: "#/components/schemas/Divergence"}, {type: "null"}], description: "`null` unless the run is rejected."}
        flags: {type: array, items: {$ref: "#/components/schemas/Flag"}}
        replay: {$ref: "#/components/schemas/Replay"}
      examples:
        - <<: *audit
          replay: {version: 1, board: "12x12", game: 914, clock: steady, inputs: R7D6, claim: {score: 4, outcome: wall}}
    Divergence:
      type: object
      description: Where a rejected run's client parted from the rules.
      required: [tick, head, apple, detail, likely_cause]
      additionalProperties: false
      properties:
        tick: {type: [integer, "null"], description: "The first tick on which they part, if that can be known."}
        head: {$ref: "#/components/schemas/Cell", description: "Where the rules have the head after `tick`, or where the simulation stopped."}
        apple:
          oneOf: [{$ref: "#/components/schemas/Cell"}, {type: "null"}]
          description: Where the rules have the apple on that tick. It is null once the board is full.
        detail: {type: string}
        likely_cause:
          type: [string, "null"]
          x-extensible-enum:
            [flat_ten_points, first_press_missing, press_overwritten, up_down_swapped, presses_logged_late, presses_logged_early,
             own_random_apples, draw_modulo, cells_by_column, eaten_off_by_one, draw_not_wrapped, index_off_by_one, centre_start,
             growth_late, tail_fatal, walls_wrap, flat_one_point, wrong_points, fatal_tick_missing, ticks_from_zero, null]
          description: A usual client bug that reproduces the whole claim.
