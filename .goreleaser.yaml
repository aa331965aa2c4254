# scripts/release runs this. It sets VERSION and PYTHON, and writes what goes into the archives to build.
version: 2
project_name: inarow
dist: build/release

snapshot:
  version_template: '{{ trimprefix .Env.VERSION "v" }}'

builds:
  - main: ./cmd/inarow
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/inarow/inarow/internal/front/cli.release={{ .Env.VERSION }}"]
    hooks:
      post:
        - cmd: '"{{ .Env.PYTHON }}" -B -m hatchling build -t wheel -d ../build/release'
          dir: python
          env: ["WHEEL_PROGRAM={{ .Path }}", "WHEEL_TARGET={{ .Os }}/{{ .Arch }}"]

archives:
  - id: program
    name_template: "inarow_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - LICENSE
      - docs
      - src: build/NOTICES.txt
        strip_parent: true
  # The page is at the zip's top, where hosts that take an upload look for it.
  - id: site
    meta: true
    name_template: "inarow_{{ .Version }}_site"
    formats: [zip]
    files:
      - LICENSE
      - src: build/NOTICES.txt
        strip_parent: true
      - src: build/site
        dst: .

checksum:
  name_template: checksums.txt
  extra_files:
    - glob: build/release/*.whl
