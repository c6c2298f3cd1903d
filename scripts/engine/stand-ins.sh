# Builds stand-ins for official images out of Debian 13's packages, for machines that reach no image registry.
# Each folder in stand-ins/ has a Dockerfile, and the list of the packages that it finds in debs/.

stand_in_tags=(node:26-slim python:3.14-slim postgres:18 redis:8 nginx:1.30)

# download_packages APT_STATE FOLDER PACKAGE...: with whatever they need that APT_STATE/status lacks.
download_packages() {
  local state=$1 folder=$2
  shift 2
  mkdir -p "$folder/partial"
  suite_apt "$state" -o Dir::Cache::Archives="$folder" install --download-only --no-install-recommends "$@"
}

build_base() {
  local state=$1 context=$2 package
  # shellcheck disable=SC2046 # One package a word.
  download_packages "$state" "$context/debs" '?essential' $(<"$context/packages")
  # Unpacked first, so that there is a dpkg to install them with. base-files leads: it makes /bin a link to /usr/bin.
  mkdir "$context/root"
  for package in "$context"/debs/base-files_*.deb "$context"/debs/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar --extract --keep-directory-symlink --directory "$context/root"
  done
  docker build --network none --tag stand-in-base "$context"
  docker run --rm --network none stand-in-base cat /var/lib/dpkg/status >"$state/status"
}

build_stand_ins() {
  local images=$1 scratch=$2 tag context build builds=()
  cp --recursive "$engine_dir/stand-ins/." "$scratch"
  start_daemon
  open_suite "$scratch/apt" trixie
  build_base "$scratch/apt" "$scratch/base"

  # The npm that ships with Node 22. Debian's own is older, and comes as some 400 packages.
  (cd "$scratch/node" && npm pack --silent npm@10)

  for tag in "${stand_in_tags[@]}"; do
    context=$scratch/${tag%:*}
    # shellcheck disable=SC2046 # One package a word.
    download_packages "$scratch/apt" "$context/debs" $(<"$context/packages")
    docker build --network none --tag "$tag" "$context" &
    builds+=($!)
  done
  for build in "${builds[@]}"; do wait "$build"; done
  save_images "$images"
}
