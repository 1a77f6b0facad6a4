import type { Component } from 'svelte'
import type { PageLoad } from './$types'

/** A new chat is the console's first page, and has no use for the transcript and its Markdown parser. */
export const load: PageLoad<{ Chat?: Component<{ sessionId: string }> }> = async ({ params }) =>
  params.sessionId ? { Chat: (await import('#lib/playground/chat.svelte')).default } : {}
