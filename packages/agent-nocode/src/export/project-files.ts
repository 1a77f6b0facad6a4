import { type Definition, secretsOf } from '@greenroom/studio-types'
import { agentSource, toolsSource } from './agent-source.ts'

const MODEL = `import { openai } from "@ai-sdk/openai"
import { scriptedModel } from "@greenroom/agent-core/testing"

/** Any AI SDK provider can take OpenAI's place. */
export const model = process.env.OPENAI_API_KEY
  ? openai("gpt-5-mini")
  : scriptedModel("I am a script, not a model. Put OPENAI_API_KEY in .env, or choose a model in model.ts.")
`

/** What a new project needs beside Greenroom, whether it is exported or made by `greenroom init`. */
export const PROJECT_LIBRARIES: Record<'dependencies' | 'devDependencies', Record<string, string>> = {
  dependencies: { '@ai-sdk/openai': '^4.0.145', zod: '^4.7.3' },
  devDependencies: { '@types/node': '^26.6.13', typescript: '^7.1.2' },
}

const TSCONFIG = {
  compilerOptions: {
    target: 'ESNext',
    module: 'Preserve',
    types: ['node'],
    strict: true,
    allowImportingTsExtensions: true,
    noEmit: true,
    skipLibCheck: true,
  },
  include: ['*.ts'],
}

const AGENTS_MD = `# Working on this project

| File | Holds |
|---|---|
| \`agents.ts\` | The instructions and the agent. \`greenroom dev\` serves what it exports |
| \`tools.ts\` | Each tool: a Zod schema and what it does |
| \`model.ts\` | The model |

- Run \`npm run typecheck\` after a change, and try it with \`npm start\`.
- Send HTTP requests through \`requests.send\`, which encodes each \`{param}\`, refuses private hosts and masks secrets.
- A secret goes in \`.env\` and in the \`secrets\` of \`tools.ts\`. Use it only in a header, as \`{{secrets.NAME}}\`.
- \`vendor/greenroom/\` holds copies of Greenroom's packages. Do not edit them.
`

/** By path. */
export function projectFiles(name: string, definition: Definition, version: string): Record<string, string> {
  const variables = new Set(['OPENAI_API_KEY', ...secretsOf(definition)])
  return {
    'package.json': json(manifest(name)),
    'tsconfig.json': json(TSCONFIG),
    'agents.ts': agentSource(name, definition),
    'tools.ts': toolsSource(definition),
    'model.ts': MODEL,
    '.env.example': Array.from(variables, (variable) => `${variable}=\n`).join(''),
    '.gitignore': 'node_modules\n.env\n.greenroom\n',
    'README.md': readme(name, version),
    'AGENTS.md': AGENTS_MD,
  }
}

function manifest(name: string): object {
  // Paths, since the packages are not published and a registry must never be asked for them.
  const vendored = ['agent-core', 'agent-nocode', 'studio'].map((own) => [
    `@greenroom/${own}`,
    `file:vendor/greenroom/${own}`,
  ])
  return {
    name,
    private: true,
    type: 'module',
    engines: { node: '>=26.1' },
    scripts: { start: 'greenroom dev agents.ts', typecheck: 'tsc' },
    dependencies: { ...Object.fromEntries(vendored), ...PROJECT_LIBRARIES.dependencies },
    devDependencies: PROJECT_LIBRARIES.devDependencies,
  }
}

function readme(name: string, version: string): string {
  return `# ${name}

A no-code agent as TypeScript, exported by Greenroom ${version}.

Greenroom's packages are not on a registry, so the project needs copies of them in \`vendor/greenroom/\`. If that
folder is missing, as it is in a zip, get the project with \`greenroom studio code ${name} --out DIR\`.

\`\`\`sh
npm install
cp .env.example .env   # then fill in the model's key and the secrets
npm start              # serves the console on http://localhost:4021, and reloads on save
\`\`\`

Requests go only to public https hosts. For local work, list others in \`.env\`: \`ALLOW_HOSTS=localhost\`.

## How it differs from the no-code agent

- The person speaks first, so the greeting is part of the instructions. There is no \`announce\`, and it has
  \`end_call\` only on a call, by phone or \`/v1/chat\`.
- A run's metadata fills the variables: \`from\`, \`to\` and \`caller\`, and every \`{{metadata.KEY}}\`.
- \`collect\` takes all of its values at once and posts them then, in one attempt, with no signature or transcript.
- Settings, such as the model and knowledge, are not part of a definition. Set them in the code.
`
}

function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`
}
