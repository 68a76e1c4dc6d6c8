tags:
  - {name: Operations, description: For load balancers and monitoring.}
paths:
  /healthz:
    get:
      operationId: getHealth
      tags: [Operations]
      summary: Check that the process is alive
      security: []
      responses:
        "200":
          description: It is.
          content: {text/plain: {schema: {type: string}, example: "ok\n"}}
  /readyz:
    get:
      operationId: getReadiness
      tags: [Operations]
      summary: Check that requests can be served
      security: []
      responses:
        "200":
          description: The database answers.
          content: {text/plain: {schema: {type: string}, example: "ok\n"}}
        "503": {$ref: "#/components/responses/Unavailable"}
  /openapi.json:
    get:
      operationId: getOpenAPI
      tags: [Operations]
      summary: Download this description
      security: []
      responses:
        "200":
          description: An OpenAPI 3.1 document.
          content:
            application/json:
              schema: {type: object}
              example: {openapi: "3.1.0", info: {title: Snakeproof, version: "1"}, paths: {}}
        "429": {$ref: "#/components/responses/RateLimited"}
