#!/usr/bin/env bash
# Runs a command with a Docker engine: the one that answers, or else a private one that lasts as long as the command.
set -euo pipefail

if (($# == 0)); then
  echo "usage: bash scripts/with-engine.sh COMMAND [ARGUMENT...]" >&2
  exit 2
fi

if docker version >/dev/null 2>&1; then
  exec "$@"
fi

if ((EUID != 0)) || ! grep -qsE '^(12|13)\.' /etc/debian_version; then
  cat >&2 <<'TEXT'
No Docker engine answers. Install Docker with its Compose plugin (https://docs.docker.com/get-started/get-docker/),
start it, and check that `docker version` works for this user.
(As root on Debian 12 or 13, this script starts a private engine instead.)
TEXT
  exit 3
fi

exec bash "$(dirname "${BASH_SOURCE[0]}")/engine/run.sh" "$@"
