import { redirect } from '@sveltejs/kit'
import { link } from '#lib/links.ts'

export function load(): never {
  redirect(307, link('playground'))
}
