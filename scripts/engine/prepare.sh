#!/usr/bin/env bash
# Fetches and builds whatever the cache lacks. This is the only step that uses the network.
set -euo pipefail

source "$(dirname "${BASH_SOURCE[0]}")/cache.sh"
for part in apt tools daemon stand-ins npm-cache; do
  source "$engine_dir/$part.sh"
done

umask 022
export DOCKER_BUILDKIT=1
# With a trap, bash first waits for the step under way, so an engine that the step started is gone when we return.
trap 'exit 1' INT TERM HUP

install_if_missing ip:iproute2 iptables:iptables
cached "$tools_dir" "Unpacking Debian's Docker packages into $cache_dir" unpack_tools
cached "$stand_ins_dir" "Building the stand-in images. This takes about a minute, once." build_stand_ins
cached "$images_dir" "Adding the examples' npm packages to the node stand-in." add_npm_cache
