import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'

export interface Flight {
  id: string
  departure: string
  origin: string
  destination: string
  miles: number
  /** Negative when the flight was early. */
  delayMinutes: number
}

export interface Airport {
  iata: string
  name: string
  city: string
  state: string
}

function load<Row>(file: string): Row[] {
  return parse<Row>(readFileSync(new URL(`../../data/${file}`, import.meta.url)), {
    columns: true,
    cast: true,
  })
}

export const flights: Flight[] = load('flights.csv')
export const airports: Map<string, Airport> = new Map(
  load<Airport>('airports.csv').map((airport) => [airport.iata, airport]),
)

export function getFlight(id: string): Flight {
  const flight = flights.find((each) => each.id === id.toUpperCase())
  if (!flight) throw new Error(`There is no flight ${id}. Ids run from GR0001 to GR2000.`)
  return flight
}

/** What the airline owes for a delay, in dollars. */
export function voucherFor(delayMinutes: number): number {
  if (delayMinutes >= 120) return 150
  return delayMinutes >= 45 ? 40 : 0
}
