import { isStudioError } from '@greenroom/studio-types'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkDefinition, toolFromCurl, tryTool } from '../src/index.ts'
import { openApi } from './helpers.ts'

const URL = 'https://api.shop.com/v1/orders'
const body = '{"item":"tea","count":2,"gift":true}'
const inCmd = (text: string) => `^"${text.replace(/[{}]/g, '^$&').replaceAll('"', '^\\^"')}^"`
const plain = `curl ${URL} -H 'Authorization: Bearer abc123' -d '${body}'`

test('a command becomes a tool with typed parameters and a secret', () => {
  expect(toolFromCurl(plain)).toMatchObject({
    tool: {
      name: 'createOrders',
      method: 'POST',
      url: URL,
      headers: [{ name: 'Authorization', value: 'Bearer {{secrets.SHOP_TOKEN}}' }],
      params: [
        { name: 'item', type: 'string', description: 'For example: tea' },
        { name: 'count', type: 'number' },
        { name: 'gift', type: 'boolean' },
      ],
    },
    secrets: [{ name: 'SHOP_TOKEN', value: 'abc123' }],
  })
})

test.each(
  Object.entries({
    continuations: `curl --location --request POST '${URL}' \\\n--header 'Authorization: Bearer abc123' \\ \n--data-raw '${body}'`,
    'CRLF and a BOM': `\ufeff${plain.replaceAll(' -', ' \\\r\n  -')}\r\n`,
    'a prompt, a comment and a pipe': `# Make an order\n$ ${plain} | jq .`,
    'a Markdown fence': `\`\`\`bash\n${plain}\n\`\`\``,
    'joined flags': `curl -sSLXPOST --url=${URL} --oauth2-bearer abc123 --json '${body}';`,
    'no scheme': plain.replace('https://', ''),
    'curly quotes': plain.replace(/'(.*?)'/g, '‘$1’'),
    'a browser': `curl '${URL}' -H 'sec-ch-ua: "Chromium"' -H 'Host: api.shop.com' -H 'Referer: https://shop.com/' -H 'Authorization: Bearer abc123' --data-raw $'${body}' --compressed`,
    'a browser on Windows': `curl ${inCmd(URL)} ^\n  -H ${inCmd('Authorization: Bearer abc123')} ^\n  --data-raw ${inCmd(body)}`,
  }),
)('pasted with %s, it gives the same tool', (_, command) => {
  expect(toolFromCurl(command)).toEqual(toolFromCurl(plain))
})

test('values in the path and query become parameters', () => {
  const { tool } = toolFromCurl(
    `curl -G 'https://shop.com/{shop}/:order/<line-id>/$PART/items?page[size]=5&q=a' --data-urlencode 'q=b c' -m 90`,
  )
  expect(tool).toMatchObject({
    name: 'getItems',
    method: 'GET',
    url: 'https://shop.com/{shop}/{order}/{line_id}/{PART}/items?page%5Bsize%5D={page_size}&q={q}&q={q_7}',
    timeout_s: 30,
  })
})

test.each([
  ['-u me:pw', 'Basic {{secrets.SHOP_LOGIN}}', btoa('me:pw')],
  ['-u $KEY:', 'Basic {{secrets.SHOP_LOGIN}}', ''],
  ['-H "X-Api-Key: abc"', '{{secrets.SHOP_API_KEY}}', 'abc'],
  ['-H "Authorization: Bearer $TOKEN"', 'Bearer {{secrets.SHOP_TOKEN}}', ''],
  ['-H "Authorization: Bearer YOUR_API_KEY"', 'Bearer {{secrets.SHOP_TOKEN}}', ''],
  ['-H "Authorization: Bearer 0"', 'Bearer {{secrets.SHOP_TOKEN}}', '0'],
  ['-H "X-Auth-Token: abc"', '{{secrets.SHOP_AUTH_TOKEN}}', 'abc'],
  ['-H "X-Key: abc"', '{{secrets.SHOP_KEY}}', 'abc'],
  ['-H "X-Auth-Validate: 4f9a01c2"', '{{secrets.SHOP_AUTH_VALIDATE}}', '4f9a01c2'],
  ['-H "X-Auth-Version: $V"', '{{secrets.SHOP_AUTH_VERSION}}', ''],
  ['-H "X-Session-Id: 4f9a01c2"', '{{secrets.SHOP_SESSION_ID}}', '4f9a01c2'],
  ['-b "sid=1; a=2"', '{{secrets.SHOP_COOKIE}}', 'sid=1; a=2'],
])('the credential of %s leaves the tool', (option, header, value) => {
  const { tool, secrets } = toolFromCurl(`curl ${URL} ${option}`)
  expect(tool.headers.map((each) => each.value)).toEqual([header])
  expect(secrets.map((each) => each.value)).toEqual([value])
})

