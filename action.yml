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
    description: >-
      A limit on the search, as in `90s` or `10m`. It replaces the config's `max_time`. With neither, the essential trials
      (core, scenarios and regressions) run to their end, and the others fill 5 minutes. A run whose essential trials it
      cuts short cannot pass. Scenarios are neither counted nor cut.
  min-score:
    description: Fails the step when the score, from 0 to 5, is under this. 4.5 admits two weaknesses and no finding.
  fail-on:
    description: >-
      What fails the step: `finding`, `new-finding` (one that the default branch lacks, or a trial that passed there and
      fails now), `score` (`min-score` alone, which must be set) or `never`.
    default: finding
  shard:
    description: Runs one part of the plan, as in `2/4`, and uploads it for `merge`. A shard neither comments nor gates.
  merge:
    description: Whether to test nothing, and instead report and gate on this workflow run's shards of the same `name`.
    default: "false"
  name:
    description: >-
      Tells stacks apart in comments, issues, artifacts and history. By default the working directory. Give each stack
      of a matrix its own.
  out:
    description: The output folder. A run first clears the reports, traces and logs that an earlier one left there.
    default: .chaos
  comment:
    description: "Whether to keep a comment on the pull request up to date. It needs `pull-requests: write`."
    default: "true"
  issue:
    description: "Whether to keep an issue open while the default branch does not pass. It needs `issues: write`."
    default: "false"
  history:
    description: "Whether to compare with the default branch's earlier results, and to leave one. It needs `actions: read`."
    default: "true"
  artifact:
    description: Whether to upload the reports, traces and logs. Without it a run leaves no history. A shard always uploads.
    default: "true"
  retention-days:
    description: How long to keep the artifact. By default the repository's setting, which history always has.
  github-token:
    description: Reads the history, and writes the comment and the issue. The stack never sees it.
    default: ${{ github.token }}

outputs:
  status:
    description: "`passed`, `failed` or `inconclusive`, whatever `fail-on` says. Empty after a bad input or config."
  score:
    description: From 0 to 5. Empty if nothing was tested, or the run was cut short.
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
