tags:
  - {name: Players, description: "Accounts, their tokens and their data."}
paths:
  /v1/players:
    post:
      operationId: register
      tags: [Players]
      summary: Register a player
      description: >-
        Anyone may register, unless the operator has closed registration. Keep the token: it cannot be shown again.


        A studio's server registers its own accounts with the admin token and an `external_id`. Sending a known one again gives 200 with the
        same player and token.
      security: [{}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              additionalProperties: false
              properties:
                name: {$ref: "#/components/schemas/Name"}
                division: {$ref: "#/components/schemas/Division", description: "By default `human`."}
                external_id:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The studio's own id for the player. It needs the admin token.
            example: {name: adder}
      responses:
        "200":
          description: The `external_id` is known.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/RegisteredPlayer"}}}
        "201":
          description: The new player.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/RegisteredPlayer"}}}
        "400": {$ref: "#/components/responses/BadName"}
        "409": {$ref: "#/components/responses/NameTaken"}
        "422": {$ref: "#/components/responses/KeyReused"}
    get:
      operationId: findPlayers
      tags: [Players]
      summary: Find or list players
      description: >-
        Give `name` or, as the admin, `external_id`. With neither, a moderator gets every player, newest first.
      security: [{}, {moderator: []}, {admin: []}]
      parameters:
        - name: name
          in: query
          description: >-
            The start of any word of a name. Case, accents, apostrophes and gaps make no difference. A moderator also
            finds former names.
          schema: {type: string, minLength: 1}
          example: add
        - name: external_id
          in: query
          description: A studio's own id for the player. It needs the admin token.
          schema: {type: string, minLength: 1, maxLength: 200}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/CursorParameter"}
      responses:
        "200":
          description: The players. One with exactly that name comes first.
          content:
            application/json:
              schema:
                type: object
                required: [players, next_cursor]
                additionalProperties: false
                properties:
                  players: {type: array, items: {$ref: "#/components/schemas/Player"}}
                  next_cursor: {$ref: "#/components/schemas/Cursor"}
  /v1/me:
    get:
      operationId: getMe
      tags: [Players]
      summary: Read the token's player
      security: [{player: []}]
      responses:
        "200":
          description: The player.
          content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}
  "/v1/players/{id}":
    get:
      operationId: getPlayer
      tags: [Players]
      summary: Read a player
      security: []
      parameters: [{$ref: "#/components/parameters/PlayerId"}]
      responses:
        "200":
          description: The player, with statistics for each mode.
          content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: changePlayer
      tags: [Players]
      summary: Rename or moderate a player
      description: >-
        A player may change their own `name`, unless it is locked. The other fields need a moderator. Every leaderboard is right as soon as
        the answer comes.
      security: [{player: []}, {moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/PlayerId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                name: {$ref: "#/components/schemas/Name"}
                division: {$ref: "#/components/schemas/Division", description: "Players may move themselves to `bot`, but not back."}
                banned: {type: boolean}
                name_locked: {type: boolean}
                reason: {$ref: "#/components/schemas/Reason", description: Goes into the history with a moderator's change.}
            example: {name: mamba}
      responses:
        "200":
          description: The player as changed.
          content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}
        "400": {$ref: "#/components/responses/BadName"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NameTaken"}
        "422": {$ref: "#/components/responses/KeyReused"}
    delete:
      operationId: deletePlayer
      tags: [Players]
      summary: Delete a player
      description: >-
        Erases the name, runs and replays, and closes up the ranks. Rulings keep only the ids. A banned player cannot delete themselves.
      security: [{player: []}, {moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/PlayerId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: false
        content:
          application/json:
            schema: {type: object, additionalProperties: false, properties: {reason: {$ref: "#/components/schemas/Reason"}}}
            example: {reason: The player asked for it.}
      responses:
        "204": {description: The player is gone.}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
  "/v1/players/{id}/token":
    post:
      operationId: replaceToken
      tags: [Players]
      summary: Replace a player's token
      description: For a leak, or a lost account. The old token stops working on every instance.
      security: [{player: []}, {moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/PlayerId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "201":
          description: The new token.
          content:
            application/json:
              schema:
                type: object
                required: [token]
                additionalProperties: false
                properties:
                  token: {type: string, minLength: 20, examples: [spp_kqh2orquzcjayn4kjdawm76igi], description: "The secret for `Authorization: Bearer`. The service keeps only its hash."}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
  "/v1/players/{id}/runs":
    get:
      operationId: listRuns
      tags: [Players]
      summary: List a player's runs
      description: Newest first. Rejected runs are listed only with that player's token or a moderator's, so a page may be short.
      security: []
      parameters:
        - {$ref: "#/components/parameters/PlayerId"}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/CursorParameter"}
      responses:
        "200":
          description: A page of runs.
          content: {application/json: {schema: {$ref: "#/components/schemas/RunPage"}}}
        "404": {$ref: "#/components/responses/NotFound"}
  "/v1/players/{id}/scores":
    get:
      operationId: listScores
      tags: [Players]
      summary: Follow a player's progress
      description: >-
        The verified runs among the player's latest 100 and among up to 100 sampled from the earlier ones, and their
        best in each season, oldest first.
      security: []
      parameters: [{$ref: "#/components/parameters/PlayerId"}]
      responses:
        "200":
          description: The scores.
          content:
            application/json:
              schema:
                type: object
                required: [scores]
                additionalProperties: false
                properties: {scores: {type: array, items: {$ref: "#/components/schemas/Score"}}}
        "404": {$ref: "#/components/responses/NotFound"}
  "/v1/players/{id}/export":
    get:
      operationId: exportPlayer
      tags: [Players]
      summary: Export a player's data
      security: [{player: []}, {moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/PlayerId"}]
      responses:
        "200":
          description: One JSON document.
          content: {application/json: {schema: {$ref: "#/components/schemas/Export"}}}
        "404": {$ref: "#/components/responses/NotFound"}
  /v1/me/friends:
    get:
      operationId: listFriends
      tags: [Players]
      summary: List your friends
      security: [{player: []}]
      responses:
        "200":
          description: The friends, by name.
          content:
            application/json:
              schema:
                type: object
                required: [friends]
                additionalProperties: false
                properties: {friends: {type: array, items: {$ref: "#/components/schemas/PlayerRef"}}}
  "/v1/me/friends/{id}":
    put:
      operationId: addFriend
      tags: [Players]
      summary: Add a friend
      description: The friend is not asked or told. The list holds up to 199 players.
      security: [{player: []}]
      parameters: [{$ref: "#/components/parameters/PlayerId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "204": {description: The player is on your list.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`conflict`: the list is full, or the player is you."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [conflict]}}
        "422": {$ref: "#/components/responses/KeyReused"}
    delete:
      operationId: removeFriend
      tags: [Players]
      summary: Remove a friend
      security: [{player: []}]
      parameters: [{$ref: "#/components/parameters/PlayerId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "204": {description: The player is not on your list.}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
components:
  schemas:
    Name: {type: string, minLength: 1, examples: [adder], description: "1 to 32 characters in any script, emoji included."}
    PlayerRef:
      type: object
      required: [id, name]
      additionalProperties: false
      properties: {id: {$ref: "#/components/schemas/Id"}, name: {$ref: "#/components/schemas/Name"}}
      examples: [{id: w4nd7xk2qe5bm3tvc5ty2rg6hv, name: adder}]
    Player:
      type: object
      required: [id, name, division, banned, name_locked, created_at, stats]
      additionalProperties: false
      properties: &player
        id: {$ref: "#/components/schemas/Id"}
        name: {$ref: "#/components/schemas/Name"}
        division: {$ref: "#/components/schemas/Division"}
        banned: {type: boolean, description: "A banned player's runs are accepted, and rank nowhere."}
        name_locked: {type: boolean, description: Only a moderator can change a locked name.}
        created_at: {$ref: "#/components/schemas/Time"}
        stats:
          type: array
          items: {$ref: "#/components/schemas/Stats"}
          description: One item for each mode in whose current season the player has a verified run.
        former_names:
          type: array
          items: {$ref: "#/components/schemas/Name"}
          description: The latest ten, newest first. Only a moderator's search or list, and an export, give them.
        accepted:
          type: array
          items: {$ref: "#/components/schemas/Action"}
          description: The latest runs that a moderator made of rejected attempts, newest first. Only the player and moderators get it.
        ban_reason: {type: string, description: The moderator's reason for a ban. Only the player and moderators get it.}
      examples:
        - id: w4nd7xk2qe5bm3tvc5ty2rg6hv
          name: adder
          division: human
          banned: false
          name_locked: false
          created_at: "2026-12-25T09:30:00.25Z"
          stats: []
    RegisteredPlayer:
      type: object
      description: A player, with the token that only registration shows.
      required: [id, name, division, banned, name_locked, created_at, stats, token]
      additionalProperties: false
      properties:
        <<: *player
        token: {type: string, minLength: 20, examples: [spp_kqh2orquzcjayn4kjdawm76igi], description: "The secret for `Authorization: Bearer`. The service keeps only its hash."}
      examples:
        - {id: w4nd7xk2qe5bm3tvc5ty2rg6hv, name: adder, division: human, banned: false, name_locked: false, created_at: "2026-12-25T09:30:00.25Z", stats: [], token: spp_kqh2orquzcjayn4kjdawm76igi}
    Stats:
      type: object
      description: A player's verified runs in one season.
      required: [mode, season, board, runs, wins, apples, ends, best, best_run_id, rank]
      additionalProperties: false
      properties:
        mode: {$ref: "#/components/schemas/ModeName"}
        season: {$ref: "#/components/schemas/Season"}
        board: {$ref: "#/components/schemas/Board"}
        runs: {type: integer, minimum: 1}
        wins: {type: integer, minimum: 0}
        apples: {type: integer, minimum: 0}
        ends:
          type: object
          description: The runs, counted by outcome.
          required: [won, wall, self, unfinished]
          additionalProperties: false
          properties:
            won: {type: integer, minimum: 0}
            wall: {type: integer, minimum: 0}
            self: {type: integer, minimum: 0}
            unfinished: {type: integer, minimum: 0}
        best: {type: integer, minimum: 0, description: "The highest score. A person's runs in a bot contest are passed over."}
        best_run_id: {$ref: "#/components/schemas/Id"}
        rank: {type: [integer, "null"], minimum: 1, description: The all-time rank in the player's division.}
    Score:
      type: object
      description: A verified run, as a point of its player's progress.
      required: [run_id, mode, season, board, score, submitted_at, competition_only]
      additionalProperties: false
      properties:
        run_id: {$ref: "#/components/schemas/Id"}
        mode: {$ref: "#/components/schemas/ModeName"}
        season: {$ref: "#/components/schemas/Season"}
        board: {$ref: "#/components/schemas/Board"}
        score: {type: integer, minimum: 0}
        submitted_at: {$ref: "#/components/schemas/Time"}
        competition_only: {type: boolean, description: "It ranks only in its competition: it is on a shared deal, or by a person's program."}
    Export:
      type: object
      description: All that the service holds on a player.
      required: [player, external_id, friends, complaints, history, runs]
      additionalProperties: false
      properties:
        player: {$ref: "#/components/schemas/Player"}
        external_id: {type: [string, "null"]}
        complaints: {type: array, items: {$ref: "#/components/schemas/Complaint"}, description: The reasons that the player gave in disputes.}
        history:
          type: array
          items: {$ref: "#/components/schemas/Action"}
          description: What moderators did to the player and their runs, oldest first.
        runs: {type: array, items: {$ref: "#/components/schemas/ExportedRun"}, description: Newest first.}
        friends: {type: array, items: {$ref: "#/components/schemas/PlayerRef"}}
