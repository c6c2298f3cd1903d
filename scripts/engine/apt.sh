# Packages from the mirror that the machine's apt already uses, fetched with a source list and state of our own.

export DEBIAN_FRONTEND=noninteractive
debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg
host_suite=$(source /etc/os-release && echo "$VERSION_CODENAME")

# install_if_missing COMMAND:PACKAGE...: for the few programs that don't work when merely unpacked.
install_if_missing() {
  local pair missing=()
  for pair in "$@"; do
    PATH=$PATH:/usr/sbin:/sbin command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  ((${#missing[@]} > 0)) || return 0
  say "Installing ${missing[*]} with apt."
  mkdir -p "$cache_dir"
  (
    flock 8
    # One broken third-party source must not stop us; the install says so if Debian's own is missing.
    apt-get -qq update || true
    apt-get -qq -o DPkg::Lock::Timeout=120 install --no-install-recommends --no-remove "${missing[@]}" >/dev/null
  ) 8>"$cache_dir/apt.lock"
}

listed_mirror() {
  # shellcheck disable=SC2016 # These are apt's placeholders.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' "Codename: $host_suite" | sed -n 1p
}

debian_mirror() {
  [[ -n $(listed_mirror) ]] || apt-get -qq update >&2
  listed_mirror | grep . || { say "apt has no source for Debian $host_suite." && return 1; }
}

# open_suite STATE_DIR SUITE
open_suite() {
  local mirror
  mirror=$(debian_mirror)
  mkdir -p "$1/lists/partial" "$1/empty"
  touch "$1/status"
  echo "deb [signed-by=$debian_keyring] $mirror $2 main" >"$1/sources.list"
  suite_apt "$1" update --error-on=any
}

# suite_apt STATE_DIR ARGUMENT...: apt-get, for which STATE_DIR/status lists what is installed.
suite_apt() {
  local state=$1
  shift
  apt-get --yes --quiet \
    -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts="$state/empty" \
    -o Dir::Etc::Preferences=/dev/null -o Dir::Etc::PreferencesParts="$state/empty" \
    -o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state" \
    -o APT::Default-Release= -o APT::Sandbox::User=root -o Acquire::Retries=3 "$@"
}
