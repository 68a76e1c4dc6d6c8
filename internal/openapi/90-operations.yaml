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
          content: {text/plain: {schema: {type: string}}}
  /readyz:
    get:
      operationId: getReadiness
      tags: [Operations]
      summary: Check that requests can be served
      security: []
      responses:
        "200":
          description: The database answers.
          content: {text/plain: {schema: {type: string}}}
        "503": {$ref: "#/components/responses/Unavailable"}
  /metrics:
    get:
      operationId: getMetrics
      tags: [Operations]
      summary: Read the Prometheus metrics
      security: []
      responses:
        "200":
          description: The metrics, in the text format.
          content: {text/plain: {schema: {type: string}}}
  /openapi.json:
    get:
      operationId: getOpenAPI
      tags: [Operations]
      summary: Download this description
      security: []
      responses:
        "200":
          description: An OpenAPI 3.1 document.
          content: {application/json: {schema: {type: object}}}
