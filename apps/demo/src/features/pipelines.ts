import { AgentBuilder, ExtractorBuilder, PipelineBuilder } from '@greenroom/agent-core'
import type { Script } from '@greenroom/agent-core/testing'
import { z } from 'zod'
import type { DemoFeature } from '../feature.ts'
import { type Flight, flights, getFlight, voucherFor } from '../support/flights.ts'
import { issueVoucher } from '../support/tools.ts'

const longDelay = flights.find(({ delayMinutes }) => voucherFor(delayMinutes) > 50)

const Complaint = z.object({
  email: z
    .string()
    .describe('What the passenger wrote. A voucher above $50 waits for approval.')
    .default(`My flight ${longDelay?.id} was hours late and I missed a dinner. What can you do?`),
})

const readerScript: Script = ({ prompt }) => ({
  calls: [{ name: 'submit', args: { flightId: /GR\d+/i.exec(prompt)?.[0] ?? null } }],
})

const writerScript: Script = ({ prompt, results: [result] }) => {
  const { flight, dollars }: { flight: Flight; dollars: number } = JSON.parse(prompt)
  if (!dollars) return `Thank you for writing. ${flight.id} was not late enough to earn a voucher.`
  if (!result) return { calls: [{ name: 'issue_voucher', args: { flightId: flight.id, dollars } }] }
  const remedy = result.isError ? 'We could not issue a voucher.' : 'Your voucher is on its way.'
  return `We are sorry that ${flight.id} was ${flight.delayMinutes} minutes late. ${remedy}`
}

const routeRecord = new PipelineBuilder((flight: Flight) => flight, { id: 'route-record' })
  .step(
    ({ origin, destination }) =>
      flights.filter((other) => other.origin === origin && other.destination === destination),
    { name: 'Find its flights' },
  )
  .step(
    (found) => ({
      flights: found.length,
      late: found.filter(({ delayMinutes }) => delayMinutes > 15).length,
    }),
    { name: 'Count delays' },
  )
  .build()

const pipelines: DemoFeature = ({ model }) => {
  const reader = new ExtractorBuilder(model(readerScript), z.object({ flightId: z.string() })).build()
  const writer = new AgentBuilder('reply-writer', model(writerScript))
    .name('Reply writer')
    .instructions('Issue a voucher for the dollars given, if any. Then write the passenger a short reply.')
    .tool(issueVoucher)
    .build()
  const complaint = new PipelineBuilder(Complaint, {
    id: 'complaint',
    name: 'Answer a complaint',
    description: 'Reads an email, checks the flight and its route, issues a voucher and writes the reply.',
  })
    .step(({ email }) => email, { name: 'Take the text' })
    .extract(reader, { name: 'Read the claim' })
    .step(({ flightId }) => getFlight(flightId), { name: 'Look up the flight' })
    .parallel(
      {
        flight: (flight) => flight,
        dollars: ({ delayMinutes }) => voucherFor(delayMinutes),
        route: routeRecord,
      },
      { name: 'Gather the facts' },
    )
    .prompt(writer)
    .build()
  return { targets: [complaint] }
}

export default pipelines
