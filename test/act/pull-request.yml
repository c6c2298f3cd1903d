name: Pull request
on: pull_request

jobs:
  chaos:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: node --version
      - id: chaos
        uses: ./
        with:
          working-directory: stack
          name: tiny
          min-score: 4.5
      - if: ${{ !cancelled() }}
        run: echo "outputs $OUTPUTS"
        env:
          OUTPUTS: status=${{ steps.chaos.outputs.status }} findings=${{ steps.chaos.outputs.findings }} url=${{ steps.chaos.outputs.artifact-url }}
