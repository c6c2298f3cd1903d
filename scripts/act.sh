#!/usr/bin/env bash
# Runs the bundled Action under act, and actionlint on the workflows. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/.."

source scripts/engine/cache.sh

tools=$cache_dir/act-tools-$(echo scripts/act.sh | content_key)

if [[ ! -d $tools/path ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "These tests need micromamba, to fetch act, actionlint and Node 24 from conda-forge." >&2
    exit 3
  fi
  echo "Installing act, actionlint, Node 24 and npm 12 into $tools" >&2
  rm -rf "$tools"
  micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge \
    'act>=0.2.87' 'actionlint>=1.7.12' nodejs=24
  npm install --silent --prefix "$tools/npm-12" npm@12
  # Only these two go on PATH, so that vitest stays on the machine's Node. The links also mark the install as whole.
  mkdir "$tools/path"
  ln -s ../bin/act ../bin/actionlint "$tools/path"
fi

export PATH=$tools/path:$PATH NODE_24=$tools/bin/node NPX_12=$tools/npm-12/node_modules/npm/bin/npx-cli.js
exec bash scripts/with-engine.sh node_modules/.bin/vitest run --project act "$@"
