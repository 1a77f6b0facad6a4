import { link } from '#lib/links.ts'

export const stepRunLink = (agent: string, runId: string): string => link('step-agents', agent, 'runs', runId)
