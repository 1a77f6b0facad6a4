import type { DefinitionTool } from '@greenroom/studio-types'

export interface ImportedTool {
  tool: DefinitionTool
  secrets: { name: string; value: string }[]
}

/** Gives an imported tool's secrets names that are free, so that storing them replaces none that other tools use. */
export function withFreeNames({ tool, secrets }: ImportedTool, taken: string[]): ImportedTool {
  const used = new Set([...taken, ...secrets.map(({ name }) => name)])
  const renamed = new Map<string, string>()
  for (const { name } of secrets.filter((secret) => taken.includes(secret.name))) {
    let count = 2
    while (used.has(`${name}_${count}`)) count++
    used.add(`${name}_${count}`)
    renamed.set(name, `${name}_${count}`)
  }
  const free = (name: string) => renamed.get(name) ?? name
  const headers = tool.headers.map(({ name, value }) => ({
    name,
    value: value.replaceAll(/(?<=\{\{\s*secrets\.)\w+/g, free),
  }))
  return {
    tool: { ...tool, headers },
    secrets: secrets.map(({ name, value }) => ({ name: free(name), value })),
  }
}
