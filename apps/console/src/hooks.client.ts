import type { ClientInit } from '@sveltejs/kit/hooks'
import { navigating, updated } from '$app/state'

/**
 * SvelteKit asks for the build's version whenever the window gains focus, and has no setting against that.
 * The answer is of use only when a navigation fails, to reload a page that an upgrade has left behind.
 */
export const init: ClientInit = () => {
  const { check } = updated
  updated.check = async () => navigating.to !== null && check()
}
