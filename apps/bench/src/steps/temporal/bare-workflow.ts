import { proxyActivities } from '@temporalio/workflow'

const { addOne } = proxyActivities<{ addOne(n: number): Promise<number> }>({
  startToCloseTimeout: '15 minutes',
})

export async function chain(length: number): Promise<number> {
  let n = 0
  while (n < length) n = await addOne(n)
  return n
}
