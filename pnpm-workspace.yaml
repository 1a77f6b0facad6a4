packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

# Optional native speed-ups and notices of dockerode's dependencies.
ignoredBuiltDependencies:
  - cpu-features
  - protobufjs
  - ssh2
