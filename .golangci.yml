version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # Imports point one way, as docs/architecture.md lays out.
    depguard:
      rules:
        questions:
          list-mode: lax
          files: ["${base-path}/internal/api/**", "${base-path}/internal/games/**", "${base-path}/internal/picture/**", "${base-path}/internal/{study,trainer}/**", "!$test"]
          deny:
            - pkg: github.com/inarow/inarow/internal/front
            - pkg: github.com/inarow/inarow/internal/room
            - pkg: github.com/inarow/inarow/internal/bench
            - pkg: github.com/inarow/inarow/web
            - pkg: net/http
            - pkg: database/sql
            - pkg: golang.org/x/term
        rooms:
          list-mode: lax
          files: ["${base-path}/internal/room/**", "${base-path}/internal/{bench,fair,mcts,rating,sample,tournament}/**", "!$test"]
          deny:
            - pkg: github.com/inarow/inarow/internal/front
            - pkg: github.com/inarow/inarow/web
            - pkg: net/http
        rules-of-a-room:
          list-mode: lax
          files: ["${base-path}/internal/room/*.go", "!$test"]
          deny:
            - pkg: database/sql
            - pkg: github.com/inarow/inarow/internal/room
        games:
          list-mode: lax
          files: ["${base-path}/internal/games/**", "${base-path}/internal/picture/**", "!$test"]
          deny:
            - pkg: github.com/inarow/inarow/internal/api
        any-game:
          list-mode: lax
          files: ["${base-path}/internal/games/*.go", "${base-path}/internal/picture/**", "${base-path}/internal/{study,trainer}/**", "${base-path}/internal/room/**", "${base-path}/internal/front/**", "!${base-path}/internal/front/cli/**", "${base-path}/match/**", "!$test"]
          deny:
            - pkg: github.com/inarow/inarow/connect4
            - pkg: github.com/inarow/inarow/simpei
            - pkg: github.com/inarow/inarow/internal/games/connect4
            - pkg: github.com/inarow/inarow/internal/games/simpei
        study:
          list-mode: lax
          files: ["${base-path}/internal/{records,study,trainer}/**", "!$test"]
          deny:
            - pkg: github.com/inarow/inarow/internal/api
            - pkg: github.com/inarow/inarow/internal/games
        public:
          list-mode: lax
          files: ["${base-path}/coach/**", "${base-path}/match/**", "${base-path}/connect4/**", "${base-path}/simpei/**", "${base-path}/game/**", "!$test"]
          allow:
            - github.com/inarow/inarow/internal/cores
            - github.com/inarow/inarow/internal/notation
            - github.com/inarow/inarow/internal/shipped
          deny:
            - pkg: github.com/inarow/inarow/internal
            - pkg: github.com/inarow/inarow/web
        engines:
          list-mode: lax
          files: ["${base-path}/connect4/**", "${base-path}/simpei/**", "${base-path}/game/**", "!$test"]
          deny:
            - pkg: github.com/inarow/inarow/coach
            - pkg: github.com/inarow/inarow/match
        rules:
          list-mode: lax
          files: ["${base-path}/connect4/*.go", "${base-path}/simpei/*.go", "!$test"]
          deny:
            - pkg: github.com/inarow/inarow/connect4/bot
            - pkg: github.com/inarow/inarow/connect4/solver
            - pkg: github.com/inarow/inarow/simpei/bot
            - pkg: github.com/inarow/inarow/simpei/solver
        tools:
          list-mode: lax
          files: ["${base-path}/game/**", "${base-path}/internal/{child,cores,datafile,interrupt,lines,listen,notation,pipeline,progress,reloop,shipped}/**", "!$test"]
          allow:
            - github.com/inarow/inarow/game$
            - github.com/inarow/inarow/internal/lines
            - github.com/inarow/inarow/internal/reloop
          deny:
            - pkg: github.com/inarow/inarow
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    paths:
      - node_modules
formatters:
  enable:
    - gofmt
