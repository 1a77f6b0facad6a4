/** The folder that holds the built console. Give it to `@greenroom/studio-http` as `consoleRoot`. */
export declare const consoleRoot: string
