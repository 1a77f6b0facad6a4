import { isQuestion, type QuestionAnswer, type QuestionPrompt } from '@greenroom/studio-types'
import { AgentError, ValidationError } from '../errors.ts'
import { compileSchema } from '../schema.ts'
import { pauseFields } from './pause-fields.ts'
import type { Tool } from './tool.ts'

const labelled = {
  type: 'object',
  properties: { label: { type: 'string' }, value: { type: 'string' } },
  required: ['label'],
} as const

const question = {
  type: 'object',
  properties: {
    id: { type: 'string' },
    question: { type: 'string', minLength: 1 },
    choices: {
      type: 'array',
      items: { anyOf: [{ type: 'string' }, labelled] },
      description: 'The person may also answer in their own words',
    },
  },
  required: ['question'],
} as const

const input = compileSchema(
  {
    type: 'object',
    properties: { questions: { type: 'array', items: question, minItems: 1 } },
    required: ['questions'],
  } as const,
  'The arguments',
)

export interface AskQuestionOptions {
  description?: string
  /** After this long, the model is told that nobody answered. */
  timeoutMs?: number
}

/** The `ask_question` tool, with which a model asks a person and waits for the answer. */
export function createAskQuestionTool(
  options: AskQuestionOptions = {},
): Tool<{ questions: QuestionPrompt[] }, { answers: QuestionAnswer[] }> {
  const name = 'ask_question'
  return {
    name,
    description:
      options.description ??
      'Ask the person one or more questions, with or without choices, and wait for the answers.',
    parameters: input.json,
    resumable: true,
    async parse(args) {
      // Models often send one question without the list around it.
      const isBare = typeof args === 'object' && args !== null && 'question' in args
      const parsed = await input.parse(isBare ? { questions: [args] } : args)
      const questions = parsed.questions.map(({ id, question, choices = [] }, index) => ({
        id: id?.trim() || `question_${index + 1}`,
        question,
        choices: choices.map((choice) =>
          typeof choice === 'string'
            ? { label: choice, value: choice }
            : { label: choice.label, value: choice.value ?? choice.label },
        ),
      }))
      if (new Set(questions.map(({ id }) => id)).size < questions.length)
        throw new ValidationError('Each question needs an id of its own.')
      return { questions }
    },
    async execute({ questions }, context) {
      const fields = pauseFields(context, name, { questions }, options.timeoutMs)
      // The call may have had an approval, which is a pause of its own.
      const key = fields.internalCallId
      const isTaken = !isQuestion(context.scope.pauses.get(key) ?? { ...fields, questions })
      const pause = await context.scope.ask({
        ...fields,
        internalCallId: isTaken ? `${key}:question` : key,
        questions,
      })
      if (isQuestion(pause) && pause.answers) return { answers: pause.answers }
      throw new AgentError('QuestionUnansweredError', pause.status, 'Nobody answered in time.')
    },
  }
}

export const askQuestion: ReturnType<typeof createAskQuestionTool> = createAskQuestionTool()
