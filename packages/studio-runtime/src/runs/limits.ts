import { StudioError } from '@greenroom/studio-types'

const MAX_METADATA_BYTES = 64 * 1024

/** Metadata shows in every list row, so it must stay small. */
export function checkMetadata(metadata: object | undefined, field = 'metadata'): void {
  if (metadata && Buffer.byteLength(JSON.stringify(metadata)) > MAX_METADATA_BYTES) {
    throw new StudioError('bad_request', `${field} must be at most ${MAX_METADATA_BYTES} bytes of JSON.`)
  }
}
