paths:
  "/v1/players/{id}/sign-in-link":
    post:
      operationId: makePlayerSignInLink
      tags: [Players]
      summary: Make a player's sign-in link
      description: >-
        The link is `/account#code=CODE`. It works once, and takes the place of the player's last one. A player's own
        link lasts 15 minutes, and gives another device the same token. One that a moderator makes lasts 7 days, and
        using it replaces the token.
      security: [{player: []}, {moderator: []}, {admin: []}]
      parameters: [{$ref: "#/components/parameters/PlayerId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "201":
          description: The link's code.
          content: {application/json: {schema: {$ref: "#/components/schemas/SignInLink"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
  "/v1/moderators/{id}/sign-in-link":
    post:
      operationId: makeModeratorSignInLink
      tags: [Moderation]
      summary: Make a moderator's sign-in link
      description: >-
        The link is `/moderate#code=CODE`. It works once within 7 days, and takes the place of the moderator's last one.
        Using it replaces their token.
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/ModeratorId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "201":
          description: The link's code.
          content: {application/json: {schema: {$ref: "#/components/schemas/SignInLink"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
  /v1/sign-ins:
    post:
      operationId: signIn
      tags: [Players]
      summary: Use a sign-in link
      description: >-
        A code that is used, expired or unknown gets 404. Send an `Idempotency-Key`, so that a lost answer does not cost
        the link.
      security: []
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LinkCode"}
            example: {code: CODE}
      responses:
        "201":
          description: The player or moderator, with their `token`.
          content: {application/json: {schema: {$ref: "#/components/schemas/SignIn"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
  /v1/sign-ins/preview:
    post:
      operationId: previewSignIn
      tags: [Players]
      summary: See whom a link signs in
      description: It does not use the link up, so that a page can ask first.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LinkCode"}
            example: {code: CODE}
      responses:
        "200":
          description: The player or moderator, without a token.
          content: {application/json: {schema: {$ref: "#/components/schemas/SignIn"}}}
        "404": {$ref: "#/components/responses/NotFound"}
components:
  schemas:
    LinkCode:
      type: object
      required: [code]
      additionalProperties: false
      properties:
        code: {type: string, description: "Case, spaces and hyphens make no difference.", examples: [q7hnw3zrc6tyj4fg]}
    SignInLink:
      type: object
      required: [code, expires_at]
      additionalProperties: false
      properties:
        code: {type: string, description: The secret that signs in once., examples: [q7hnw3zrc6tyj4fg]}
        expires_at: {$ref: "#/components/schemas/Time"}
    SignIn:
      type: object
      required: [role, id, name]
      additionalProperties: false
      properties:
        role: {type: string, x-extensible-enum: [player, moderator], examples: [player]}
        id: {$ref: "#/components/schemas/Id"}
        name: {$ref: "#/components/schemas/Name"}
        token:
          type: string
          description: "The secret for `Authorization: Bearer`."
          examples: [spp_kqh2orquzcjayn4kjdawm76igi]
