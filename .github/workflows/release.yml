# Publishing the release v1.2.3 moves the tag v1 to it.
name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

concurrency:
  group: release

jobs:
  # Users run dist/ as it is committed. This job runs the dependencies' code, so it may not write.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm ci
      - run: npm run bundle
      - name: Check that dist/ is fresh
        run: git add --all dist && git diff --cached --stat --exit-code

  tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Move the major tag
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if [[ ! $TAG =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::A release's tag must look like v1.2.3."
            exit 1
          fi
          major=${BASH_REMATCH[1]}
          newest=$(git tag --list "$major.*" | grep -E '^v[0-9.]+$' | sort --version-sort | tail -n 1)
          if [[ $TAG != "$newest" ]]; then
            echo "$major stays where it is, since $newest is newer than $TAG."
            exit
          fi
          git push --force origin "$TAG^{commit}:refs/tags/$major"
