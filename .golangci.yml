version: "2"

run:
  # Tests that need more than Postgres installed; see docs/faults.md.
  build-tags: [pgbouncer, tmpfs, rolling]

linters:
  default: standard
  enable:
    - asciicheck
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - lll
    - makezero
    - mirror
    - modernize
    - nilerr
    - nilnesserr
    - nolintlint
    - nosprintfhostport
    - predeclared
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  exclusions:
    presets:
      - std-error-handling # Close, Flush and printing
    rules:
      # These helpers are exported only so that tests in other packages can use them, and their names say what they do.
      - { path: internal/testkit/scenario/, linters: [revive], text: "exported: " }
  settings:
    lll:
      line-length: 120
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      dot-import-whitelist: [github.com/snakeproof/snakeproof/internal/testkit/scenario]
    revive:
      enable-default-rules: true
      rules:
        - name: file-length-limit
          arguments: [{ max: 400 }]
        - name: dot-imports
          arguments: [{ allowed-packages: [github.com/snakeproof/snakeproof/internal/testkit/scenario] }]
        - name: context-as-argument
          arguments: [{ allow-types-before: "*testing.T,*testing.B,testing.TB" }]
    depguard:
      # Each rule lists what a package may import of ours. Tests may reach up, to run the real service.
      rules:
        engine-and-sdk:
          files: ["**/engine/**", "**/sdk/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
        replay:
          files: ["**/replay/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/snakeproof/snakeproof/engine
          deny:
            - pkg: github.com/snakeproof/snakeproof
              desc: imports point down only
        audit-and-receipt:
          files: ["**/audit/**", "**/receipt/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/snakeproof/snakeproof/engine
            - github.com/snakeproof/snakeproof/replay
          deny:
            - pkg: github.com/snakeproof/snakeproof
              desc: imports point down only
        client:
          files: ["**/client/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/snakeproof/snakeproof/engine
            - github.com/snakeproof/snakeproof/replay
            - github.com/snakeproof/snakeproof/audit
            - github.com/snakeproof/snakeproof/receipt
        x:
          files: ["**/internal/x/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
        model:
          files: ["**/internal/model/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/snakeproof/snakeproof/engine
            - github.com/snakeproof/snakeproof/replay
            - github.com/snakeproof/snakeproof/audit
            - github.com/snakeproof/snakeproof/internal/model
            - github.com/snakeproof/snakeproof/internal/x
          deny:
            - pkg: github.com/snakeproof/snakeproof
              desc: imports point down only
            - pkg: github.com/jackc
              desc: these rules do no I/O
            - pkg: net/http
              desc: these rules do no I/O
        fairplay:
          files: ["**/internal/fairplay/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/snakeproof/snakeproof/engine
            - github.com/snakeproof/snakeproof/replay
            - github.com/snakeproof/snakeproof/audit
            - github.com/snakeproof/snakeproof/internal/model
            - github.com/snakeproof/snakeproof/internal/fairplay
            - github.com/snakeproof/snakeproof/internal/x
          deny:
            - pkg: github.com/snakeproof/snakeproof
              desc: imports point down only
            - pkg: github.com/jackc
              desc: these rules do no I/O
            - pkg: net/http
              desc: these rules do no I/O
        bot:
          files: ["**/internal/bot/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/snakeproof/snakeproof/engine
            - github.com/snakeproof/snakeproof/replay
            - github.com/snakeproof/snakeproof/audit
            - github.com/snakeproof/snakeproof/client
            - github.com/snakeproof/snakeproof/internal/bot
            - github.com/snakeproof/snakeproof/internal/x
          deny:
            - pkg: github.com/snakeproof/snakeproof
              desc: imports point down only
        postgres:
          files: ["**/internal/postgres/**", "**/migrations/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/snakeproof/snakeproof/internal/postgres
            - github.com/snakeproof/snakeproof/internal/x
            - github.com/snakeproof/snakeproof/migrations
          deny:
            - pkg: github.com/snakeproof/snakeproof
              desc: imports point down only
        store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/snakeproof/snakeproof/engine
            - github.com/snakeproof/snakeproof/replay
            - github.com/snakeproof/snakeproof/audit
            - github.com/snakeproof/snakeproof/migrations
            - github.com/snakeproof/snakeproof/internal/model
            - github.com/snakeproof/snakeproof/internal/fairplay
            - github.com/snakeproof/snakeproof/internal/store
            - github.com/snakeproof/snakeproof/internal/x
          deny:
            - pkg: github.com/snakeproof/snakeproof
              desc: imports point down only
            - pkg: net/http
              desc: storage knows no HTTP
        service:
          files: ["**/internal/service/**", "**/internal/publiclog/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/snakeproof/snakeproof/internal/httpapi
              desc: imports point down only
            - pkg: github.com/snakeproof/snakeproof/internal/web
              desc: imports point down only
        httpapi:
          files: ["**/internal/httpapi/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/snakeproof/snakeproof/internal/web$
              desc: imports point down only
            - pkg: github.com/jackc
              desc: handlers send no SQL
        web:
          files: ["**/internal/web/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/snakeproof/snakeproof/engine
            - github.com/snakeproof/snakeproof/replay
            - github.com/snakeproof/snakeproof/audit
            - github.com/snakeproof/snakeproof/receipt
            - github.com/snakeproof/snakeproof/client
            - github.com/snakeproof/snakeproof/docs
            - github.com/snakeproof/snakeproof/sdk
            - github.com/snakeproof/snakeproof/internal/httpapi/openapi
            - github.com/snakeproof/snakeproof/internal/web
            - github.com/snakeproof/snakeproof/internal/x
          deny:
            - pkg: github.com/snakeproof/snakeproof
              desc: the pages are an ordinary client of the API
        verify-and-bot:
          files: ["**/cmd/verify/**", "**/cmd/bot/**", "**/logclient/**", "**/checkpoint/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/snakeproof/snakeproof/internal/store
              desc: these know a service only by its answers
            - pkg: github.com/snakeproof/snakeproof/internal/service
              desc: these know a service only by its answers
            - pkg: github.com/snakeproof/snakeproof/internal/httpapi
              desc: these know a service only by its answers
            - pkg: github.com/jackc
              desc: these know a service only by its answers
        product:
          files: ["$all", "!$test", "!**/internal/testkit/**", "!**/internal/bench/**"]
          list-mode: lax
          deny:
            - pkg: github.com/snakeproof/snakeproof/internal/testkit
              desc: only tests and benchmarks use it
            - pkg: github.com/snakeproof/snakeproof/internal/bench
              desc: nothing imports a benchmark

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/snakeproof/snakeproof]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
