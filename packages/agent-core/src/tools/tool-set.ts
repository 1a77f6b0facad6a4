import { fromSdkTool, type SdkTool } from './sdk-tool.ts'
import type { Tool } from './tool.ts'

export type ToolSource = Iterable<Tool> | Record<string, SdkTool>

/** Tools by name. It may change while agents run: each model call sees the tools of that moment. */
export class ToolSet implements Iterable<Tool> {
  readonly #tools = new Map<string, Tool>()
  /** Rises with every change. */
  version = 0

  constructor(tools: ToolSource = []) {
    this.add(tools)
  }

  get size(): number {
    return this.#tools.size
  }

  /** A repeated name replaces the earlier tool. */
  add(tools: ToolSource): this {
    const list =
      Symbol.iterator in tools ? tools : Object.entries(tools).map(([name, tool]) => fromSdkTool(name, tool))
    for (const tool of list) {
      if (!tool.name)
        throw new TypeError(
          'A tool in a list needs a name. Pass AI SDK tools as a record: .tools({ name: tool({…}) }).',
        )
      this.#tools.set(tool.name, tool)
    }
    this.version++
    return this
  }

  /** Drops every tool that the set had before. */
  replace(tools: ToolSource): void {
    this.#tools.clear()
    this.add(tools)
  }

  delete(name: string): void {
    if (this.#tools.delete(name)) this.version++
  }

  get(name: string): Tool | undefined {
    return this.#tools.get(name)
  }

  [Symbol.iterator](): Iterator<Tool> {
    return this.#tools.values()
  }
}
