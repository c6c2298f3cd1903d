name: Chaos Action
description: Finds resilience bugs in an unchanged Docker Compose stack, and scores it on the pull request

branding:
  icon: zap
  color: orange

inputs:
  config:
    description: The config file. By default `chaos.yaml` or `chaos.yml`, if there is one.
  compose-file:
    description: Compose files, one a line, merged in order. They replace the config's `file`.
  working-directory:
    description: The folder to run in. The other paths are relative to it.
    default: .
  seed:
    description: Chooses the plan; one seed gives one plan. It replaces the config's `seed`.
  max-time:
    description: Bounds the search, as in `90s` or `10m`. It replaces the config's `max_time`.
  min-score:
    description: Fails the step when the score, from 0 to 5, is under this.
  fail-on:
    description: What fails the step. One of `finding`, `new-finding`, `score` (`min-score` alone) and `never`.
    default: finding
  name:
    description: Tells stacks apart in comments and artifacts. By default the working directory.
  out:
    description: The output folder.
    default: .chaos
  comment:
    description: Whether to keep a comment on the pull request up to date.
    default: "true"
  artifact:
    description: Whether to upload the result, traces and logs as an artifact.
    default: "true"
  retention-days:
    description: How long to keep the artifact. By default the repository's setting.
  github-token:
    description: "Writes the comment, so it needs `pull-requests: write`. The stack never sees it."
    default: ${{ github.token }}

outputs:
  status:
    description: "`passed`, `failed` or `inconclusive`, whatever `fail-on` says. Empty after a bad input or config."
  score:
    description: From 0 to 5. Empty if nothing was tested.
  findings:
    description: The number of confirmed findings.
  seed:
    description: The seed that the run used.
  result-path:
    description: The absolute path of `result.json`.
  junit-path:
    description: The absolute path of `junit.xml`.
  artifact-url:
    description: Where to download the artifact. Empty if none was uploaded.

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
