import { isRecord } from './json.ts'

const NONE = '–'
const whole = new Intl.NumberFormat('en')
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 })
const day = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', year: 'numeric' })
const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })
const clock = new Intl.DateTimeFormat(undefined, {
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
  hourCycle: 'h23',
})

export function formatDuration(ms: number | undefined): string {
  if (ms === undefined) return NONE
  if (ms < 999.5) return `${ms < 10 ? Number(ms.toFixed(1)) : Math.round(ms)} ms`
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(ms < 10_000 ? 2 : 1))} s`
  const seconds = Math.round(ms / 1000)
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m ${seconds % 60}s`
  const minutes = Math.round(seconds / 60)
  if (minutes < 1440) return `${Math.floor(minutes / 60)}h ${minutes % 60}m`
  const hours = Math.round(minutes / 60)
  return `${Math.floor(hours / 24)}d ${hours % 24}h`
}

/** Exact below 100,000, rounded above. */
export function formatCount(count: number | undefined): string {
  if (count === undefined) return NONE
  return (count < 100_000 ? whole : compact).format(count)
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : many}`
}

export function formatBytes(bytes: number | undefined): string {
  if (bytes === undefined) return NONE
  const units = ['B', 'KB', 'MB', 'GB', 'TB']
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1)
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`
}

/** Keeps two significant digits of amounts too small for cents. */
export function formatCost(amount: number | undefined, currency = 'USD'): string {
  if (amount === undefined) return NONE
  const digits = amount > 0 && amount < 0.1 ? { maximumSignificantDigits: 2 } : {}
  return new Intl.NumberFormat('en', { style: 'currency', currency, ...digits }).format(amount)
}

export function formatPercent(fraction: number | undefined): string {
  return fraction === undefined ? NONE : `${Number((fraction * 100).toFixed(1))}%`
}

/** The gateway gives times as seconds since the epoch. */
export function isoOf(seconds: number): string {
  return new Date(seconds * 1000).toISOString()
}

export function formatDateTime(at: string): string {
  return dayAndTime.format(new Date(at))
}

export function formatClock(at: string): string {
  return clock.format(new Date(at))
}

export function formatRelative(at: string, now: number): string {
  const elapsed = now - Date.parse(at)
  const minutes = Math.floor(Math.abs(elapsed) / 60_000)
  if (minutes < 1) return elapsed < -15_000 ? 'in under a minute' : 'just now'
  if (minutes >= 7 * 1440) return day.format(new Date(at))
  const hours = Math.floor(minutes / 60)
  const span = hours < 1 ? `${minutes}m` : hours < 24 ? `${hours}h` : `${Math.floor(hours / 24)}d`
  return elapsed < 0 ? `in ${span}` : `${span} ago`
}

/** `timed_out` becomes `Timed out`. */
export function sentenceCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll(/[_-]/g, ' ')
}

/** Any value on one line, for a row or a heading. */
export function preview(value: unknown, length = 160): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '')
  const line = text.slice(0, length).replaceAll(/\s+/g, ' ').trim()
  return text.length > length ? `${line}…` : line
}

export function errorMessage(error: unknown): string {
  // How Chromium, Firefox and Safari each report a request that got no answer.
  if (error instanceof TypeError && /fetch|network|load failed/i.test(error.message))
    return 'The Studio is not answering. Check that it is running.'
  if (isRecord(error) && typeof error.message === 'string') return error.message
  return preview(error, 1000)
}

/** An object's fields on one line, without the punctuation of JSON. */
export function previewArguments(args: unknown): string {
  if (!isRecord(args)) return preview(args)
  return preview(
    Object.entries(args)
      .map(([name, value]) => `${name}: ${preview(value)}`)
      .join(', '),
  )
}

/** A preview for people to skim: without the commonest marks of JSON and Markdown. JSON may have been cut short. */
export function gist(value: unknown): string {
  const line = preview(value)
  if (/^\[?\{"/.test(line)) {
    const marks = /"((?:[^"\\]|\\.)*)(?:"|$)|([:,])|^\{|\}$/g
    return line.replaceAll(marks, (_, text?: string, mark?: string) =>
      mark
        ? `${mark} `
        : (text ?? '').replaceAll(/\\(.)/g, (_, next: string) => ('nrt'.includes(next) ? ' ' : next)),
    )
  }
  return line.replaceAll(/(\*\*|`)(\S.*?)(\1|(?=…$))/g, '$2').replaceAll(/(\|\s*:?-{3,}:?\s*)+\|/g, '')
}
