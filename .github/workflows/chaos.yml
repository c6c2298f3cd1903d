# The reusable workflow. workflows/ has callers to copy, and docs/workflows.md is its manual.
name: Chaos test

on:
  workflow_call:
    inputs:
      config: { type: string, description: As for the Action. }
      compose-file: { type: string, description: As for the Action. }
      working-directory: { type: string, description: As for the Action., default: . }
      seed: { type: string, description: As for the Action. }
      max-time: { type: string, description: As for the Action. }
      min-score: { type: string, description: As for the Action. }
      fail-on: { type: string, description: As for the Action. }
      name: { type: string, description: As for the Action. }
      comment: { type: boolean, description: As for the Action., default: true }
      issue: { type: boolean, description: As for the Action., default: false }
      history: { type: boolean, description: As for the Action., default: true }
      retention-days: { type: string, description: As for the Action. }
      shards:
        type: number
        description: How many jobs share the plan, from 1 to 256. Each has the whole search time.
        default: 1
      runs-on:
        type: string
        description: The runner's label, or JSON such as `["self-hosted", "linux"]`.
        default: ubuntu-latest
      timeout-minutes:
        type: number
        description: The time limit of each job. Leave room to build, start, run the essential trials or `max-time`, and confirm.
        default: 180
      env:
        type: string
        description: Variables for Compose, the config and `setup`, one `NAME=value` a line.
      setup:
        type: string
        description: A Bash script that runs in the working directory before the test.
      registry:
        type: string
        description: The image registry to log in to. By default Docker Hub.
      registry-username:
        type: string
        description: Who to log in as. Without it there is no login.
    secrets:
      secret-env:
        description: As `env`, with each value masked in the log and the reports.
      registry-password:
        description: The password or token of `registry-username`.
    outputs:
      status: { description: As for the Action., value: "${{ jobs.gate.outputs.status }}" }
      score: { description: As for the Action., value: "${{ jobs.gate.outputs.score }}" }
      findings: { description: As for the Action., value: "${{ jobs.gate.outputs.findings }}" }
      seed: { description: As for the Action., value: "${{ jobs.gate.outputs.seed }}" }
      artifact-url: { description: As for the Action., value: "${{ jobs.gate.outputs.artifact-url }}" }

# The jobs that test take the caller's permissions. To name one that the caller lacks would stop the run at its start.

defaults:
  run:
    shell: bash

