#!/usr/bin/env bash
# Follows the documentation of the official nginx image.
set -euo pipefail
shopt -s nullglob

if [[ $1 == nginx ]]; then
  # Only variables that are set are replaced, so nginx's own ($host, $uri) survive.
  variables=$(compgen -e | sed 's/.*/${&}/')
  for template in "${NGINX_ENVSUBST_TEMPLATE_DIR:-/etc/nginx/templates}"/*.template; do
    envsubst "$variables" <"$template" >"${NGINX_ENVSUBST_OUTPUT_DIR:-/etc/nginx/conf.d}/$(basename "$template" .template)"
  done
  for script in /docker-entrypoint.d/*.sh; do
    [[ ! -x $script ]] || "$script"
  done
fi
exec "$@"
