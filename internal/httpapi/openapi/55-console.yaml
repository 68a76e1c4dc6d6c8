paths:
  /v1/moderator:
    get:
      operationId: getCurrentModerator
      tags: [Moderation]
      summary: Find out whose token this is
      security: [{moderator: []}, {admin: []}]
      responses:
        "200":
          description: The moderator, or the admin.
          content: {application/json: {schema: {$ref: "#/components/schemas/CurrentModerator"}}}
  /v1/cases:
    get:
      operationId: listCases
      tags: [Moderation]
      summary: Read the queue, with one case for each player
      description: >-
        They are in the order of the disputes. A page has at most 50 cases, and it may be short or empty although
        `next_cursor` is set. A player with several disputes may come again on a later page.
      security: [{moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/Limit"}, {$ref: "#/components/parameters/CursorParameter"}]
      responses:
        "200":
          description: A page of cases.
          content: {application/json: {schema: {$ref: "#/components/schemas/CasePage"}}}
  "/v1/runs/{id}/evidence":
    get:
      operationId: getEvidence
      tags: [Moderation]
      summary: Examine a run
      description: It is for moderators only, since the readings would show a cheat how to stay just under each threshold.
      security: [{moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/RunId"}]
      responses:
        "200":
          description: The evidence.
          content: {application/json: {schema: {$ref: "#/components/schemas/Evidence"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "410": {$ref: "#/components/responses/Deleted"}
components:
  schemas:
    CurrentModerator:
      type: object
      required: [role, held_runs]
      additionalProperties: false
      properties:
        role: {type: string, enum: [admin, moderator]}
        id: {$ref: "#/components/schemas/Id"}
        name: {type: string, description: A moderator's name.}
        held_runs: {type: integer, minimum: 0, maximum: 1000, description: How many runs wait for a ruling before they rank.}
      examples: [{role: admin, held_runs: 2}]
    CasePage:
      type: object
      required: [cases, next_cursor]
      additionalProperties: false
      properties: {cases: {type: array, maxItems: 50, items: {$ref: "#/components/schemas/Case"}}, next_cursor: {$ref: "#/components/schemas/Cursor"}}
    Case:
      type: object
      description: The open disputes about one player's runs. `dispute` is the best-ranked, and `GET /v1/disputes?player=` lists them all.
      required: [player, open_disputes, dispute]
      additionalProperties: false
      properties:
        player: {$ref: "#/components/schemas/PlayerRef"}
        open_disputes: {type: integer, minimum: 1, maximum: 1000, description: "1,000 stands for that many or more."}
        dispute: {$ref: "#/components/schemas/Dispute"}
    Evidence:
      type: object
      description: What a run shows of how it was played.
      required: [readings, nearest, pace]
      additionalProperties: false
      properties:
        readings:
          type: array
          description: One for each sign of a program, which raises a flag at its threshold. A rejected run has none.
          items:
            type: object
            required: [name, value, threshold]
            additionalProperties: false
            properties:
              name: {type: string, x-extensible-enum: [laps, tour, roundabouts, one-way lanes, no pockets, quick turns, reaction, foresight, reaction over runs]}
              value: {type: number}
              threshold: {type: number}
        nearest:
          type: [object, "null"]
          description: The most similar earlier run by another player. A leg is the path from one apple to the next.
          required: [run_id, shared_legs, legs]
          additionalProperties: false
          properties: {run_id: {$ref: "#/components/schemas/Id"}, shared_legs: {type: integer, minimum: 0}, legs: {type: integer, minimum: 1}}
        pace:
          type: object
          required: [ticks, points, idling]
          additionalProperties: false
          properties:
            ticks: {type: integer, minimum: 0}
            points:
              type: array
              maxItems: 200
              description: The tick of every apple, or of 200 at even steps up to the last.
              items: {type: object, required: [tick, apples], additionalProperties: false, properties: {tick: {type: integer}, apples: {type: integer}}}
            idling:
              type: array
              maxItems: 50
              description: The longest times, of 16 ticks or more, that the snake circled with nothing eaten. Both ends are included.
              items: {type: object, required: [from, to], additionalProperties: false, properties: {from: {type: integer}, to: {type: integer}}}
      examples:
        - readings: [{name: tour, value: 2, threshold: 35}, {name: reaction, value: 0.3, threshold: 4}]
          nearest: null
          pace: {ticks: 60, points: [{tick: 8, apples: 1}, {tick: 21, apples: 2}], idling: [{from: 25, to: 60}]}
