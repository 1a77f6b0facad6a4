import { scriptedModel } from '@greenroom/agent-core/testing'

/** Answers in place of a model until `.env` has a key. */
export const standIn = scriptedModel(({ prompt, results: [result] }) => {
  if (result) return `The refund tool answered: ${result.text}`
  const amount = prompt.match(/\d+(\.\d+)?/)?.[0]
  if (amount) return { calls: [{ name: 'refund', args: { amount: Number(amount) } }] }
  return 'I am a script, not a model. Ask me to refund $80, or put OPENAI_API_KEY in .env.'
})
