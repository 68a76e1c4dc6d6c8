tags:
  - {name: Log, description: "The public log, which shows that nothing was left out or rewritten. It follows c2sp.org/tlog-tiles."}
paths:
  /v1/log:
    get:
      operationId: getLog
      tags: [Log]
      summary: Describe the public log
      security: []
      responses:
        "200":
          description: The log's origin, keys and size.
          content: {application/json: {schema: {$ref: "#/components/schemas/Log"}}}
  /log/checkpoint:
    get:
      operationId: getCheckpoint
      tags: [Log]
      summary: Download the latest checkpoint
      description: A signed note (Ed25519) with the log's origin, size and root hash. `verify log` checks it.
      security: []
      responses:
        "200":
          description: The signed note.
          content:
            text/plain:
              schema: {type: string, pattern: "^\\S+\n[0-9]+\n\\S{44}\n\n"}
              example: |
                snakeproof/log/5b0e8f0c-3c55-4d0e-9a57-1f6f0d2a7c41
                0
                47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=

                — snakeproof/log/5b0e8f0c-3c55-4d0e-9a57-1f6f0d2a7c41 SIGNATURE
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Unavailable"}
  "/log/tile/{path}":
    get:
      operationId: getTile
      tags: [Log]
      summary: Download a tile of hashes or entries
      description: A full tile never changes, and may be cached for good.
      security: []
      parameters:
        - name: path
          in: path
          required: true
          description: >-
            A level or `entries`, and then the tile's number, as in `0/007` or `entries/x001/234`. A partial tile ends in `.p/` and its
            width. The slashes must not be escaped.
          schema: {type: string}
          example: entries/000.p/1
      responses:
        "200":
          description: Up to 256 hashes of 32 bytes, or as many entries, each after its length as a big-endian 16-bit number.
          content: {application/octet-stream: {schema: {type: string, format: binary}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /log/rotations:
    get:
      operationId: getRotations
      tags: [Log]
      summary: Download the key rotations
      description: The `rotations` of `/v1/log`, one after another, so that a mirror can carry them.
      security: []
      responses:
        "200":
          description: The signed notes, oldest first. There are none until the key has been rotated.
          content:
            text/plain:
              schema: {type: string}
              example: |
                snakeproof key rotation v1
                snakeproof+ID+KEY

                — snakeproof SIGNATURE
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Unavailable"}
  "/log/later/{origin}/checkpoint":
    get:
      operationId: getLaterCheckpoint
      tags: [Log]
      summary: Download a later origin's checkpoint
      description: >-
        After a restore the origin is `snakeproof/log/later/ID`, and the log's prefix is `/log/later/ID`. This is the same
        as `/log/checkpoint` for as long as that origin is the present one.
      security: []
      parameters:
        - {$ref: "#/components/parameters/LaterOrigin"}
      responses:
        "200":
          description: The signed note.
          content:
            text/plain:
              schema: {type: string}
              example: |
                snakeproof/log/later/685ea7c6-693d-4196-898a-2a6b035033bf
                0
                47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=

                — snakeproof/log/later/685ea7c6-693d-4196-898a-2a6b035033bf SIGNATURE
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Unavailable"}
  "/log/later/{origin}/tile/{path}":
    get:
      operationId: getLaterTile
      tags: [Log]
      summary: Download a later origin's tile
      description: It takes the place of `/log/tile/{path}` after a restore, so that no address ever serves other bytes.
      security: []
      parameters:
        - {$ref: "#/components/parameters/LaterOrigin"}
        - name: path
          in: path
          required: true
          description: As for the first origin.
          schema: {type: string}
          example: entries/000.p/1
      responses:
        "200":
          description: The hashes or the entries.
          content: {application/octet-stream: {schema: {type: string, format: binary}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Unavailable"}
  "/v1/runs/{id}/log":
    get:
      operationId: getLogPlace
      tags: [Log]
      summary: Find a run in the public log
      security: []
      parameters: [{$ref: "#/components/parameters/RunId"}]
      responses:
        "200":
          description: The place of the run's `run.accepted` entry.
          content: {application/json: {schema: {$ref: "#/components/schemas/LogPlace"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`conflict`: a rejected run is not in the log."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [conflict]}}
        "410": {$ref: "#/components/responses/Deleted"}
  /v1/replays:
    get:
      operationId: listReplays
      tags: [Log]
      summary: Download replays in bulk
      description: It answers for the ids in order, and stops early once it has about 1 MiB of replays. Ask again for the rest.
      security: []
      parameters:
        - {name: runs, in: query, description: "Up to 250 runs' ids, with commas between them.", schema: {type: string}}
      responses:
        "200":
          description: The replays.
          content: {application/json: {schema: {$ref: "#/components/schemas/RunReplays"}}}
components:
  parameters:
    LaterOrigin:
      name: origin
      in: path
      required: true
      description: The last part of the origin.
      schema: {type: string}
      example: 685ea7c6-693d-4196-898a-2a6b035033bf
  schemas:
    Log:
      type: object
      required: [origin, keys, size, pending, rotations, reranking]
      additionalProperties: false
      properties:
        origin: {type: string, description: The first line of the checkpoints. It changes only after a restore.}
        keys: {type: array, items: {type: string}, minItems: 1, description: "The verifier keys, the current one first."}
        size: {type: integer, minimum: 0, description: The number of entries in the latest checkpoint.}
        pending: {type: integer, minimum: 0, description: "Entries that have been stored, and will be in the next checkpoints."}
        rotations: {type: array, items: {type: string}, description: "Signed notes in which a retired key names its successor, oldest first."}
        reranking:
          type: array
          items: {$ref: "#/components/schemas/Id"}
          description: Up to 100 players whose entries have yet to follow a ruling, a ban, a move or a deletion.
      examples:
        - origin: snakeproof/log/5b0e8f0c-3c55-4d0e-9a57-1f6f0d2a7c41
          keys: [snakeproof/log/5b0e8f0c-3c55-4d0e-9a57-1f6f0d2a7c41+ID+KEY]
          size: 19681
          pending: 0
          rotations: []
          reranking: []
    LogPlace:
      type: object
      required: [index, size]
      additionalProperties: false
      properties:
        index: {type: [integer, "null"], minimum: 0, description: "It counts from 0, and is `null` for the moment that a new run takes to get there."}
        size: {type: integer, minimum: 0, description: The number of entries in the latest checkpoint.}
      examples: [{index: 1204, size: 19681}]
    RunReplays:
      type: object
      required: [replays]
      additionalProperties: false
      properties:
        replays:
          type: array
          items:
            type: object
            description: A run that is unknown, erased or sealed has only its `run_id`.
            required: [run_id]
            additionalProperties: false
            properties:
              run_id: {type: string}
              status: {type: string, enum: [verified, rejected, held, disqualified]}
              division: {$ref: "#/components/schemas/Division", description: The player's.}
              banned: {type: boolean, description: "`true` while the player is banned, and otherwise left out."}
              replay: {$ref: "#/components/schemas/Replay"}
      examples:
        - replays:
            - run_id: f2hc6zp4sa7ej3ubk3vq7m2xw5
              status: verified
              division: human
              replay: {version: 1, board: 12x12, game: 914, clock: steady, inputs: R7D6}
