import { type AgentRef, type Place, StudioError } from '@greenroom/studio-types'

/** Refuses a name of an org or an agent that could not stand in an agent's id. */
export function checkSlug(name: string, what: string): void {
  if (name.length <= 40 && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(name)) return
  throw new StudioError(
    'bad_request',
    `The name of ${what} is lower-case letters and digits with single hyphens between them, and 40 characters at most, such as "front-desk".`,
  )
}

export function placeOf({ org, env }: Place): Place {
  return { org, env }
}

export function refOf({ org, env }: Place, name: string): AgentRef {
  return { org, env, name }
}

export function isSamePlace(a: Place, b: Place): boolean {
  return a.org === b.org && a.env === b.env
}
