openapi: "3.1.0"
info:
  title: Snakeproof
  version: "1"
  description: >-
    Snakeproof verifies Snake replays by simulating them, stores them, and ranks them. Register a player, submit a replay, and read the
    leaderboard.


    Credentials go in `Authorization: Bearer TOKEN`. The admin can do all that a moderator can. A request body is read as JSON whatever its
    `Content-Type`. Times are RFC 3339 in UTC. Ids, cursors and tickets are opaque, URL-safe strings.


    An error is `application/problem+json` (RFC 9457), with a stable `code` and a `detail` that says what to do. An unknown query parameter or
    field is an error, so that a misspelt filter is never silently ignored. Every answer has an `X-Request-Id`, under which the service logged
    it. Later versions may add fields to answers.
servers:
  - {url: .}
components:
  securitySchemes:
    player:
      type: http
      scheme: bearer
      description: A player's token, from registration. On a route with a player's id, it must be that player's.
    moderator: {type: http, scheme: bearer, description: A token that the admin issued.}
    admin: {type: http, scheme: bearer, description: The token that the service was started with.}
  parameters:
    PlayerId: {name: id, in: path, required: true, description: A player's id., schema: {$ref: "#/components/schemas/Id"}}
    RunId: {name: id, in: path, required: true, description: A run's id., schema: {$ref: "#/components/schemas/Id"}}
    DisputeId: {name: id, in: path, required: true, description: A dispute's id., schema: {$ref: "#/components/schemas/Id"}}
    ModeratorId: {name: id, in: path, required: true, description: A moderator's id., schema: {$ref: "#/components/schemas/Id"}}
    Limit:
      name: limit
      in: query
      description: "The most items on a page: 1 to 1,000, by default 50."
      schema: {type: integer, minimum: 1, maximum: 1000, default: 50}
    CursorParameter:
      name: cursor
      in: query
      description: >-
        A cursor from an earlier answer, with the same other parameters. A walk through `today` or `this-week` stays in the period in which it
        began.
      schema: {type: string}
    DivisionParameter:
      name: division
      in: query
      description: By default `human`, or on a player's own entry that player's.
      schema: {$ref: "#/components/schemas/Division"}
    Live: {name: live, in: query, description: "`true`: only live runs count.", schema: {type: boolean, default: false}}
    Period:
      name: period
      in: query
      description: >-
        `all` (the default), `today`, `this-week`, a UTC day `2026-12-25` or an ISO week `2026-W52`, by the server's time of acceptance. A
        period with no runs is empty. `period`, `game` and `daily` exclude one another.
      schema: {type: string}
      example: this-week
    GameParameter:
      name: game
      in: query
      description: Only runs on this game number, at any time.
      schema: {$ref: "#/components/schemas/Game"}
    Daily:
      name: daily
      in: query
      description: "`today` or a UTC day: only runs on that day's deal that were accepted on that day."
      schema: {type: string}
      example: today
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The `ETag` of an earlier answer. While it still holds, the answer is 304 with no body.
      schema: {type: string}
    Refereed:
      name: refereed
      in: query
      description: >-
        `true`: only refereed runs count, and in the human division a flagged one only once a moderator has kept it. It goes with `period` and
        `division`.
      schema: {type: boolean, default: false}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Random text of your choice. For 24 hours, the same key with the same request and token gives the first success again, and has no
        second effect.
      schema: {type: string, pattern: "^[A-Za-z0-9._~-]{22,200}$"}
  headers:
    Location: {description: The path of what was created or found., required: true, schema: {type: string, pattern: "/v1/"}}
    ETag: {description: "Send it back as `If-None-Match` to poll cheaply.", required: true, schema: {type: string}}
    Retry-After: {description: Seconds to wait before trying again., required: true, schema: {type: integer, minimum: 1}}
    WWW-Authenticate: {description: The scheme to use., required: true, schema: {type: string, pattern: "^Bearer"}}
  requestBodies:
    ReplayBody:
      description: Exactly one replay.
      required: true
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Replay"}
          example: {version: 1, board: "12x12", game: 914, clock: steady, inputs: R7D6, claim: {score: 4, outcome: wall}}
  responses:
    NotModified: {description: "The `ETag` in `If-None-Match` still holds.", headers: {ETag: {$ref: "#/components/headers/ETag"}}}
    BadRequest:
      description: "`invalid_parameter`: a parameter or a field is wrong, repeated or unknown. The detail names it."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [invalid_parameter]}}
    BadName:
      description: >-
        `invalid_name`: the name is empty, too long, blocked, or has a character that names cannot have. `invalid_parameter`: another field is
        wrong or unknown.
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [invalid_name, invalid_parameter]}}
    InvalidReplay:
      description: >-
        The replay cannot be read: `malformed`, `unsupported_version`, `invalid_field`, `invalid_inputs` or `no_ticks`. Or
        `invalid_parameter`, for the query.
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [malformed, unsupported_version, invalid_field, invalid_inputs, no_ticks, invalid_parameter]}}
    Unauthorized:
      description: "`unauthorized`: there is no token where one is needed, or the token is wrong."
      headers: {WWW-Authenticate: {$ref: "#/components/headers/WWW-Authenticate"}}
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [unauthorized]}}
    Forbidden:
      description: "`forbidden`: the token is good, but its holder may not do this."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [forbidden]}}
    NotFound:
      description: "`not_found`: nothing has that id."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [not_found]}}
    NameTaken:
      description: "`name_taken`: another player, or another moderator, has that name, in some case or normalisation."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [name_taken]}}
    Deleted:
      description: "`deleted`: the run was erased with its player."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [deleted]}}
    TooLarge:
      description: "`too_large`: the body is past a limit, which the detail gives."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [too_large]}}
    RateLimited:
      description: "`rate_limited`: too many requests from this player or address. Wait for `Retry-After` seconds."
      headers: {Retry-After: {$ref: "#/components/headers/Retry-After"}}
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [rate_limited]}}
    Internal:
      description: "`internal`: a fault in the service. Its log has the cause."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [internal]}}
    Unavailable:
      description: >-
        `unavailable`: the database cannot be reached, or the service is at its bound on simulations. Wait for `Retry-After` seconds.
      headers: {Retry-After: {$ref: "#/components/headers/Retry-After"}}
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [unavailable]}}
    KeyReused:
      description: "`idempotency_key_reused`: this `Idempotency-Key` came with another request."
      content:
        application/problem+json:
          schema:
            allOf: [{$ref: "#/components/schemas/Problem"}]
            properties: {code: {x-extensible-enum: [idempotency_key_reused]}}
  schemas:
    Id:
      type: string
      pattern: "^[A-Za-z0-9_-]+$"
      examples: [f2hc6zp4sa7ej3ubk3vq7m2xw5]
      description: Opaque and URL-safe. It cannot be guessed.
    Cursor: {type: [string, "null"], pattern: "^[A-Za-z0-9_-]+$", description: "An opaque place in a list, or `null` at that end of it."}
    Time: {type: string, format: date-time, pattern: Z$, examples: ["2026-12-25T09:30:00.25Z"], description: "RFC 3339, in UTC."}
    Day: {type: string, format: date, examples: ["2026-12-25"], description: A UTC day.}
    Board: {type: string, pattern: "^[0-9]{1,2}x[0-9]{1,2}$", examples: ["12x12"], description: "Columns by rows, each from 6 to 64, or in version 2 up to 96 with at most 4,096 cells."}
    Rules:
      type: object
      description: How a game differs from version 1. Each key is optional, and an unknown key is refused.
      additionalProperties: false
      properties:
        snake:
          type: array
          items: {$ref: "#/components/schemas/Cell"}
          minItems: 1
          maxItems: 32
          description: The opening snake, head first. Each repeat of its last cell is a cell that it has yet to grow.
        wrap: {type: boolean, description: The head leaves by one edge and comes back at the opposite one.}
        growth: {type: integer, minimum: 1, maximum: 16, description: The cells that an apple adds. The default is 1.}
        grow_late: {type: boolean, description: An apple's first new cell comes on the tick after it is eaten.}
        solid_tail: {type: boolean, description: The tail's cell is fatal even when the tail is leaving it.}
        points: {type: integer, minimum: 1, maximum: 10000, description: An apple's worth. The default is the new length.}
        tick_ms: {type: integer, minimum: 10, maximum: 1000, description: "The length of a tick, in place of `clock`."}
      examples: [{wrap: true, points: 10}]
    Game:
      type: integer
      minimum: 1
      maximum: 4294967295
      examples: [914]
      description: A game number. With the board and the presses, it decides where the apples fall.
    Clock:
      type: string
      enum: [steady, blitz]
      description: "`steady` is a tick every 120 ms, `blitz` every 60 ms. It has no effect on score or rank."
    Division: {type: string, enum: [human, bot], description: People and programs have separate leaderboards.}
    Direction: {type: string, enum: [U, R, D, L]}
    Cell: {type: array, items: {type: integer, minimum: -1, maximum: 96}, minItems: 2, maxItems: 2, description: "`[x, y]`, from the top left."}
    Outcome: {type: string, enum: [won, wall, self, unfinished], description: "`unfinished` when the log ends with the snake alive."}
    Problem:
      type: object
      description: A refusal, in the form of RFC 9457.
      required: [title, status, code, detail]
      additionalProperties: false
      properties:
        title: {type: string, description: The name of the HTTP status.}
        status: {type: integer, minimum: 400, maximum: 599}
        code: {type: string, description: Stable. Each response lists the codes that it can have.}
        detail: {type: string, minLength: 1, description: What went wrong and what to do.}
        result: {$ref: "#/components/schemas/Result", description: "For a rejected run: what the simulation found."}
        run_id: {$ref: "#/components/schemas/Id", description: "For a rejected run: the attempt, kept for audit."}
        warnings:
          type: array
          items: {type: string}
          minItems: 1
          description: The keys of the replay that were ignored. Left out when there are none.
      examples:
        - {title: Conflict, status: 409, code: name_taken, detail: "another player has this name, perhaps in another case: choose another"}
