#!/usr/bin/env bash
# Runs a command with Node 24 from conda-forge, in a workspace that was installed with another Node.
set -euo pipefail
cd "$(dirname "$0")/.."
prefix=$(mktemp -d)
sqlite=$(realpath packages/studio-stores/node_modules/better-sqlite3)
node_gyp=$prefix/node/lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js

micromamba create -y -q -p "$prefix/node" -c conda-forge --override-channels nodejs=24 >/dev/null
export PATH=$prefix/node/bin:$PATH

# A native addon fits one Node. Unoptimised, it compiles in a fifth of the time.
mv "$sqlite/build" "$prefix/build"
trap 'rm -rf "$sqlite/build"; mv "$prefix/build" "$sqlite/build"; rm -rf "$prefix"' EXIT
CFLAGS=-O0 CXXFLAGS=-O0 npm_config_nodedir=$prefix/node \
  node "$node_gyp" rebuild --release --silent --jobs 2 --directory "$sqlite" >/dev/null

node --version
"$@"
