import { expect } from 'vitest'

export const STEPS = 20

/** Waits for a run of the flow to end with every step committed once. Gives how many attempts were cut short. */
export async function checkFlow(client, runId) {
  const events = []
  for await (const event of await client.followRun({ runId })) events.push(event)
  expect(events.at(-1)).toMatchObject({
    status: 'completed',
    output: {
      sum: (STEPS * (STEPS + 1)) / 2,
      text: expect.stringContaining('slowly written'),
      payload: runId,
    },
  })
  const ends = events.filter(({ type }) => type === 'step_end')
  const committed = ends.filter(({ status }) => status === 'succeeded').map(({ stepName }) => stepName)
  expect(committed).toEqual([...Array(STEPS + 1).fill('count'), 'delegate', 'ask', 'end'])

  const { runs: jobs } = await client.listRuns({ parentId: runId })
  expect(jobs).toHaveLength(1)
  expect((await client.listRuns({ parentId: jobs[0].id })).runs).toHaveLength(1)
  return ends.length - committed.length
}
