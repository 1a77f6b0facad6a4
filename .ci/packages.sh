#!/usr/bin/env bash
# Installs Greenroom outside the checkout in each way that a user can, and runs it there.
# Needs an installed workspace. The install by git URL takes what is committed.
set -euo pipefail
cd "$(dirname "$0")/.."
repo=$PWD
users=$repo/.ci/packages
work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_prefer_offline=true npm_config_loglevel=error
export TURBO_CACHE_DIR=$repo/.turbo/cache
unset OPENAI_API_KEY

pnpm() { npx -y pnpm@12.31.0 "$@"; }
user() { echo "== $1 (at ${SECONDS}s)"; mkdir -p "$work/$1"; cd "$work/$1"; }
new_user() { user "$1"; echo '{ "private": true, "type": "module" }' >package.json; }
tarballs() { for name in "$@"; do echo "$work"/tarballs/greenroom-"$name"-[0-9]*.tgz; done; }
compile() {
  "$repo/node_modules/.bin/tsc" --strict --skipLibCheck --module nodenext --target esnext \
    --typeRoots "$repo/node_modules/@types" --types node "$1"
}

pnpm build --filter=@greenroom/studio...

# The slowest, so it runs beside the rest.
(
  new_user git
  npm install "git+file://$repo#$(git -C "$repo" rev-parse HEAD)"
  user init
  ../git/node_modules/.bin/greenroom init
  npm install
  npx tsc
  npm run --silent eval
  node "$users/serves.mjs" support node_modules/.bin/greenroom dev
) &
by_git=$!

pnpm --filter-prod @greenroom/studio... pack --pack-destination "$work/tarballs" >/dev/null

new_user steps
npm install $(tarballs agent-steps)
cp "$users/steps.ts" .
compile steps.ts
node steps.js

new_user plugin
npm install fastify@5 $(tarballs studio-types agent-core agent-evals studio-runtime studio-stores studio-http console)
if ls -d node_modules/* | grep -E '/(pg|dockerode|@temporalio)$'; then
  echo 'The plugin installed code that it does not need.' >&2
  exit 1
fi
cp "$users/plugin.ts" .
compile plugin.ts
node plugin.js

new_user readme
npm install @ai-sdk/openai@3 zod@4 "$work"/tarballs/*.tgz
awk '/^```ts/ { block++; next } /^```/ && block { exit } block' "$repo/README.md" | sed 's/port: 4021/port: 0/' >readme.ts
compile readme.ts
node "$users/serves.mjs" support node readme.js
cp "$users/export-code.mjs" .
node export-code.mjs ../code

user code
npm install
npm run --silent typecheck
node "$users/serves.mjs" front-desk node_modules/.bin/greenroom dev

wait "$by_git"
echo "== done (at ${SECONDS}s)"
