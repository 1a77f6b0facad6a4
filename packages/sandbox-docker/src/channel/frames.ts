const HEADER_BYTES = 8
const STDOUT = 1

/**
 * Reads Docker's multiplexed stream, in which a frame is a stream number, a length and that many bytes,
 * and may be cut anywhere. dockerode's own reader copies the remaining data and recurses for each frame,
 * so a command that prints many small pieces could overflow the stack.
 */
export function frameReader(
  onData: (stream: 'stdout' | 'stderr', chunk: Buffer) => void,
): (data: Buffer) => void {
  const header = Buffer.alloc(HEADER_BYTES)
  let headerBytes = 0
  let remaining = 0
  return (data) => {
    for (let offset = 0; offset < data.length;) {
      if (remaining > 0) {
        const chunk = data.subarray(offset, offset + remaining)
        offset += chunk.length
        remaining -= chunk.length
        onData(header[0] === STDOUT ? 'stdout' : 'stderr', chunk)
      } else {
        const copied = data.copy(header, headerBytes, offset)
        offset += copied
        headerBytes = (headerBytes + copied) % HEADER_BYTES
        if (headerBytes === 0) remaining = header.readUInt32BE(4)
      }
    }
  }
}
