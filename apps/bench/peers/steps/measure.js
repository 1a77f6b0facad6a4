/**
 * Measures each case that the caller asks for and prints their steps a second as one line of JSON.
 * `prepare(steps)` gives a function that makes one run of that many steps and resolves to their count.
 */
export async function measure({ cases, seconds }, prepare) {
  const results = []
  for (const { steps, concurrency } of cases) {
    const run = await prepare(steps)
    const runFor = async (ms) => {
      const start = performance.now()
      let done = 0
      const worker = async () => {
        do {
          const counted = await run()
          if (counted !== steps) throw new Error(`A run of ${steps} steps counted ${counted}`)
          done += steps
        } while (performance.now() - start < ms)
      }
      await Promise.all(Array.from({ length: concurrency }, worker))
      return done / ((performance.now() - start) / 1000)
    }
    await runFor(seconds * 1000)
    results.push(await runFor(seconds * 1000))
  }
  console.log(JSON.stringify(results))
}

export const settings = JSON.parse(process.argv[2])
