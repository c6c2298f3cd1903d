#!/usr/bin/env bash
# Runs chaos-action on the buggy shop. It uses the committed bundle, so it needs no `npm install`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

run=(node dist/cli/index.js run -c examples/shop/chaos.yaml)
prefix=''
docker version >/dev/null 2>&1 || prefix='bash scripts/with-engine.sh '

# Node exits with 1 when it crashes, too, so the demo also wants a result that this run wrote.
result=.chaos/result.json
started=$(mktemp)
trap 'rm -f "$started"' EXIT

# Two minutes show the bugs. A pass needs every essential trial, so the command for the fixed shop has no limit.
SHOP_FIXED=0 bash scripts/with-engine.sh "${run[@]}" --max-time 2m --out .chaos && status=0 || status=$?

if ((status != 1)) || [[ ! $result -nt $started ]]; then
  echo "The demo failed: the run should have reported the shop's bugs, and it ended with exit code $status." >&2
  exit $((status == 0 ? 1 : status))
fi

cat <<TEXT

The run exited with 1 because it found bugs, as it should: examples/shop/README.md lists the ones planted.

To test the shop with its bugs fixed:

  SHOP_FIXED=1 $prefix${run[*]}
TEXT

if [[ -n $prefix ]]; then
  cat <<TEXT

The private engine is gone again. To replay a finding, put \`${prefix% }\` before its replay command.
TEXT
fi
