tags:
  - {name: Sharing, description: "Pictures of runs, and webhooks."}
paths:
  "/runs/{id}/preview.png":
    get:
      operationId: getPreview
      tags: [Sharing]
      summary: Draw a run's last position
      description: The picture is 1200 by 630 pixels, and holds no name. Drawing it counts against the caller's share of the service.
      security: []
      parameters: [{$ref: "#/components/parameters/RunId"}, {$ref: "#/components/parameters/IfNoneMatch"}]
      responses:
        "200":
          description: The picture.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {image/png: {}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "403": {$ref: "#/components/responses/Sealed"}
        "404": {$ref: "#/components/responses/NotFound"}
        "410": {$ref: "#/components/responses/Deleted"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Unavailable"}
  "/runs/{id}/clip.gif":
    get:
      operationId: getClip
      tags: [Sharing]
      summary: Draw an animated clip of a run
      description: >-
        The clip plays up to 600 ticks at the pace of the run's clock, and loops. If one end is missing, it is as long as it can be; if both are,
        it shows the end of the run. Drawing it counts against the caller's share of the service.
      security: []
      parameters:
        - {$ref: "#/components/parameters/RunId"}
        - {name: from, in: query, description: "The first tick. Tick 0 is the opening.", schema: {type: integer, minimum: 0}}
        - {name: to, in: query, description: The last tick., schema: {type: integer, minimum: 0}}
        - {$ref: "#/components/parameters/IfNoneMatch"}
      responses:
        "200":
          description: The clip.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {image/gif: {}}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "403": {$ref: "#/components/responses/Sealed"}
        "404": {$ref: "#/components/responses/NotFound"}
        "410": {$ref: "#/components/responses/Deleted"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /v1/webhooks:
    post:
      operationId: addWebhook
      tags: [Sharing]
      summary: Add a webhook
      description: >-
        From now on the service posts each of the chosen events to `url`, in order and at least once, signed by the Standard Webhooks
        specification. It follows no redirect.
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/IdempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [url, events]
              additionalProperties: false
              properties:
                url: {type: string, maxLength: 2000, description: An http or https address.}
                events: {$ref: "#/components/schemas/WebhookEvents"}
                format: {$ref: "#/components/schemas/WebhookFormat"}
            example: {url: "http://127.0.0.1:9000/snakeproof", events: [competition.final]}
      responses:
        "201":
          description: The webhook, with its `secret`, which is never shown again.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Webhook"}
              example:
                id: h6tq2mzd4kx7c3vbn5ry2wf7ja
                url: "http://127.0.0.1:9000/snakeproof"
                events: [competition.final]
                format: standard
                created_at: "2026-12-25T09:00:00Z"
                secret: whsec_EXAMPLE
                last_result: null
                failures: 0
                retry_at: null
                disabled: false
                testing: false
                last_skip: null
        "409":
          description: "`conflict`: there are already 50 webhooks."
          content:
            application/problem+json:
              schema:
                allOf: [{$ref: "#/components/schemas/Problem"}]
                properties: {code: {x-extensible-enum: [conflict]}}
        "422": {$ref: "#/components/responses/KeyReused"}
    get:
      operationId: listWebhooks
      tags: [Sharing]
      summary: List the webhooks, each with its last result
      security: [{admin: []}]
      responses:
        "200":
          description: All webhooks, the oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [webhooks]
                additionalProperties: false
                properties: {webhooks: {type: array, items: {$ref: "#/components/schemas/Webhook"}}}
  "/v1/webhooks/{id}":
    delete:
      operationId: deleteWebhook
      tags: [Sharing]
      summary: Delete a webhook
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/WebhookId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "204": {description: "The webhook is gone, with all that it had yet to deliver."}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
  "/v1/webhooks/{id}/retry":
    post:
      operationId: retryWebhook
      tags: [Sharing]
      summary: Try a failing or disabled webhook again now
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/WebhookId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "204": {description: The next attempt follows in a moment.}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
  "/v1/webhooks/{id}/test":
    post:
      operationId: testWebhook
      tags: [Sharing]
      summary: Send a webhook's receiver a test message
      description: Its type is `webhook.test`. It is tried once, even if the webhook is disabled.
      security: [{admin: []}]
      parameters: [{$ref: "#/components/parameters/WebhookId"}, {$ref: "#/components/parameters/IdempotencyKey"}]
      responses:
        "204": {description: "The test follows in a moment, and `last_result` then says how it went."}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
components:
  headers:
    PageETag: {description: "Only with JSON. Send it back as `If-None-Match` to poll cheaply.", schema: {type: string}}
  parameters:
    WebhookId: {name: id, in: path, required: true, description: A webhook's id., schema: {$ref: "#/components/schemas/Id"}}
    Format:
      name: format
      in: query
      description: "`csv`: every entry as RFC 4180, for a spreadsheet. It takes no `cursor`, and ignores `limit`."
      schema: {type: string, enum: [json, csv], default: json}
  schemas:
    WebhookEvents:
      type: array
      minItems: 1
      items: {type: string, x-extensible-enum: [record.set, dispute.opened, dispute.closed, competition.final]}
    WebhookFormat:
      type: string
      x-extensible-enum: [standard, discord]
      description: "`standard`, the default, is JSON for a program. `discord` is a message for a Discord channel."
    Webhook:
      type: object
      description: A receiver of the service's events.
      required: [id, url, events, format, created_at, last_result, failures, retry_at, disabled, testing, last_skip]
      additionalProperties: false
      properties:
        id: {$ref: "#/components/schemas/Id"}
        url: {type: string}
        events: {$ref: "#/components/schemas/WebhookEvents"}
        format: {$ref: "#/components/schemas/WebhookFormat"}
        created_at: {$ref: "#/components/schemas/Time"}
        secret: {type: string, pattern: "^whsec_", description: "Verifies the signatures. Only in the answer that creates the webhook."}
        last_result:
          type: [object, "null"]
          description: "The last attempt, or `null` before the first."
          required: [at, event, ok]
          additionalProperties: false
          properties:
            at: {$ref: "#/components/schemas/Time"}
            event: {type: string}
            ok: {type: boolean}
            status: {type: integer, description: "The receiver's status, if it answered."}
            error: {type: string, description: Why the attempt failed.}
        failures: {type: integer, minimum: 0, description: The attempts since the last success.}
        retry_at: {type: [string, "null"], format: date-time, description: The time of the next attempt after a failure.}
        disabled: {type: boolean, description: "The receiver is gone, or a restore paused it. Events wait for a retry."}
        testing: {type: boolean, description: A test has yet to be sent.}
        last_skip:
          type: [object, "null"]
          description: "The last time that the webhook gave an event up, or `null` if it never has."
          required: [at, reason]
          additionalProperties: false
          properties:
            at: {$ref: "#/components/schemas/Time"}
            reason: {type: string}
      examples:
        - id: h6tq2mzd4kx7c3vbn5ry2wf7ja
          url: https://example.com/snakeproof
          events: [record.set]
          format: standard
          created_at: "2026-12-25T09:00:00Z"
          last_result: {at: "2026-12-25T09:30:00.25Z", event: record.set, ok: true, status: 204}
          failures: 0
          retry_at: null
          disabled: false
          testing: false
          last_skip: null
