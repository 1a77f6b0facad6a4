packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

# Optional native speed-ups and notices of the dependencies of dockerode and Temporal.
ignoredBuiltDependencies:
  - "@swc/core"
  - cpu-features
  - protobufjs
  - ssh2
