# What the private engine keeps between runs. Each entry is named after the files that decide its content.

engine_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
repo_dir=$(cd "$engine_dir/../.." && pwd)
cache_dir=${XDG_CACHE_HOME:-$HOME/.cache}/chaos-action

say() {
  echo "with-engine: $*" >&2
}

# Reads paths, one a line. Their names are left out, so that every clone shares one cache.
content_key() {
  LC_ALL=C sort | xargs --delimiter='\n' cat | sha256sum | cut -c1-16
}

app_lock_files() {
  find "$repo_dir" -mindepth 1 -maxdepth 1 \( -name examples -o -name test \) -print0 |
    xargs --null --no-run-if-empty -I{} find {} \( -name node_modules -o -name .chaos \) -prune -o -name package-lock.json -print
}

tools_dir=$cache_dir/tools-$(printf '%s\n' /etc/debian_version "$engine_dir/tools.sh" | content_key)
stand_ins_dir=$cache_dir/stand-ins-$(find "$engine_dir/stand-ins" "$engine_dir/stand-ins.sh" -type f | content_key)
images_dir=$stand_ins_dir-npm-$({ echo "$engine_dir/npm-cache.sh" && app_lock_files; } | content_key)

# cached ENTRY MESSAGE FUNCTION: unless ENTRY exists, calls FUNCTION with a folder to fill and a scratch folder.
# An entry appears by one rename and never changes, so readers need no lock.
cached() {
  local entry=$1 message=$2 fill=$3 started=$SECONDS
  [[ ! -d $entry ]] || return 0
  mkdir -p "$cache_dir"
  (
    trap 'exit 1' INT TERM HUP
    flock --nonblock 9 || { say "Waiting for another run that is filling the cache." && flock 9; }
    [[ ! -d $entry ]] || exit 0
    say "$message"
    local work=$cache_dir/unfinished
    rm -rf --one-file-system "$work"
    mkdir -p "$work/entry" "$work/scratch"

    # Not `if ! ...`: inside a condition, bash would switch errexit off for the whole of FUNCTION.
    set +e
    (
      set -e
      trap 'exit 1' INT TERM HUP
      trap stop_daemon EXIT
      "$fill" "$work/entry" "$work/scratch"
    ) >"$work/log" 2>&1
    local status=$?
    set -e
    if ((status != 0)); then
      tail -n 30 "$work/log" >&2
      say "That failed. The whole log is in $work/log"
      exit "$status"
    fi
    mv "$work/entry" "$entry"
    rm -rf --one-file-system "$work"
    say "Done in $((SECONDS - started)) s."
  ) 9>"$cache_dir/lock"
}
