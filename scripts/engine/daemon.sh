# Starts and stops one private engine, from the side of the script that uses it.

daemon_pid='' lifeline='' data_dir=''

# copy_images FROM TO, both being an engine's data folder. Layers never change once made, so hard links are safe, and
# take a fraction of the time that `docker load` would. The index in image/ does change, and is really copied.
copy_images() {
  local driver
  driver=$(ls "$1/image")
  cp --archive "$1/image" "$2/"
  cp --archive --link "$1/$driver" "$2/"
}

# start_daemon [IMAGES]: also points `docker` at the new engine.
start_daemon() {
  local run_dir deadline=$((SECONDS + 60))
  # The data lies beside the cache for the hard links' sake; the socket doesn't, since its path must be short.
  run_dir=$(mktemp -d /tmp/chaos-engine.XXXXXXXX) || return
  data_dir=$cache_dir/running/${run_dir##*/}
  mkdir -p "$data_dir" "$run_dir/config" || return

  # The engine lives until this pipe closes, so it goes even if we are killed outright. It has a session of its own
  # because Ctrl-C must not take it away from a command that is still cleaning up.
  exec {lifeline}> >(exec setsid unshare --net bash "$engine_dir/supervise.sh" "$tools_dir" "$run_dir" "$data_dir" \
    >"$run_dir/log" 2>&1 9>&-)
  daemon_pid=$!
  if (($# > 0)); then copy_images "$1" "$data_dir" || return; fi
  echo start >&"$lifeline"

  node -e 'console.log(JSON.stringify({ cliPluginsExtraDirs: [process.argv[1]] }))' \
    "$tools_dir/usr/libexec/docker/cli-plugins" >"$run_dir/config/config.json" || return
  unset DOCKER_CONTEXT DOCKER_TLS_VERIFY DOCKER_CERT_PATH DOCKER_API_VERSION BUILDX_BUILDER
  export DOCKER_HOST=unix://$run_dir/docker.sock DOCKER_CONFIG=$run_dir/config PATH=$tools_dir/client:$PATH:/usr/sbin
  hash -r

  until docker version >/dev/null 2>&1; do
    if [[ -e $run_dir/exited ]] || ((SECONDS > deadline)); then
      tail -n 20 "$run_dir/log" >&2
      return 1
    fi
    sleep 0.1
  done
}

stop_daemon() {
  [[ -n $daemon_pid ]] || return 0
  exec {lifeline}>&-
  wait "$daemon_pid" || true
  daemon_pid=''
}

# save_images DESTINATION: for a later start_daemon.
save_images() {
  docker builder prune --all --force
  copy_images "$data_dir" "$1"
}
