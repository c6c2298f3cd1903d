#!/usr/bin/env bash
# Holds the private engine's network namespace. Starts the engine on the first line of input; when the input ends,
# stops it and removes all that it made.
set -uo pipefail

tools=$1 run_dir=$2 data_dir=$3
cgroup=${run_dir##*/}
export PATH=$tools/usr/sbin:$tools/usr/bin:$PATH:/usr/sbin:/sbin

# Runs in mount and PID namespaces of its own, so when it returns the kernel ends every container and mount.
serve() {
  local run_dir=$1 data_dir=$2 cgroup=$3 folder
  # Both daemons use these fixed paths, whatever they are told.
  for folder in /run/docker /run/containerd; do
    mkdir -p "$folder" && mount -t tmpfs tmpfs "$folder"
  done
  echo '{}' >"$run_dir/daemon.json"
  {
    dockerd --config-file "$run_dir/daemon.json" --host "unix://$run_dir/docker.sock" --group root \
      --data-root "$data_dir" --pidfile "$run_dir/pid" --init-path "$(command -v tini-static)" \
      --exec-opt native.cgroupdriver=cgroupfs --cgroup-parent "/$cgroup"
    touch "$run_dir/exited"
  } &
  read -r _

  # Under cgroup v1 a paused container outlasts even SIGKILL.
  for folder in "/sys/fs/cgroup/freezer/$cgroup"/*/; do
    [[ ! -d $folder ]] || echo THAWED >"$folder/freezer.state"
  done
}
export -f serve

if read -r _; then
  ip link set lo up &&
    unshare --pid --fork --kill-child --mount-proc --propagation slave \
      tini-static -- bash -c 'serve "$@"' - "$run_dir" "$data_dir" "$cgroup"
  # If the namespaces were refused, the log must stay until the caller has shown it.
  touch "$run_dir/exited"
  read -r _
fi

for folder in /sys/fs/cgroup/{,*/}"$cgroup"; do
  [[ ! -d $folder ]] || find "$folder" -depth -type d -delete
done
rm -rf --one-file-system "$data_dir" "$run_dir"