test.each([
  ['X-Goog-AuthUser', '0'],
  ['X-Auth-Version', '2'],
  ['X-Auth-Version', '2024-01-01'],
  ['X-Partition-Key', 'europe'],
  ['X-Bypass-Cache', 'true'],
  ['X-Skip-Auth', 'false'],
  ['X-CSRF-Token', '1'],
])('%s: %s is no secret', (name, value) => {
  expect(toolFromCurl(`curl ${URL} -H '${name}: ${value}'`)).toMatchObject({
    tool: { headers: [{ name, value }] },
    secrets: [],
  })
})

test.each([
  ['bot123456:AAHfakeTokenfakeToken/sendMessage', 'getSendMessage', 1],
  ['services/T000/B000/aB3dEfGhIjKlMnOpQrStUvWx', 'getServices', 1],
  ['v2/getAvailableAppointments/20240101120000123/{appointmentID2024}', 'getGetAvailableAppointments', 0],
])('the model is shown no key of the path %s', (path, name, count) => {
  const { tool, warnings } = toolFromCurl(`curl https://shop.com/${path}`)
  expect(tool).toMatchObject({ name, description: 'Sends a GET request to shop.com.' })
  expect(warnings).toHaveLength(count)
})

test('a tool from a form command sends what the command would', async () => {
  const { url, fence, requests } = await openApi()
  const { tool, secrets } = toolFromCurl(`curl ${url.replace('//', '//me:p%40ss@')}/a -d name=Jo -d tag=x`)
  const env = Object.fromEntries(secrets.map(({ name, value }) => [name, value]))
  await tryTool({ tool, args: { name: 'Al B', tag: 'y' }, env: 'sandbox', secrets: env, fence })
  expect(requests).toMatchObject([
    {
      method: 'POST',
      url: '/a',
      body: 'name=Al%20B&tag=y',
      headers: { authorization: `Basic ${btoa('me:p@ss')}` },
    },
  ])
})

test.each([
  [`wget ${URL}`, 'must start with curl'],
  ['curl -s', 'has no URL'],
  [`curl '${URL}`, 'quote is never closed'],
  [`curl ${URL} && curl ${URL}`, 'more than one URL or command'],
  ['curl http://shop.com', 'must start with https://'],
  ['curl {{baseUrl}}/orders', 'real host'],
  [`curl -I ${URL}`, 'method is one of'],
  [`curl ${URL} -H`, '-H has no value'],
  [`curl ${URL} --cert a.pem`, 'nothing like --cert'],
  [`curl ${URL} -F a=@b`, 'multipart form'],
  [`curl ${URL} -d @body.json`, 'reads a file'],
  [`curl ${URL} -d '{"a":{"b":1}}'`, '"a" in its body is a list or an object'],
  [`curl ${URL} -d 'customer[email]=jo@shop.com'`, '"customer[email]" in its body cannot be a parameter'],
  [`curl ${URL} -d '{"first-name":"Jo"}'`, '"first-name" in its body cannot be a parameter'],
  [`curl ${URL} -d '{"a":'`, 'not valid JSON'],
  [`curl ${URL} -d '<a/>'`, 'neither JSON nor form'],
  [`curl -X DELETE ${URL} -d a=1`, 'no body with DELETE'],
  [`curl ${URL}?api_key=abc`, '"api_key" looks like a credential'],
  [`curl ${URL} -d client_secret=abc`, '"client_secret" looks like a credential'],
])('%s is refused', (command, reason) => {
  expect(() => toolFromCurl(command)).toThrow(reason)
})

test('any command gives a tool that can be saved, or a refusal', async () => {
  const word = fc.oneof(
    fc.constantFrom('-H', '-d', '-u', '-G', '-X', '--json', "'a: b'", 'a=1', body),
    fc.string(),
  )
  await fc.assert(
    fc.property(fc.string({ maxLength: 6 }), fc.array(word, { maxLength: 3 }), (tail, words) => {
      let found: ReturnType<typeof toolFromCurl>
      try {
        found = toolFromCurl(`curl '${URL}${tail}' ${words.join(' ')}`)
      } catch (error) {
        return isStudioError(error, 'bad_request')
      }
      const secrets = found.secrets.map(({ name }) => name)
      return (
        checkDefinition({ instructions: 'a', tools: [found.tool] }, { env: 'sandbox', secrets }).problems
          .length === 0
      )
    }),
    { seed: 1, numRuns: 1000 },
  )
})
