name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
      - uses: grafana/setup-k6-action@v1
        with:
          k6-version: 1.2.3
      - run: pipx install locust
      - name: Let a test mount a small disk of its own
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm cit
      - run: npm run test:slow

  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run bundle
      # Not `git diff`, which misses a new chunk.
      - name: Check that dist/ is fresh
        run: |
          if [ -n "$(git status --porcelain dist)" ]; then
            git status --short dist
            echo "::error::dist/ is stale. Run npm run bundle, and commit all of dist/."
            exit 1
          fi

  buggy-shop:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - id: chaos
        uses: ./
        continue-on-error: true
        with:
          working-directory: examples/shop
          name: buggy shop
          comment: false
          history: false
      # A step that could not test fails too, so its outcome alone proves nothing.
      - name: Check that it failed on findings
        env:
          OUTCOME: ${{ steps.chaos.outcome }}
          STATUS: ${{ steps.chaos.outputs.status }}
          FINDINGS: ${{ steps.chaos.outputs.findings }}
        run: |
          echo "outcome: $OUTCOME, status: $STATUS, findings: $FINDINGS"
          [ "$OUTCOME" = failure ] && [ "$STATUS" = failed ] && [ "$FINDINGS" -gt 0 ]

  fixed-shop:
    uses: ./.github/workflows/chaos.yml
    permissions:
      contents: read
      actions: read
      pull-requests: write
    with:
      working-directory: examples/shop
      name: fixed shop
      env: SHOP_FIXED=1
      shards: 2
      timeout-minutes: 45
      min-score: 4.5
