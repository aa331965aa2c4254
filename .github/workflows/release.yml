name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - name: Install the Python tools
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends python3-{numpy,pytest,hatchling,pip}
      - run: go test ./...
      - run: scripts/release "$GITHUB_REF_NAME"
      - name: Check the Linux archive outside the checkout
        run: |
          tar -xzf build/release/*_linux_amd64.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          cd "$RUNNER_TEMP"
          test "$(./inarow --version)" = "inarow $GITHUB_REF_NAME"
          ./inarow solve 4453
      - name: Test the Linux wheel
        run: WHEEL=$(echo build/release/*manylinux*x86_64.whl) scripts/test-python
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          flags=(--verify-tag --generate-notes)
          if [[ $GITHUB_REF_NAME == *-* ]]; then flags+=(--prerelease); fi
          gh release create "$GITHUB_REF_NAME" "${flags[@]}" build/release/*
