name: Checkout
description: Stands in for actions/checkout, which would need GitHub. It copies a folder of $FAKE_REPOSITORIES.

inputs:
  repository: { description: As in the real one., default: "${{ github.repository }}" }
  ref: { description: As in the real one., default: HEAD }
  path: { description: As in the real one., default: . }
  sparse-checkout: { description: One folder. The files at the top come too. }
  token: { description: As in the real one., default: "${{ github.token }}" }
  persist-credentials: { description: Whether to leave the token in the workspace., default: "true" }

runs:
  using: node24
  main: index.mjs
