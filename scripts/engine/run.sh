#!/usr/bin/env bash
# Starts a private engine with the stand-in images, runs a command in its network namespace, and stops it.
set -euo pipefail

source "$(dirname "${BASH_SOURCE[0]}")/cache.sh"
source "$engine_dir/daemon.sh"

child='' signal_target='' interrupted=0

forward() {
  interrupted=$((128 + $(kill -l "$1")))
  [[ -n $child ]] || exit "$interrupted"
  kill -s "$1" -- "$signal_target" 2>/dev/null || true
}

# Bash runs no trap while a foreground command lasts, so whatever takes long is a background job that we wait for.
# Such a job would ignore SIGINT and lose its standard input, unless given both back.
# run_interruptibly process|group COMMAND...: the first word says who gets the signals that we get.
run_interruptibly() {
  local scope=$1 status
  shift
  env --default-signal=INT,QUIT "$@" <&0 &
  child=$! signal_target=$!
  [[ $scope == process ]] || signal_target=-$child
  while kill -0 "$child" 2>/dev/null; do wait "$child" || true; done
  wait "$child" && status=0 || status=$?
  child=''
  return "$status"
}

finish() {
  trap '' INT TERM HUP
  stop_daemon
}

could_not_start() {
  ((interrupted == 0)) || exit "$interrupted"
  say "The private engine could not be started."
  exit 3
}

trap 'forward INT' INT
trap 'forward TERM' TERM
trap 'forward HUP' HUP
trap finish EXIT

say "No Docker engine answers. Starting a private one, with stand-ins for the official images."
run_interruptibly group setsid bash "$engine_dir/prepare.sh" </dev/null >&2 || could_not_start
((interrupted == 0)) || exit "$interrupted"
start_daemon "$images_dir" || could_not_start

# The lifeline stays with us alone, or a process that the command leaves behind would keep the engine alive.
run_interruptibly process bash -c "exec $lifeline>&- nsenter --net=/proc/$daemon_pid/ns/net -- \"\$@\"" - "$@"
