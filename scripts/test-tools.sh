#!/usr/bin/env bash
# Runs a command with the programs that the tests drive, and first installs those that are missing.
# It goes outside with-engine.sh, whose private engine has no route out.
set -euo pipefail

source "$(dirname "${BASH_SOURCE[0]}")/engine/cache.sh"

have_load_tools() {
  command -v k6 >/dev/null && command -v locust >/dev/null
}

load_tools=$cache_dir/load-tools
have_load_tools || export PATH=$load_tools/path:$PATH

if ! have_load_tools; then
  if ! command -v micromamba >/dev/null; then
    cat >&2 <<'TEXT'
The tests need k6 (https://grafana.com/docs/k6/latest/set-up/install-k6/) and Locust 2.37 or later
(https://docs.locust.io/en/stable/installation.html) on PATH. Install them, or install micromamba, and this script will
fetch them from conda-forge.
TEXT
    exit 3
  fi
  echo "Installing k6 and Locust into $load_tools" >&2
  rm -rf "$load_tools"
  micromamba create --yes --quiet --prefix "$load_tools" --override-channels --channel conda-forge k6=1 locust=2
  # Only these two go on PATH, so that the Python and OpenSSL beside them hide nothing. The links also mark the install as whole.
  mkdir "$load_tools/path"
  ln -s ../bin/k6 ../bin/locust "$load_tools/path"
fi

exec "$@"
