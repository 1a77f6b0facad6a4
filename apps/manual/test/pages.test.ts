import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Slugger from 'github-slugger'
import { expect, it } from 'vitest'
import { httpReference } from '../src/http-reference.ts'
import { readPages, root } from '../src/pages.ts'

const pages = readPages()

const linksOf = ({ path, tokens }) =>
  tokens
    .filter(({ type, href }) => (type === 'link' || type === 'image') && !/^\w+:/.test(href))
    .map(({ href }) => href.split('#'))
    .map(([file, anchor]) => ({ from: path, to: file ? join(dirname(path), file) : path, anchor }))

function anchorsOf(path) {
  const slugger = new Slugger()
  const { tokens } = pages.find((page) => page.path === path)
  return tokens.filter(({ type }) => type === 'heading').map(({ text }) => slugger.slug(text))
}

it('has the HTTP reference of the present routes', async () => {
  await expect(httpReference()).toMatchFileSnapshot(join(root, 'docs/http.md'))
})

it('links only to files and headings that exist', () => {
  const isBroken = ({ to, anchor }) =>
    !existsSync(join(root, to)) || (anchor && !anchorsOf(to).includes(anchor))
  expect(pages.flatMap(linksOf).filter(isBroken)).toEqual([])
})

it('lists every page of the manual in the README', () => {
  const listed = linksOf(pages.find(({ path }) => path === 'README.md')).map(({ to }) => to)
  expect(
    pages.map(({ path }) => path).filter((path) => /^docs\//.test(path) && !listed.includes(path)),
  ).toEqual([])
})
