# Sourced. Starts a Temporal dev server of its own on loopback, and exports GREENROOM_TEST_TEMPORAL_ADDRESS.

temporal_folder=$(mktemp -d /tmp/greenroom-temporal.XXXXXX)
temporal_bin=$(command -v temporal || true)
if [ -z "$temporal_bin" ]; then
  micromamba create -y -q -p "$temporal_folder/cli" --override-channels -c conda-forge temporalio-cli >/dev/null
  temporal_bin=$temporal_folder/cli/bin/temporal
fi
temporal_port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { process.stdout.write(String(s.address().port)); s.close() })")

# By default it looks for tasks 20 times a second, makes a timer last at least a second, and may send a task to a
# worker that has stopped.
"$temporal_bin" server start-dev --headless --ip 127.0.0.1 --port "$temporal_port" \
  --dynamic-config-value history.transferProcessorMaxPollRPS=10000 \
  --dynamic-config-value history.timerProcessorMaxPollRPS=10000 \
  --dynamic-config-value 'history.timerProcessorMaxTimeShift="20ms"' \
  --dynamic-config-value frontend.enableCancelWorkerPollsOnShutdown=true \
  >"$temporal_folder/log" 2>&1 &
temporal_pid=$!

stop_temporal() {
  kill "$temporal_pid" && wait "$temporal_pid"
  rm -rf "$temporal_folder"
}

export GREENROOM_TEST_TEMPORAL_ADDRESS="127.0.0.1:$temporal_port"
temporal_deadline=$((SECONDS + 60))
until "$temporal_bin" operator namespace describe -n default --address "$GREENROOM_TEST_TEMPORAL_ADDRESS" >/dev/null 2>&1; do
  if ((SECONDS > temporal_deadline)); then
    cat "$temporal_folder/log" >&2
    echo 'Temporal did not start.' >&2
    return 1
  fi
  sleep 0.3
done
