import type { ScriptedRequest, ScriptedTurn } from '@greenroom/agent-core/testing'
import { airports, type Flight } from './flights.ts'

const HELP = `I am a **scripted** stand-in for a model, so I understand only a few things:

- a flight id, as in *What happened to GR0042?*
- airport codes, as in *Worst delays from SFO to LAX*
- a voucher, as in *I want a voucher for GR0286*`

const lateness = (minutes: number): string => (minutes > 0 ? `${minutes} minutes late` : 'on time')

/** Plays a support agent. Which tools it calls is scripted; what it reports comes from their results. */
export function supportScript({ prompt, results }: ScriptedRequest): string | ScriptedTurn {
  const failure = results.find(({ isError }) => isError)
  if (failure) return `I could not do that. ${failure.text.replace('ToolCallError: ', '')}`
  // A result may start with a note that a person edited the arguments.
  const values = results.map(({ text }) => JSON.parse(text.slice(text.lastIndexOf('\n') + 1)))

  const flightId = /GR\d+/i.exec(prompt)?.[0]
  if (flightId)
    return aboutFlight(flightId, /voucher|refund|compensat/i.test(prompt), values as FlightResults)

  const [origin, destination] = prompt.match(/\b[A-Z]{3}\b/g)?.filter((code) => airports.has(code)) ?? []
  if (!origin) return HELP
  const [found]: { total: number; flights: Flight[] }[] = values
  if (!found)
    return {
      reasoning: `This asks about flights from ${origin}, so I will search for them.`,
      calls: [{ name: 'find_flights', args: { origin, destination } }],
    }
  if (!found.total) return 'I found no such flights.'
  const rows = found.flights.map(
    (flight) =>
      `| ${flight.id} | ${flight.departure} | ${flight.origin} → ${flight.destination} | ${lateness(flight.delayMinutes)} |`,
  )
  return `I found **${found.total}** flights. These were delayed the most:\n\n| Flight | Departure | Route | Delay |\n|---|---|---|---|\n${rows.join('\n')}`
}

type FlightResults = [
  flight?: Flight & { from: string; to: string; voucherDollars: number },
  asked?: { answers: { answer: string }[] },
  voucher?: { code: string; dollars: number; kind: string },
  ...unknown[],
]

function aboutFlight(
  flightId: string,
  wantsVoucher: boolean,
  [flight, asked, voucher]: FlightResults,
): string | ScriptedTurn {
  if (!flight)
    return {
      reasoning: `I need the record of ${flightId} before I can answer.`,
      calls: [{ name: 'get_flight', args: { flightId } }],
    }
  const summary = `Flight **${flight.id}** from ${flight.from} to ${flight.to} on ${flight.departure} was **${lateness(flight.delayMinutes)}**.`
  if (!flight.voucherDollars)
    return `${summary} Vouchers start at a delay of 45 minutes, so this one earns none.`
  if (!wantsVoucher)
    return `${summary} That earns a voucher of $${flight.voucherDollars}. Ask me for it with the flight id.`
  if (!asked) {
    const questions = [{ question: 'Which kind of voucher would you like?', choices: ['travel', 'meal'] }]
    return {
      text: `${summary} That earns $${flight.voucherDollars}.`,
      calls: [{ name: 'ask_question', args: { questions } }],
    }
  }
  const kind = /meal/i.test(asked.answers[0]?.answer ?? '') ? 'meal' : 'travel'
  if (!voucher)
    return {
      calls: [{ name: 'issue_voucher', args: { flightId: flight.id, dollars: flight.voucherDollars, kind } }],
    }
  return `Your ${voucher.kind} voucher of **$${voucher.dollars}** is ready. Its code is \`${voucher.code}\`. Sorry for the delay.`
}
