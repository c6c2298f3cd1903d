#!/bin/sh
# An option or a script in place of a program is meant for node.
case $1 in
  -*) exec node "$@" ;;
esac
program=$(command -v "$1") && { [ -x "$program" ] || [ ! -f "$program" ]; } && exec "$@"
exec node "$@"