jobs:
  plan:
    if: ${{ inputs.shards != 1 }}
    runs-on: &runner ${{ (startsWith(inputs.runs-on, '[') || startsWith(inputs.runs-on, '{')) && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 5
    permissions: {}
    outputs:
      shards: ${{ steps.list.outputs.shards }}
    steps:
      - name: List the shards
        id: list
        env:
          SHARDS: ${{ inputs.shards }}
        run: |
          if [[ ! $SHARDS =~ ^[1-9][0-9]{0,2}$ ]] || ((SHARDS > 256)); then
            echo "::error::Input shards: expected a whole number from 1 to 256, found $SHARDS."
            exit 2
          fi
          echo "shards=[$(seq -s , "$SHARDS")]" >> "$GITHUB_OUTPUT"

  shard:
    needs: plan
    runs-on: *runner
    timeout-minutes: ${{ inputs.timeout-minutes }}
    strategy:
      fail-fast: false
      matrix:
        # act reads the matrix even when the job is skipped.
        shard: ${{ fromJSON(inputs.shards == 1 && '[1]' || needs.plan.outputs.shards) }}
    steps:
      - &event
        name: Check the event
        env:
          EVENT: ${{ github.event_name }}
          PULL_REQUEST: ${{ github.event.issue.pull_request.url }}
          CAUSE: ${{ github.event.workflow_run.event }}
        run: |
          if [[ $EVENT == pull_request_target || -n $PULL_REQUEST || $CAUSE == pull_request* ]]; then
            echo "::error::Under $EVENT the default branch is checked out, so the pull request would not be tested. Use the pull_request event."
            exit 2
          fi

      - &checkout
        uses: actions/checkout@v7
        with:
          # Otherwise the token stays on disk, for the set-up command and any build to read.
          persist-credentials: false

      # The gate shares these steps, and skips the next three when it only merges.
      - &variables
        name: Set the variables
        if: ${{ inputs.shards == 1 || github.job == 'shard' }}
        env:
          PLAIN: ${{ inputs.env }}
          SECRET: ${{ secrets.secret-env }}
          TOKEN: ${{ github.token }}
        run: |
          set_variables() {
            local number=0 line name value
            while read -r line; do
              number=$((number + 1))
              line=${line%$'\r'}
              [[ -z $line || $line == \#* ]] && continue
              if [[ ! $line =~ ^([A-Za-z_][A-Za-z0-9_]*)=(.*)$ ]]; then
                echo "::error::Line $number of $1 is not NAME=value. A value of several lines must be encoded, as with base64."
                exit 2
              fi
              name=${BASH_REMATCH[1]} value=${BASH_REMATCH[2]}
              [[ $value =~ ^\"(.*)\"$ || $value =~ ^\'(.*)\'$ ]] && value=${BASH_REMATCH[1]}
              if [[ $value == *"$TOKEN"* ]]; then
                echo "::warning::$name is left unset, since it holds the workflow's token. Give the stack a token of its own."
                continue
              fi
              if [[ $1 == secret-env && -n $value ]]; then
                echo "::add-mask::${value//%/%25}"
                # The runner masks neither comments nor artifacts, so the Action must know the value too.
                echo "CHAOS_SECRET_$name=$value" >> "$GITHUB_ENV"
              fi
              echo "$name=$value" >> "$GITHUB_ENV"
            done <<< "$2"
          }
          set_variables env "$PLAIN"
          set_variables secret-env "$SECRET"

      - &login
        name: Log in to the registry
        id: login
        if: ${{ inputs.registry-username && (inputs.shards == 1 || github.job == 'shard') }}
        env:
          REGISTRY: ${{ inputs.registry }}
          USERNAME: ${{ inputs.registry-username }}
          PASSWORD: ${{ secrets.registry-password }}
        run: |
          if [[ -z $PASSWORD ]]; then
            echo "::warning::Not logged in: registry-password is empty, as every secret is for a fork."
            exit
          fi
          docker login --username "$USERNAME" --password-stdin ${REGISTRY:+"$REGISTRY"} <<< "$PASSWORD"
          echo "done=true" >> "$GITHUB_OUTPUT"

      - &setup
        name: Run the set-up command
        if: ${{ inputs.setup && (inputs.shards == 1 || github.job == 'shard') }}
        working-directory: ${{ inputs.working-directory }}
        run: ${{ inputs.setup }}

      # `uses` takes no expression, so this is how the Action comes from the same commit as this file.
      - &action
        name: Fetch the Action
        uses: actions/checkout@v7
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .chaos-action
          sparse-checkout: dist
          persist-credentials: false

      - &hide
        name: Hide the Action from git
        # Or every result would say that the commit had been changed.
        run: mkdir -p .git/info && echo /.chaos-action/ >> .git/info/exclude

      - name: Test
        uses: ./.chaos-action
        env: &source
          CHAOS_ACTION_REPOSITORY: ${{ job.workflow_repository }}
          CHAOS_ACTION_REF: ${{ job.workflow_sha }}
        with:
          shard: ${{ matrix.shard }}/${{ inputs.shards }}
          config: ${{ inputs.config }}
          compose-file: ${{ inputs.compose-file }}
          working-directory: ${{ inputs.working-directory }}
          seed: ${{ inputs.seed }}
          max-time: ${{ inputs.max-time }}
          min-score: ${{ inputs.min-score }}
          fail-on: ${{ inputs.fail-on }}
          name: ${{ inputs.name }}
          retention-days: ${{ inputs.retention-days }}

      - &logout
        name: Log out of the registry
        if: ${{ always() && steps.login.outputs.done }}
        env:
          REGISTRY: ${{ inputs.registry }}
        run: docker logout ${REGISTRY:+"$REGISTRY"}

  # The one check to require. It merges the shards, or with none runs the whole test itself.
  gate:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: *runner
    timeout-minutes: ${{ inputs.timeout-minutes }}
    outputs:
      status: ${{ steps.chaos.outputs.status }}
      score: ${{ steps.chaos.outputs.score }}
      findings: ${{ steps.chaos.outputs.findings }}
      seed: ${{ steps.chaos.outputs.seed }}
      artifact-url: ${{ steps.chaos.outputs.artifact-url }}
    steps:
      - *event
      - *checkout
      - *variables
      - *login
      - *setup
      - *action
      - *hide
      - name: Test and report
        id: chaos
        uses: ./.chaos-action
        env: *source
        with:
          merge: ${{ inputs.shards != 1 }}
          config: ${{ inputs.config }}
          compose-file: ${{ inputs.compose-file }}
          working-directory: ${{ inputs.working-directory }}
          seed: ${{ inputs.seed }}
          max-time: ${{ inputs.max-time }}
          min-score: ${{ inputs.min-score }}
          fail-on: ${{ inputs.fail-on }}
          name: ${{ inputs.name }}
          comment: ${{ inputs.comment }}
          issue: ${{ inputs.issue }}
          history: ${{ inputs.history }}
          retention-days: ${{ inputs.retention-days }}
      - name: Check the shards' jobs
        if: ${{ steps.chaos.outputs.status == 'passed' }}
        env:
          SHARDS: ${{ needs.shard.result }}
        run: |
          if [[ $SHARDS == failure || $SHARDS == cancelled ]]; then
            echo "::error::A shard's job did not succeed, so the results that passed may be an earlier attempt's or another stack's. Re-run it, and give each stack its own name."
            exit 3
          fi
      - *logout
