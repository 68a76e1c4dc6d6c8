tags:
  - {name: Modes, description: "Names for a board and its rules, each with leaderboards and seasons of its own."}
paths:
  /v1/modes:
    get:
      operationId: listModes
      tags: [Modes]
      summary: List the modes
      security: []
      parameters:
        - {name: names, in: query, description: "Only these modes, comma-separated.", schema: {type: string}}
        - {name: limit, in: query, description: "Only so many, the open ones first.", schema: {type: integer, minimum: 1, maximum: 1000}}
      responses:
        "400": {$ref: "#/components/responses/BadRequest"}
        "200":
          description: The modes, the closed ones too. There are at most 1,000.
          content:
            application/json:
              schema:
                type: object
                required: [modes]
                additionalProperties: false
                properties:
                  modes: {type: array, items: {$ref: "#/components/schemas/Mode"}}
    post:
      operationId: createMode
      tags: [Modes]
      summary: Create a mode
      description: It works at once on every instance. Its board and rules never change.
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, board]
              additionalProperties: false
              properties:
                name: {$ref: "#/components/schemas/ModeName"}
                title: {type: string, maxLength: 100, description: What players read. By default the name.}
                board: {$ref: "#/components/schemas/Board"}
                rules: {$ref: "#/components/schemas/Rules"}
            example: {name: arcade, title: Arcade, board: "17x15", rules: {wrap: true, points: 1, tick_ms: 100}}
      responses:
        "201":
          description: The mode.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Mode"}}}
        "409": {$ref: "#/components/responses/ModeConflict"}
  "/v1/modes/{name}":
    get:
      operationId: getMode
      tags: [Modes]
      summary: Read a mode
      security: []
      parameters:
        - {$ref: "#/components/parameters/ModeNameParameter"}
        - {name: day, in: query, description: "A past UTC day, for its deal. By default today.", schema: {$ref: "#/components/schemas/Day"}}
      responses:
        "200":
          description: The mode.
          content: {application/json: {schema: {$ref: "#/components/schemas/Mode"}}}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: changeMode
      tags: [Modes]
      summary: Change a mode's title, close it or open it
      description: A closed mode keeps its leaderboards, and takes no new run outside a competition that has begun.
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/ModeNameParameter"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                title: {type: string, maxLength: 100}
                open: {type: boolean}
            example: {title: Arcade}
      responses:
        "200":
          description: The mode.
          content: {application/json: {schema: {$ref: "#/components/schemas/Mode"}}}
        "404": {$ref: "#/components/responses/NotFound"}
  "/v1/modes/{name}/seasons":
    post:
      operationId: startSeason
      tags: [Modes]
      summary: Start a new season
      description: >-
        The mode's leaderboards are empty at once, and the old ones stay readable with `season`. Send an `Idempotency-Key`, so that a retry
        does not start another.
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/ModeNameParameter"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties: {season: {$ref: "#/components/schemas/Season", description: "The season to start. Unless it is the next, the answer is 409."}}
            example: {}
      responses:
        "201":
          description: The mode, with its next season.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Mode"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/ModeConflict"}
components:
  parameters:
    ModeParameter: {name: mode, in: path, required: true, description: "A mode, such as `12x12`.", schema: {$ref: "#/components/schemas/ModeName"}}
    ModeNameParameter: {name: name, in: path, required: true, description: "A mode, such as `12x12`.", schema: {$ref: "#/components/schemas/ModeName"}}
    SeasonParameter: {name: season, in: query, description: By default the current one., schema: {$ref: "#/components/schemas/Season"}}
  responses:
    ModeConflict:
      description: "`conflict`: the name is taken, the service has 1,000 modes, the mode has 900 seasons, or `season` is not the next."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [conflict]}}
  schemas:
    ModeName:
      type: string
      pattern: "^[a-z0-9-]{1,32}$"
      examples: ["12x12"]
      description: A mode's name. One such as `12x12` is only for version 1's rules on that board.
    Season: {type: integer, minimum: 1, examples: [1], description: The number of one of a mode's seasons.}
    Mode:
      type: object
      description: A name for a board and its rules, with leaderboards of its own.
      required: [name, title, board, rules, season, open, max_score, daily_game, flags_off]
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/ModeName"}
        title: {type: string}
        board: {$ref: "#/components/schemas/Board"}
        rules: {$ref: "#/components/schemas/Rules"}
        season: {$ref: "#/components/schemas/Season"}
        open: {type: boolean}
        max_score: {type: integer, minimum: 1, description: A score that no run exceeds.}
        daily_game: {$ref: "#/components/schemas/Game"}
        flags_off:
          type: array
          description: The flags whose reasoning does not hold under these rules.
          items:
            type: object
            required: [flag, partly, reason]
            additionalProperties: false
            properties:
              flag: {type: string}
              partly: {type: boolean, description: Whether some of its signs are still looked for.}
              reason: {type: string}
      examples:
        - name: arcade
          title: Arcade
          board: "17x15"
          rules: {wrap: true, points: 1, tick_ms: 100}
          season: 1
          open: true
          max_score: 252
          daily_game: 914
          flags_off: []
