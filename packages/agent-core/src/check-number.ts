export function positiveInteger(value: number, name: string): number {
  if (!Number.isInteger(value) || value < 1)
    throw new RangeError(`${name} must be a whole number of at least 1, not ${value}.`)
  return value
}

/** In milliseconds. `Infinity` is no limit. */
export function checkTimeout(value: number, name: string): number {
  if (typeof value !== 'number' || !(value > 0))
    throw new RangeError(`${name} must be a number of milliseconds above 0, not ${value}.`)
  return value
}
