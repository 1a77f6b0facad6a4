import { createStudioClient, type StudioClient } from '@greenroom/studio-client'
import type { Env, Place } from '@greenroom/studio-types'
import { createContext } from 'svelte'
import { base, placeLink } from '../links.ts'

/** The gateway sends no events about its own data, so its pages ask again at this interval. */
export const POLL = { live: true, every: 5000 }

/** The gateway, seen from one org and env. A page is made anew when either changes. */
export class Gateway implements Place {
  readonly org: string
  readonly env: Env
  readonly api: StudioClient
  /** For an address that cannot carry headers, such as a WebSocket's. */
  readonly query: Record<string, string>

  constructor({ org, env }: Place) {
    this.org = org
    this.env = env
    this.query = { 'greenroom-org': org, 'greenroom-env': env }
    this.api = createStudioClient({ baseUrl: base, headers: this.query })
  }

  in(env: Env): Gateway {
    return new Gateway({ org: this.org, env })
  }

  link(segments: string[], query?: Record<string, string>): string {
    return placeLink(this, segments, query)
  }
}

export const [useGateway, provideGateway] = createContext<Gateway>()
