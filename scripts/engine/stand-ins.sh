# Builds stand-ins for official images, for machines that reach no image registry: conda-forge's build of each program,
# on Debian 13. Each folder in stand-ins/ has a Dockerfile, which finds what conda-packages lists in conda/, and what
# packages lists in debs/.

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

# install_program CONTEXT: into CONTEXT/conda, with the paths that it will have in the image.
install_program() {
  local context=$1
  micromamba create --yes --quiet --override-channels --channel conda-forge --file "$context/conda-packages" \
    --prefix "$context/conda" --relocate-prefix "/opt/${context##*/}" --always-copy --no-pyc
  # Nothing is compiled in these images, and what is left out here need not be copied three more times.
  rm -rf "$context"/conda/{conda-meta,include,fonts,man,share/{doc,info,man}}
  find "$context/conda" -name '*.a' -delete
}

build_stand_ins() {
  local images=$1 scratch=$2 tag context build builds=()
  if ! command -v micromamba >/dev/null; then
    say "The stand-in images need micromamba, to fetch their programs from conda-forge. Install it, or start Docker."
    return 1
  fi
  cp --recursive "$engine_dir/stand-ins/." "$scratch"
  start_daemon
  open_suite "$scratch/apt" trixie
  build_base "$scratch/apt" "$scratch/base" &
  build=$!
  for tag in "${stand_in_tags[@]}"; do install_program "$scratch/${tag%:*}"; done
  wait "$build"

  for tag in "${stand_in_tags[@]}"; do
    context=$scratch/${tag%:*}
    # shellcheck disable=SC2046 # One package a word.
    [[ ! -e $context/packages ]] || download_packages "$scratch/apt" "$context/debs" $(<"$context/packages")
    docker build --network none --tag "$tag" "$context" &
    builds+=($!)
  done
  for build in "${builds[@]}"; do wait "$build"; done
  save_images "$images"
}
