# Copy this file to .github/workflows/. It fails a pull request that adds a resilience bug.
name: Chaos

on:
  pull_request:
  push:
    # Your default branch. Its runs are the base that pull requests are compared with.
    branches: [main]

permissions:
  contents: read
  actions: read # the base's result
  pull-requests: write # the comment

# An older run must not write over a newer run's comment.
concurrency:
  group: chaos-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  chaos:
    uses: org/chaos-action/.github/workflows/chaos.yml@v1
    with:
      # With one seed, a pull request runs the same trials as its base.
      seed: 42
      fail-on: new-finding
      # Once the base has no finding, add a floor: 4.5 admits two weaknesses.
      # min-score: 4.5
