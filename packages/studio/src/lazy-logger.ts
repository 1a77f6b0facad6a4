import type { FastifyBaseLogger, LogLevel } from 'fastify'

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']

/** Stands in for a logger until it has a line to write or is told to load, so that a start does not wait for pino. */
export class LazyLogger implements FastifyBaseLogger {
  level: string
  readonly #create: () => FastifyBaseLogger
  #logger: FastifyBaseLogger | undefined

  constructor(level: string, create: () => FastifyBaseLogger) {
    if (!LEVELS.includes(level))
      throw new TypeError(`\`logLevel\` must be one of ${LEVELS.join(', ')}, not "${level}".`)
    this.level = level
    this.#create = create
  }

  trace(...line: unknown[]): void {
    this.#write('trace', line)
  }

  debug(...line: unknown[]): void {
    this.#write('debug', line)
  }

  info(...line: unknown[]): void {
    this.#write('info', line)
  }

  warn(...line: unknown[]): void {
    this.#write('warn', line)
  }

  error(...line: unknown[]): void {
    this.#write('error', line)
  }

  fatal(...line: unknown[]): void {
    this.#write('fatal', line)
  }

  silent(): void {}

  child(...[bindings, options]: Parameters<FastifyBaseLogger['child']>): FastifyBaseLogger {
    return new LazyLogger(options?.level || this.level, () => this.load().child(bindings, options))
  }

  load(): FastifyBaseLogger {
    this.#logger ??= this.#create()
    if (this.#logger.level !== this.level) this.#logger.level = this.level
    return this.#logger
  }

  #write(level: LogLevel, line: unknown[]): void {
    if (LEVELS.indexOf(level) < LEVELS.indexOf(this.level)) return
    const logger = this.load()
    Reflect.apply(logger[level], logger, line)
  }
}
