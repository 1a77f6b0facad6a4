import { createHash } from 'node:crypto'
import {
  canonicalJson,
  createValidator,
  isRecord,
  type JournalEvent,
  RUN_FILE_FORMAT,
  RUN_FILE_VERSION,
  RunFile,
  StudioError,
  toErrorInfo,
} from '@greenroom/studio-types'

const findMisfit = createValidator(RunFile, 'it')

const refusal = (why: string): StudioError => new StudioError('bad_request', `The file ${why}`)

function checksumOf({ history, setups, events }: RunFile): string {
  // Some editors save accents in another Unicode form.
  const text = canonicalJson({ history, setups, events }).normalize()
  return `sha256:${createHash('sha256').update(text).digest('hex')}`
}

export function sealRunFile(content: Omit<RunFile, 'format' | 'version' | 'checksum'>): RunFile {
  const file = { format: RUN_FILE_FORMAT, version: RUN_FILE_VERSION, ...content } as const
  return { ...file, checksum: checksumOf(file) }
}

/** The events of one run of a journal, and of the runs nested in it. */
export function runEvents(journal: readonly JournalEvent[], runId: string): JournalEvent[] {
  const runs = new Set([runId])
  return journal.filter((event) => {
    if (event.type === 'run_start' && event.parent && runs.has(event.parent.id)) runs.add(event.runId)
    return runs.has(event.runId)
  })
}

/** Throws `bad_request` with the reason, unless the value is a whole file that this release can read. */
export function checkRunFile(value: unknown): asserts value is RunFile {
  if (!isRecord(value) || value.format !== RUN_FILE_FORMAT)
    throw refusal('is not an exported run. Make one with `greenroom export <run>`.')
  if (typeof value.version === 'number' && value.version > RUN_FILE_VERSION) {
    throw refusal(
      `is from a newer release: it has version ${value.version}, and this one reads ${RUN_FILE_VERSION}. Upgrade Greenroom.`,
    )
  }
  const damage = findMisfit(value) ?? findDamage(value as RunFile)
  if (damage) throw refusal(`is damaged: ${damage}`)
}

/** What is wrong with a file whose parts each have the right shape. */
function findDamage(file: RunFile): string | undefined {
  const { events, history, setups, checksum } = file
  /** By run, the position of its next message. */
  const positions = new Map<string, number>()
  const pauses = new Map<string, 'open' | 'closed'>()
  for (const [index, event] of events.entries()) {
    const place = `events[${index}]`
    if (event.seq !== index + 1)
      return `${place} has seq ${event.seq}, so an event is missing or out of order.`
    if (event.type === 'run_start') {
      const isNested = positions.has(event.parent?.id ?? '')
      if (positions.has(event.runId) || isNested !== index > 0) return `${place} starts a run out of place.`
      positions.set(event.runId, isNested ? 0 : history.length)
    }
    const next = positions.get(event.runId)
    if (next === undefined) return `${place} belongs to a run that has not started.`
    const joinsThread = 'message' in event && !('blocked' in event)
    if (event.position !== (joinsThread ? next : undefined))
      return `${place} has position ${event.position}, so a message is missing or out of order.`
    if (joinsThread) positions.set(event.runId, next + 1)
    if (event.type === 'turn_start' && !Object.hasOwn(setups, event.setup))
      return `${place} needs the setup ${event.setup}, which is missing.`
    if (event.type === 'pause_start' || event.type === 'pause_end') {
      const opens = event.type === 'pause_start'
      if (
        pauses.get(event.pause.id) !== (opens ? undefined : 'open') ||
        opens !== (event.pause.status === 'pending')
      )
        return `${place} has a pause out of order.`
      pauses.set(event.pause.id, opens ? 'open' : 'closed')
    }
  }
  const last = events.at(-1)
  if (last?.type !== 'run_end' || last.runId !== events[0]?.runId || [...pauses.values()].includes('open'))
    return 'it stops before the end of its run.'
  if (checksum !== undefined && checksum !== checksumOf(file))
    return 'it does not match its checksum. If you edited it on purpose, remove the "checksum" field.'
  return undefined
}

/** Reads and checks an exported run. An error names the file and the cause. */
export async function readRunFile(path: string | URL): Promise<RunFile> {
  const [{ readFile }, { legacyHookDecode }] = await Promise.all([
    import('node:fs/promises'),
    import('@exodus/bytes/encoding.js'),
  ])
  const text = legacyHookDecode(await readFile(path))
  try {
    const value: unknown = JSON.parse(text)
    checkRunFile(value)
    return value
  } catch (error) {
    const { message } = toErrorInfo(error)
    const why =
      error instanceof SyntaxError ? `The file is damaged: it is not valid JSON. ${message}` : message
    throw new StudioError('bad_request', `${path}: ${why}`)
  }
}
