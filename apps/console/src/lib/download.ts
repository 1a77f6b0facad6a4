/** Saves content as a file. It is typed as plain bytes, so the browser never renders it. */
export function download(filename: string, content: BlobPart): void {
  const anchor = document.createElement('a')
  anchor.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }))
  anchor.download = filename
  anchor.click()
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000)
}
