import type { Generated } from 'kysely'
import type { Dialect } from '../database/dialect.ts'

export interface StepTables {
  step_runs: {
    n: Generated<number>
    run_id: string
    /** These three are set while the run is paused. */
    signal_name: string | null
    correlation_id: string | null
    pause_id: string | null
    /** The JSON of a signal that was delivered and not yet taken. */
    payload: string | null
    state: string
  }
  /** Apart from `step_runs`, so that a large input is not written again with every step. */
  step_origins: { run_id: string; data: string }
  /** Every signal ever sent, so that a repeat is known. Only one that is still kept has a `payload`. */
  step_signals: {
    n: Generated<number>
    signal_name: string
    correlation_id: string
    /** Empty if the sender gave none. */
    id: string
    payload: string | null
  }
}

export function stepTables({ serialKey }: Dialect): string {
  return `
    create table step_runs (
      n ${serialKey},
      run_id text not null unique,
      signal_name text,
      correlation_id text,
      pause_id text,
      payload text,
      state text not null
    );
    create index step_runs_by_signal on step_runs (signal_name, correlation_id, n) where signal_name is not null;
    create index step_runs_paused on step_runs (n) where pause_id is not null;
    create index step_runs_signalled on step_runs (n) where payload is not null;

    create table step_origins (run_id text primary key, data text not null);

    create table step_signals (
      n ${serialKey},
      signal_name text not null,
      correlation_id text not null,
      id text not null,
      payload text,
      unique (signal_name, correlation_id, id)
    );
    create index step_signals_kept on step_signals (signal_name, correlation_id, n) where payload is not null;`
}
