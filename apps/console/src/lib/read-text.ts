export function readFile(start: (reader: FileReader) => void): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result))
    reader.onerror = () => reject(reader.error)
    start(reader)
  })
}

/** The text of a file, or undefined if it is not Unicode. `FileReader` follows a byte order mark. */
export async function readText(file: File): Promise<string | undefined> {
  const text = await readFile((reader) => reader.readAsText(file))
  return text.includes('\0') || text.includes('\ufffd') ? undefined : text
}
