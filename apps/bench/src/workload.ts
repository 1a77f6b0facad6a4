import type { System } from './systems/system.ts'

/** A bound on Greenroom's figure divided by another's. */
export type Goal = { atLeast: number } | { atMost: number }

export interface Measure {
  /** With its unit, such as `chat, runs/s`. */
  name: string
  /** The figure under `Greenroom` is compared with each of the others. */
  figures: Record<string, number>
  /** By the name of the other figure. */
  goals?: Record<string, Goal>
}

export interface Context {
  /** Smaller inputs and fewer rounds: enough to see that it works, too little to quote. */
  quick: boolean
  /** False when they are left out. */
  peers: boolean
  greenroom: System
  /** Greenroom, the floor and, unless the peers are left out, Mastra. */
  systems: System[]
}

export interface Workload {
  summary: string
  run(context: Context): Promise<Measure[]>
}
