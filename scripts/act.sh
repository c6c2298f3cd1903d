#!/usr/bin/env bash
# Runs the bundled Action under act, and actionlint on the workflows. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/.."

# act runs an action with the node on PATH, whatever action.yml asks for.
have_tools() {
  command -v act >/dev/null && command -v actionlint >/dev/null && [[ $(node --version 2>/dev/null) == v24.* ]]
}

tools=${XDG_CACHE_HOME:-$HOME/.cache}/chaos-action/act-tools
have_tools || export PATH=$tools/bin:$PATH

if ! have_tools; then
  if ! command -v micromamba >/dev/null; then
    cat >&2 <<'TEXT'
These tests need act (https://github.com/nektos/act), actionlint (https://github.com/rhysd/actionlint) and Node 24 on
PATH. Install them, or install micromamba, and this script will fetch them from conda-forge.
TEXT
    exit 3
  fi
  echo "Installing act, actionlint and Node 24 into $tools" >&2
  rm -rf "$tools"
  micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge act=0.2 actionlint=1.7 nodejs=24
  hash -r
fi

exec bash scripts/with-engine.sh node_modules/.bin/vitest run --project act "$@"
