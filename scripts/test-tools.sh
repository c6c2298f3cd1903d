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
  micromamba create --yes --quiet --prefix "$load_tools" --override-channels --channel conda-forge 'k6>=1.2.3' 'locust>=2.43'
  # Only these two go on PATH, so that the Python and OpenSSL beside them hide nothing. The links also mark the install as whole.
  mkdir "$load_tools/path"
  ln -s ../bin/k6 ../bin/locust "$load_tools/path"
fi

# report.html is tested in a real browser: the one that CHROMIUM names, or else the first of these on PATH.
find_chromium() {
  type -P chromium chromium-browser google-chrome | sed -n 1p || true
}

if [[ -z ${CHROMIUM:-$(find_chromium)} ]]; then
  if ((EUID != 0)) || [[ ! -e /etc/debian_version ]]; then
    echo "The tests need Chromium or Chrome. Install it, and if it is not on PATH, set CHROMIUM to its path." >&2
    exit 3
  fi
  source "$engine_dir/apt.sh"
  install_if_missing chromium:chromium
fi
export CHROMIUM=${CHROMIUM:-$(find_chromium)}

exec "$@"
