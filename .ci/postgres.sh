# Sourced. Starts a PostgreSQL of its own on loopback, and exports GREENROOM_TEST_POSTGRES_URL.

if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql >/dev/null
fi

postgres_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
postgres_folder=$(mktemp -d /tmp/greenroom-postgres.XXXXXX)
postgres_port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { process.stdout.write(String(s.address().port)); s.close() })")
chown postgres "$postgres_folder"

# PostgreSQL refuses to run as root.
as_postgres() { (cd / && runuser -u postgres -- "$postgres_bin/$1" -D "$postgres_folder/data" "${@:2}" >/dev/null); }

stop_postgres() {
  as_postgres pg_ctl stop -m immediate
  rm -rf "$postgres_folder"
}

as_postgres initdb --auth=trust --encoding=UTF8 --locale=C.UTF-8
as_postgres pg_ctl start -l "$postgres_folder/log" -o "-h 127.0.0.1 -p $postgres_port -k $postgres_folder -c max_connections=200"
export GREENROOM_TEST_POSTGRES_URL="postgres://postgres@127.0.0.1:$postgres_port/postgres"
