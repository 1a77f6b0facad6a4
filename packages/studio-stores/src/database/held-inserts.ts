/** An insert of one row of parameters. It adds exactly that row, or fails. */
const PLAIN_INSERT = /^(insert into "(\w+)" \([^()]+\) values )\(\$\d+(?:, \$\d+)*\)$/
/** Rows go out in powers of two up to this, so that a connection prepares few statements. */
const MAX_ROWS = 64
const MAX_VALUE_LENGTH = 65_536

class PlainInsert {
  readonly table: string
  readonly #head: string
  readonly #texts = new Map<number, string>()

  constructor(head: string, table: string) {
    this.#head = head
    this.table = table
  }

  text(rows: unknown[][]): string {
    return this.#texts.getOrInsertComputed(rows.length, () => {
      let n = 0
      return this.#head + rows.map((row) => `(${row.map(() => `$${++n}`)})`)
    })
  }
}

const plainInserts = new Map<string, PlainInsert | undefined>()

function asPlainInsert(sql: string): PlainInsert | undefined {
  return plainInserts.getOrInsertComputed(sql, () => {
    const [, head, table] = PLAIN_INSERT.exec(sql) ?? []
    return head && table ? new PlainInsert(head, table) : undefined
  })
}

const isSmall = (value: unknown): boolean =>
  typeof value === 'string' ? value.length <= MAX_VALUE_LENGTH : typeof value === 'number' || value === null

/** Nobody needs the answer to a plain insert, so a transaction's go out late, and many rows at a time. */
export class HeldInserts {
  readonly #send: (sql: string, values: unknown[]) => void
  readonly #held = new Map<PlainInsert, unknown[][]>()

  constructor(send: (sql: string, values: unknown[]) => void) {
    this.#send = send
  }

  /** Gives `false` for a statement that the caller must run itself. */
  hold(sql: string, values: unknown[]): boolean {
    const insert = asPlainInsert(sql)
    if (!insert || !values.every(isSmall)) return false
    this.#held.getOrInsert(insert, []).push(values)
    return true
  }

  /** Sends the rows of the tables that a statement names, or all rows. */
  sendBefore(sql?: string): void {
    for (const [insert, rows] of this.#held) {
      if (sql !== undefined && !sql.includes(insert.table)) continue
      this.#held.delete(insert)
      for (let size = MAX_ROWS; rows.length > 0; size /= 2) {
        while (rows.length >= size) {
          const part = rows.splice(0, size)
          this.#send(insert.text(part), part.flat())
        }
      }
    }
  }
}
