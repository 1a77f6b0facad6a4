import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sameNumbers } from '../src/index.ts'
import { score } from './fixtures.ts'

const passes = async (expected: unknown, answer: unknown) =>
  (await score(sameNumbers(), answer, { expected }))?.outcome === 'pass'

test.each<[unknown, unknown, boolean]>([
  ['-$20', '$20', false],
  ['$20', '-US$20', false],
  ['-$20', 'It is $-20.', true],
  ['$20', '- $20', true],
  ['9 to 5', '9 a.m.\u20135 p.m.', true],
  ['-5', 'It is \u20135', true],
  ['$20', '$20.00', true],
  ['$20', '$200', false],
  ['$20', '$20.01', false],
  ['0.5', 'about .50', true],
  ['5', 'about .5', false],
  ['0', '-0.0', true],
  ['1,000', '1000', true],
  ['1', '1,000', false],
  ['1,00,000', '100,000', true],
  ['1.234,50 €', '1234.5', true],
  ['12', '12,50 €', false],
  ['12345678901234567890', '12345678901234567891', false],
  [[1, 2], '1 and 2', true],
  ['[1,2]', '1 and 2', true],
  ['3, 2 and 1', '1,2,3', true],
  [[100, 200], 'They are [100,200].', true],
  [[100, 200], '100,200', false],
  ['100 and 200', [100, 200, 'in all'], true],
  [{ note: 'Total:\n-1,000' }, -1000, true],
  ['$10-$20', 'from 10 to 20', true],
  ['10€-20€', '10\u201320', true],
  ['10%-20%', '10 to 20', true],
  ['2027-01-04', '4/1/2027', true],
  ['2027-01-04', '2027-01-05', false],
  ['04.01.2027', 'On 04.01.2027.', true],
  ['January 4, 2027', '2027-01-04', true],
  ['1.2.3', 'v1.2.3', true],
  ['1.2.3', '1.2.30', false],
  ['1.2', '1.2.0', false],
  ['v1.10', '1.1', false],
  ['1.10', 'Version 1.1', false],
  ['version 1.10', 'It is 1.10.', true],
])('expecting %j of %j gives %s', async (expected, answer, verdict) => {
  expect(await passes(expected, answer)).toBe(verdict)
})

test('amounts match when they are equal, however they are written', async () => {
  const cents = fc.oneof(
    fc.integer({ min: -1e9, max: 1e9 }),
    fc.integer({ min: -2000, max: 2000 }).map((whole) => whole * 100),
  )
  const writer = fc.constantFrom<(amount: number) => unknown>(
    (amount) => amount,
    (amount) => [amount, amount],
    (amount) => ({ amount }),
    (amount) => `It comes to ${amount.toFixed(2)}.`,
    (amount) => `(${amount.toLocaleString('en-US')}, in all)`,
    (amount) => amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' }),
    (amount) => amount.toLocaleString('en-IN', { style: 'currency', currency: 'INR' }),
    (amount) => amount.toLocaleString('de-DE', { style: 'currency', currency: 'EUR' }),
  )
  const property = fc.property(cents, writer, writer, async (a, expected, answer) => {
    for (const b of [a, -a, a + 1, a * 10])
      expect(await passes(expected(a / 100), answer(b / 100))).toBe(a === b)
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})
