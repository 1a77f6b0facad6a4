// Each format writes a text answer, one that is cut off, and a tool call that carries an opaque signature.
// All report 10 input tokens, 4 of them cached, and 5 output tokens.

export const SIGNATURE = 'opaque-signature'

export const chunk = (delta, finish_reason = null, usage = undefined) => ({
  id: 'c1',
  created: 1,
  model: 'm',
  choices: [{ index: 0, delta, finish_reason }],
  usage,
})
export const chatEnd = (reason) =>
  chunk({}, reason, {
    prompt_tokens: 10,
    completion_tokens: 5,
    total_tokens: 15,
    prompt_tokens_details: { cached_tokens: 4 },
  })

export const chat = {
  cut: (deltas) => deltas.map((content) => chunk({ role: 'assistant', content })),
  text: (deltas) => [...chat.cut(deltas), chatEnd('stop')],
  call: (name, args) => [
    chunk({
      tool_calls: [
        {
          index: 0,
          id: 'call_1',
          type: 'function',
          function: { name, arguments: args.slice(0, 3) },
          extra_content: { google: { thought_signature: SIGNATURE } },
        },
      ],
    }),
    chunk({ tool_calls: [{ index: 0, function: { arguments: args.slice(3) } }] }),
    // Gemini's compatible endpoint ends a tool turn as an ordinary stop.
    chatEnd('stop'),
  ],
}

const created = { type: 'response.created', response: { id: 'r1', created_at: 1, model: 'm' } }
const completed = {
  type: 'response.completed',
  response: {
    usage: {
      input_tokens: 10,
      input_tokens_details: { cached_tokens: 4 },
      output_tokens: 5,
      output_tokens_details: { reasoning_tokens: 0 },
    },
  },
}
const item = (phase, output_index, item) => ({ type: `response.output_item.${phase}`, output_index, item })

export const responses = {
  cut: (deltas) => [
    created,
    item('added', 0, { type: 'message', id: 'msg_1' }),
    ...deltas.map((delta) => ({
      type: 'response.output_text.delta',
      item_id: 'msg_1',
      output_index: 0,
      content_index: 0,
      delta,
    })),
  ],
  text: (deltas) => [...responses.cut(deltas), item('done', 0, { type: 'message', id: 'msg_1' }), completed],
  call(name, args) {
    const reasoning = { type: 'reasoning', id: 'rs_1', encrypted_content: SIGNATURE }
    const call = { type: 'function_call', id: 'fc_1', call_id: 'call_1', name }
    return [
      created,
      item('added', 0, reasoning),
      item('done', 0, reasoning),
      item('added', 1, { ...call, arguments: '' }),
      { type: 'response.function_call_arguments.delta', item_id: 'fc_1', output_index: 1, delta: args },
      item('done', 1, { ...call, arguments: args, status: 'completed' }),
      completed,
    ]
  },
}

const messageStart = {
  type: 'message_start',
  message: {
    id: 'm1',
    model: 'm',
    role: 'assistant',
    usage: { input_tokens: 6, cache_read_input_tokens: 4 },
  },
}
const messageEnd = (stop_reason) => [
  { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 5 } },
  { type: 'message_stop' },
]
const block = (index, content_block, deltas) => [
  { type: 'content_block_start', index, content_block },
  ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
  { type: 'content_block_stop', index },
]

export const messages = {
  cut: (deltas) => messages.text(deltas).slice(0, -3),
  text: (deltas) => [
    messageStart,
    ...block(
      0,
      { type: 'text', text: '' },
      deltas.map((text) => ({ type: 'text_delta', text })),
    ),
    ...messageEnd('end_turn'),
  ],
  call: (name, args) => [
    messageStart,
    ...block(0, { type: 'thinking', thinking: '' }, [
      { type: 'thinking_delta', thinking: 'Let me see.' },
      { type: 'signature_delta', signature: SIGNATURE },
    ]),
    ...block(1, { type: 'tool_use', id: 'call_1', name, input: {} }, [
      { type: 'input_json_delta', partial_json: args },
    ]),
    ...messageEnd('tool_use'),
  ],
}

const candidate = (parts, end = false) => ({
  candidates: [{ content: { role: 'model', parts }, finishReason: end ? 'STOP' : undefined }],
  usageMetadata: end
    ? { promptTokenCount: 10, cachedContentTokenCount: 4, candidatesTokenCount: 5, totalTokenCount: 15 }
    : undefined,
})

export const gemini = {
  cut: (deltas) => deltas.map((text) => candidate([{ text }])),
  text: (deltas) => [...gemini.cut(deltas), candidate([], true)],
  call: (name, args) => [
    candidate([{ functionCall: { name, args: JSON.parse(args) }, thoughtSignature: SIGNATURE }], true),
  ],
}
