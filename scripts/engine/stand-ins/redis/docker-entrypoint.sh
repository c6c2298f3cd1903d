#!/usr/bin/env bash
# Follows the documentation of the official redis image.
set -euo pipefail

[[ $1 != -* && $1 != *.conf ]] || set -- redis-server "$@"
[[ $1 == redis-server ]] || exec "$@"

if ((EUID == 0)); then
  find . ! -user redis -exec chown redis {} +
  exec setpriv --reuid redis --regid redis --clear-groups "$0" "$@"
fi

# The official build has protected mode off by default, and this one has it on.
[[ $* =~ protected-mode|--version|--help ]] || set -- "$@" --protected-mode no
umask 077
exec "$@"
