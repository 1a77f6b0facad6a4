import { randomBytes } from 'node:crypto'
import * as fc from 'fast-check'
import { beforeAll, expect, it } from 'vitest'
import { BUSYBOX, DEBIAN, describeDocker, named, openSession, output, sharedSession } from './engine.ts'

const MAX_FILE_BYTES = 4 * 1024 * 1024

describeDocker.each([BUSYBOX, DEBIAN])('files in %s', (image) => {
  const manifest = {
    files: { 'docs/a.txt': 'one\ntwo\nthree', 'raw.bin': Uint8Array.of(0, 255) },
    directories: ['empty/deep'],
  }
  const session = sharedSession({ image, limits: { maxFileBytes: MAX_FILE_BYTES } }, { manifest })

  beforeAll(() =>
    output(
      session(),
      `mkdir links /tmp/outside; echo secret >/tmp/outside/secret; cd links; mkfifo pipe
       ln -s /tmp/outside dir-out; ln -s /tmp/outside/secret file-out; ln -s ../../tmp/outside/new dangling-out
       ln -s file-out chain-out; ln -s loop loop; ln -s ../docs dir-in; ln -s /workspace/docs/a.txt file-in`,
    ),
  )

  it('starts with the manifest', async () => {
    expect(await session().listFiles()).toEqual([
      { path: 'docs', type: 'directory' },
      { path: 'empty', type: 'directory' },
      { path: 'links', type: 'directory' },
      { path: 'raw.bin', type: 'file', size: 2 },
    ])
    expect(await session().listFiles('./empty/deep/')).toEqual([])
    expect([...(await session().readFile('raw.bin'))]).toEqual([0, 255])
  })

  it('reads back any bytes', async () => {
    const property = fc.property(fc.uint8Array({ maxLength: 600, size: 'max' }), async (bytes) => {
      await session().writeFile('any/bytes', bytes)
      expect([...(await session().readFile('any/bytes'))]).toEqual([...bytes])
    })
    await fc.assert(property, {
      seed: 1,
      numRuns: 40,
      examples: [[new Uint8Array()], [Buffer.from('-v %s \\c')]],
    })
  })

  it.each([128 * 1024, 128 * 1024 + 1, MAX_FILE_BYTES])('reads back %i bytes', async (size) => {
    const bytes = randomBytes(size)
    await session().writeFile('large', bytes)
    expect((await session().readFile('large')).equals(bytes)).toBe(true)
  })

  it('lists and reads awkward names exactly', async () => {
    const names = [
      'a\tb',
      'a\nb',
      'end\n',
      `it's "q"`,
      '-',
      '-rf',
      'naïve 日本語',
      '*',
      '.*',
      '..x',
      ' ',
      'a\\b',
      '$(id)',
      '%s',
    ]
    for (const name of names) await session().writeTextFile(`-odd\n/${name}`, name)
    expect(await session().listFiles('-odd\n')).toEqual(
      names
        .toSorted()
        .map((name) => ({ path: `-odd\n/${name}`, type: 'file', size: Buffer.byteLength(name) })),
    )
    for (const name of names) expect(await session().readTextFile(`-odd\n/${name}`)).toBe(name)
  })

  it('lists a large directory', async () => {
    await output(session(), 'mkdir many; cd many; seq 3000 | xargs touch')
    expect(await session().listFiles('many')).toHaveLength(3000)
  })

  it('keeps the mode of a file that it overwrites', async () => {
    await output(session(), 'touch run; chmod +x run')
    await session().writeTextFile('run', '#!/bin/sh\necho ran')
    expect((await session().exec({ command: './run' })).stdout).toBe('ran\n')
  })

  it('follows symlinks that stay in the workspace, and lists them as symlinks', async () => {
    expect(await session().readTextFile('links/file-in')).toBe('one\ntwo\nthree')
    await session().writeTextFile('links/dir-in/b.txt', 'b')
    expect(await session().readTextFile('docs/b.txt')).toBe('b')
    expect(await session().listFiles('links')).toEqual(
      expect.arrayContaining([
        { path: 'links/dir-in', type: 'symlink' },
        { path: 'links/pipe', type: 'other' },
      ]),
    )
  })

  it.each([
    '',
    '/tmp/outside/secret',
    '../tmp/outside/secret',
    'docs/../../tmp/outside/secret',
    'a\0b',
    'links/dir-out/secret',
    'links/file-out',
    'links/chain-out',
    'links/dangling-out',
    'links/loop',
    'links/pipe',
    'docs',
    '.',
    'raw.bin/x',
  ])('neither reads nor writes %j', async (path) => {
    await expect(session().readFile(path)).rejects.toMatchObject(named('SandboxPathError'))
    await expect(session().readTextFilePage(path)).rejects.toMatchObject(named('SandboxPathError'))
    await expect(session().writeTextFile(path, 'changed')).rejects.toMatchObject(named('SandboxPathError'))
  })

  it('creates and lists nothing beyond a symlink that leads out', async () => {
    await expect(session().writeTextFile('links/dir-out/new/file', '')).rejects.toThrow(
      'out of the workspace',
    )
    await expect(session().listFiles('links/dir-out')).rejects.toThrow('out of the workspace')
    expect(await output(session(), 'ls /tmp/outside; cat /tmp/outside/secret')).toBe('secret\nsecret\n')
  })

  it('tells a missing file from a closed one', async () => {
    await expect(session().readFile('no/file')).rejects.toMatchObject(named('SandboxNotFoundError'))
    await expect(session().listFiles('nothing')).rejects.toMatchObject(named('SandboxNotFoundError'))
    await output(session(), 'touch closed; mkdir unlisted; chmod 0 closed; chmod 100 unlisted')
    await expect(session().readFile('closed')).rejects.toThrow('is closed')
    await expect(session().writeTextFile('closed', '')).rejects.toThrow('is closed')
    await expect(session().listFiles('unlisted')).rejects.toThrow('is closed')
  })

  it('never falls back on another directory when the workspace is closed', async () => {
    const closed = await openSession({ image }, { manifest: { directories: ['sub'] } })
    await closed.exec({ command: 'chmod', args: ['0', '/workspace'], cwd: 'sub' })
    await expect(closed.writeTextFile('file', '')).rejects.toThrow()
    await expect(closed.exec({ command: 'pwd' })).rejects.toThrow()
  })

  it('refuses files over the limit, and still pages through them', async () => {
    const tooLarge = named('SandboxFileSizeError', 'limits.maxFileBytes')
    await expect(session().writeFile('big', Buffer.alloc(MAX_FILE_BYTES + 1))).rejects.toMatchObject(tooLarge)
    await output(session(), 'seq 5 >huge; truncate -s 20G huge')
    await expect(session().readFile('huge')).rejects.toMatchObject(tooLarge)
    expect(await session().readTextFilePage('huge', { startLine: 2, lineCount: 2 })).toEqual({
      content: '2\n3\n',
      startLine: 2,
      endLine: 3,
      nextStartLine: 4,
      truncated: true,
      truncatedBy: 'lines',
    })
  })
})
