#!/usr/bin/env bash
# Follows the documentation of the official postgres image.
set -euo pipefail
shopt -s nullglob

[[ $1 != -* ]] || set -- postgres "$@"
[[ $1 == postgres && ! ${2-} =~ ^(--help|--version|-V)$ ]] || exec "$@"

for name in POSTGRES_{USER,PASSWORD,DB,INITDB_ARGS}; do
  file=${name}_FILE
  if [[ -n ${!file-} ]]; then export "$name=$(<"${!file}")" && unset "$file"; fi
done
export POSTGRES_USER=${POSTGRES_USER:-postgres}
export POSTGRES_DB=${POSTGRES_DB:-$POSTGRES_USER}

mkdir -p "$PGDATA"
chmod 700 "$PGDATA" || true
if ((EUID == 0)); then
  find "$PGDATA" /var/run/postgresql ! -user postgres -exec chown postgres {} +
  HOME=/var/lib/postgresql exec setpriv --reuid postgres --regid postgres --init-groups "$0" "$@"
fi

sql() {
  PGHOST='' psql --no-psqlrc --set ON_ERROR_STOP=1 --username "$POSTGRES_USER" "$@"
}

run_init_file() {
  echo "$0: running $1"
  case $1 in
    *.sh) if [[ -x $1 ]]; then "$1"; else source "$1"; fi ;;
    *.sql) sql --dbname "$POSTGRES_DB" --file "$1" ;;
    *.sql.gz) gunzip --stdout "$1" | sql --dbname "$POSTGRES_DB" ;;
    *) echo "$0: ignoring $1" ;;
  esac
}

# Before version 18 the data was in /var/lib/postgresql/data. A mount there would now stay empty, and keep nothing.
refuse_old_layout() {
  [[ $PGDATA == "/var/lib/postgresql/$PG_MAJOR/docker" ]] || return 0
  local folder old=''
  for folder in /var/lib/postgresql{,/data,/*/docker}; do
    [[ ! -s $folder/PG_VERSION ]] || old=$folder
  done
  if [[ -z $old ]] && mountpoint --quiet /var/lib/postgresql/data; then
    old='/var/lib/postgresql/data (unused mount/volume)'
  fi
  [[ -n $old ]] || return 0
  echo "Error: in 18+, the data is in $PGDATA, yet there appears to be PostgreSQL data in: $old" >&2
  echo "Place a single mount at /var/lib/postgresql." >&2
  exit 1
}

create_database() {
  local method=${POSTGRES_HOST_AUTH_METHOD:-scram-sha-256} file
  if [[ -z ${POSTGRES_PASSWORD-} && $method != trust ]]; then
    echo "Error: Database is uninitialized and superuser password is not specified. Set POSTGRES_PASSWORD." >&2
    exit 1
  fi
  eval 'initdb --username "$POSTGRES_USER" --pwfile <(echo "${POSTGRES_PASSWORD-}")' "${POSTGRES_INITDB_ARGS-}"
  echo "host all all all $method" >>"$PGDATA/pg_hba.conf"

  # This first server listens on the Unix socket only, which is why `pg_isready` without a host succeeds too early.
  PGUSER=$POSTGRES_USER pg_ctl --wait --options "$(printf '%q ' "${@:2}" -c listen_addresses= -p 5432)" start
  if [[ $POSTGRES_DB != postgres ]]; then
    sql --dbname postgres --set name="$POSTGRES_DB" <<<'CREATE DATABASE :"name"'
  fi
  for file in /docker-entrypoint-initdb.d/*; do run_init_file "$file"; done
  pg_ctl --wait --mode fast stop
  echo "PostgreSQL init process complete; ready for start up."
}

if [[ -s $PGDATA/PG_VERSION ]]; then
  echo "PostgreSQL Database directory appears to contain a database; Skipping initialization"
else
  refuse_old_layout
  create_database "$@"
fi
exec "$@"
