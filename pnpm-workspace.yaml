packages:
  - packages/*
  - apps/*

# Optional native speed-ups and notices of the dependencies of dockerode and Temporal.
allowBuilds:
  "@swc/core": false
  cpu-features: false
  protobufjs: false
  ssh2: false

# Only `runed/kit` uses SvelteKit, and bits-ui does not import it.
overrides:
  "runed>@sveltejs/kit:peer": "-"

permissions:
  ai:
    skills: false
  tsdown:
    skills: false
