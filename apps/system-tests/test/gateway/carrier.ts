import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { getExpectedTwilioSignature } from 'twilio/lib/webhooks/webhooks.js'
import { expect } from 'vitest'
import { connect } from './sockets.ts'

export const NUMBER = '+14155550100'
export const CALLER = '+14155550199'
export const TOKEN = 'the carrier account token'
/** A tunnel's, so that Studio's own guard would refuse every request. */
const HOST = 'studio.example.com'
const tunnel = { 'x-forwarded-host': HOST, 'x-forwarded-for': '203.0.113.9' }

export async function routeNumber(client, agent) {
  await client.setSecret({ name: 'TWILIO_AUTH_TOKEN', value: TOKEN })
  return (await client.routeNumber({ number: NUMBER, agent })).webhook
}

/** Posts a webhook as Twilio does. `signed` is what the signature covers, where that differs. */
export async function webhook(studio, path, fields = {}, signed = {}) {
  const form = {
    CallSid: 'CA1',
    From: CALLER,
    To: NUMBER,
    CallStatus: 'ringing',
    CallerName: 'Zoë & co',
    ...fields,
  }
  const { token = TOKEN, url = `https://${HOST}${path}` } = signed
  const signature = token && {
    'x-twilio-signature': getExpectedTwilioSignature(token, url, { ...form, ...signed.form }),
  }
  const response = await fetch(studio.baseUrl + path, {
    method: 'POST',
    headers: { ...tunnel, ...signature },
    body: new URLSearchParams(form),
  })
  const xml = await response.text()
  if (!response.ok) return { status: response.status }
  expect(XMLValidator.validate(xml)).toBe(true)
  const { Response } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(xml)
  return { status: response.status, ...Response }
}

export function openRelay(studio, url, token = TOKEN, signedUrl = url) {
  const signature = token && { 'x-twilio-signature': getExpectedTwilioSignature(token, signedUrl, {}) }
  return connect(studio, new URL(url).pathname, { ...tunnel, ...signature })
}

/** The carrier's side of the ConversationRelay protocol, from the markup that it was given. */
export async function relay(studio, { Connect }, from = CALLER) {
  const { url } = Connect.ConversationRelay
  const line = await openRelay(studio, url)
  line.send({ type: 'setup', sessionId: 'VX1', callSid: 'CA1', from, to: NUMBER, direction: 'inbound' })
  let spoken = 0
  /** The next utterance, up to its last token. */
  async function utterance() {
    const last = await line.next(({ type, last }) => type === 'text' && last)
    const tokens = line.frames.slice(spoken, line.frames.indexOf(last) + 1)
    spoken += tokens.length
    return tokens.map(({ token }) => token).join('')
  }
  return {
    ...line,
    id: url.split('/').at(-1),
    action: new URL(Connect.action).pathname,
    utterance,
    say: (voicePrompt) => line.send({ type: 'prompt', voicePrompt, lang: 'en-US', last: true }),
    interrupt(utteranceUntilInterrupt) {
      spoken = line.frames.length
      line.send({ type: 'interrupt', utteranceUntilInterrupt, durationUntilInterruptMs: 400 })
    },
  }
}
