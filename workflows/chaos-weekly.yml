# Copy this file to .github/workflows/. It searches longer than a pull request can wait, and somewhere new each week.
name: Weekly chaos

on:
  schedule:
    # Saturday, in UTC. GitHub delays or drops more of the runs that start on the hour.
    - cron: "7 4 * * 6"
  workflow_dispatch:
    inputs:
      seed:
        description: The seed of a run to repeat. Leave it empty for a new one.
        type: string

permissions:
  contents: read
  actions: read # earlier weeks' results
  issues: write # the issue

concurrency:
  group: chaos-weekly-${{ github.ref }}

jobs:
  chaos:
    uses: org/chaos-action/.github/workflows/chaos.yml@v1
    with:
      # Its own name gives it its own history, apart from the shorter runs of the pull request check.
      name: weekly
      # New for each run, and the same for every shard and every re-run of it.
      seed: ${{ inputs.seed || github.run_number }}
      # The essential trials come first, and take minutes. The run ends sooner if its plan does.
      max-time: 2h
      # Confirming findings may take as long again as the search.
      timeout-minutes: 300
      # No finding, and at most two weaknesses.
      min-score: 4.5
      issue: true
