import { redirect } from '@sveltejs/kit'
import { link, withQuery } from '#lib/links.ts'
import type { PageLoad } from './$types'

export const load: PageLoad = ({ params }) =>
  redirect(307, withQuery(link('tracing'), { session: params.sessionId }))
