openapi: 3.1.0
info:
  title: trihop serve
  version: "1"
  description: |
    Runs trihop's commands on networks that stay in memory. The server listens on 127.0.0.1 and speaks HTTP/1.1.
    Every request needs the token. `Host` must be 127.0.0.1, localhost or [::1], with any port, and `Origin`, if given,
    must be the server's own. A body needs a `Content-Length` of at most 1 GB, and the request line and headers may
    have 64 KB. Sixteen jobs run at a time, and 48 more may wait. A job stops when its client closes the connection,
    and a connection that stalls for 60 s while it is read or written is closed.
servers:
  - url: http://127.0.0.1:{port}
    variables:
      port: { default: "8000", description: The one that `trihop serve` printed. }
security:
  - bearer: []
  - query: []

paths:
  /:
    get:
      operationId: explorer
      summary: The explorer, as one page that loads nothing from elsewhere.
      responses:
        "200": { description: The page., content: { text/html: {} } }
        default: { $ref: "#/components/responses/Error" }

  /v1/openapi.yaml:
    get:
      operationId: description
      summary: This file.
      responses:
        "200": { description: The description., content: { application/yaml: {} } }
        default: { $ref: "#/components/responses/Error" }

  /v1/networks:
    get:
      operationId: listNetworks
      summary: The networks in memory. The one that the server was started with has the id `default`.
      responses:
        "200":
          description: By name.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Network" } }
        default: { $ref: "#/components/responses/Error" }
    post:
      operationId: loadNetwork
      summary: Loads a network and keeps it, until it is deleted or its memory is needed.
      description: |
        `network` is the file. The options are those that say how to read a network, such as `labels`, `merge`,
        `weight` and `where`. Jobs on this network cannot give those again.
      parameters:
        - $ref: "#/components/parameters/Network"
        - $ref: "#/components/parameters/Options"
        - $ref: "#/components/parameters/Job"
      requestBody: { $ref: "#/components/requestBodies/Files" }
      responses:
        "200":
          description: It is loaded.
          headers:
            Trihop-Notes: { $ref: "#/components/headers/Notes" }
            Trihop-Warnings: { $ref: "#/components/headers/Warnings" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Network" }
        default: { $ref: "#/components/responses/Error" }

  /v1/networks/{id}:
    delete:
      operationId: dropNetwork
      summary: Frees a network and its prepared methods. Jobs that are using it finish first.
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        "204": { description: It is gone. }
        default: { $ref: "#/components/responses/Error" }

  /v1/jobs/{name}:
    get:
      operationId: progress
      summary: The progress of the request that is under way with this `Trihop-Job` header.
      parameters:
        - { name: name, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The stage that the job is in, and how many of that stage's steps are done.
          content:
            application/json:
              schema:
                type: object
                required: [stage, done, total]
                properties: { stage: { type: string }, done: { type: integer }, total: { type: integer } }
        default: { $ref: "#/components/responses/Error" }

  /v1/{command}:
    parameters:
      - name: command
        in: path
        required: true
        schema:
          enum: [predict, evaluate, explain, reconstruct, assess, cluster, correlate, info, search, partners, methods]
      - $ref: "#/components/parameters/Network"
      - name: arg
        in: query
        description: |
          The command's further arguments, in order: the two proteins of `explain`, the text of `search`, the protein of
          `partners`, and the files AFTER of `assess` and TABLE of `correlate`.
        schema: { type: array, items: { type: string } }
      - name: to
        in: query
        description: The table's format. Without it, the body is TSV, or the command's report if it prints one.
        schema: { enum: [tsv, csv, arrow, json] }
      - $ref: "#/components/parameters/Options"
      - $ref: "#/components/parameters/Job"
    get:
      operationId: run
      summary: Runs a command.
      responses:
        "200": { $ref: "#/components/responses/Output" }
        default: { $ref: "#/components/responses/Error" }
    post:
      operationId: runWithFiles
      summary: Runs a command that reads files.
      requestBody: { $ref: "#/components/requestBodies/Files" }
      responses:
        "200": { $ref: "#/components/responses/Output" }
        default: { $ref: "#/components/responses/Error" }

components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
    query: { type: apiKey, in: query, name: token }

  parameters:
    Network:
      name: network
      in: query
      description: |
        The id of a network in memory, by default `default`; or an uploaded file; or `example`. `evaluate` takes several.
      schema: { type: array, items: { type: string } }
    Options:
      name: options
      in: query
      style: form
      explode: true
      description: |
        The command's long options without their dashes, as `trihop COMMAND --help` lists them, but for `threads` and
        `show-kernels`. Repeat one where the command line does. A flag's value is empty, `true` or `false`.
      schema: { type: object, additionalProperties: { type: string } }
      example: { method: l3, proteins: LNX1, per-protein: "20" }
    Job:
      name: Trihop-Job
      in: header
      description: A name of the client's choice, by which to ask for the progress.
      schema: { type: string }

  requestBodies:
    Files:
      description: |
        Files are sent, never named by a path or an address. They may be in any format that the command line reads.
      content:
        multipart/form-data:
          schema:
            description: |
              A part's name is the parameter that it gives. With a filename it is a file, which messages call by that
              name; without one it is a plain value. There may be 1,000 parts.
            type: object
        "*/*":
          schema: { description: "Any other body is the file `-`, as in `pairs=-`." }

  headers:
    Notes:
      description: What was done, as a JSON array of strings. `quiet` leaves them out.
      schema: { type: string }
    Warnings:
      description: Why the result may not be what the user meant, as a JSON array of strings. Show them.
      schema: { type: string }

  schemas:
    Network:
      type: object
      required: [id, name, proteins, edges]
      properties:
        id: { type: string }
        name: { type: string }
        proteins: { type: integer }
        edges: { type: integer }

  responses:
    Output:
      description: |
        What the command writes to standard output. An answer of over 1 MB is chunked. If its job then fails, the
        connection is closed without the last chunk, which a client must treat as an error.

        If the request names files to write, as with `report=r.html`, `removed=r.tsv` or `save-model=m.arrow`, the answer
        is a zip archive of those and of the entry `stdout`. They may have 1 GB together.
      headers:
        Trihop-Notes: { $ref: "#/components/headers/Notes" }
        Trihop-Warnings: { $ref: "#/components/headers/Warnings" }
      content:
        application/vnd.apache.arrow.stream: {}
        application/json:
          schema: { type: array, items: { type: object } }
        text/tab-separated-values: {}
        text/csv: {}
        text/plain: {}
        application/zip: {}
    Error:
      description: |
        400: the input is refused, or the job does not fit in memory. 401: the token is wrong. 403: the host or the origin
        is foreign. 404: there is no such path, job or network; a network may have been dropped to make room. 405: the
        method is wrong. 411: the body has no length. 413: it is too large. 414 and 431: the address or the headers are too
        long. 500: a fault in trihop. 503: the queue is full. 505: the request is not HTTP/1.1.
      headers:
        Trihop-Warnings: { $ref: "#/components/headers/Warnings" }
      content:
        application/json:
          schema: { type: object, required: [error], properties: { error: { type: string } } }
