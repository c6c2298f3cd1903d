#!/usr/bin/env bash
# Rebuilds dist/, or only the named bundles (action, cli, hub).
set -euo pipefail
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || { rm -rf dist; set -- action cli hub; }
for name in "$@"; do
  # ncc leaves old chunks behind.
  rm -rf "dist/$name"
  npx ncc build "src/$name/main.ts" --out "dist/$name" --transpile-only --quiet --license licenses.txt
done
