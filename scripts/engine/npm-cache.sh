# Builds have no network, yet the examples' Dockerfiles say `RUN npm ci` like anyone's. So the node stand-in gets one
# more layer: an npm cache with every package that a lock file under examples/ or test/ names.

add_npm_cache() {
  local images=$1 scratch=$2 lock_file app
  mkdir -p "$scratch/layer/cache/_cacache"
  while read -r lock_file; do
    app=$(mktemp -d "$scratch/app.XXXXXX")
    cp "$lock_file" "${lock_file%-lock.json}.json" "$app"
    (cd "$app" && npm ci --cache "$scratch/layer/cache" --include dev --ignore-scripts --no-audit --no-fund </dev/null)
  done < <(app_lock_files)

  # npm files its cache by address, so the image must name the registry that filled it. It never connects to it.
  (cd "$scratch" && echo "registry=$(npm config get registry)") >"$scratch/layer/npmrc"
  printf '%s\n' cache=/var/cache/npm offline=true logs-max=0 audit=false fund=false update-notifier=false >>"$scratch/layer/npmrc"

  start_daemon "$stand_ins_dir"
  docker build --network none --tag node:26-slim --file - "$scratch/layer" <<'DOCKERFILE'
FROM node:26-slim
COPY npmrc /opt/node/etc/npmrc
COPY --chown=node:node cache /var/cache/npm
DOCKERFILE
  save_images "$images"
}
