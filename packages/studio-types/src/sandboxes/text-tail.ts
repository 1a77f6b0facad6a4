/** The text of at most the last `maxBytes` of UTF-8, leaving out a character that is cut at either end. */
export function textTail(bytes: Uint8Array, maxBytes: number): string {
  const cut = Math.max(0, bytes.length - maxBytes)
  let start = cut
  // A character has at most three continuation bytes.
  while (start < cut + 3 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start++
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes.subarray(start), { stream: true })
}
