/** The address if it is absolute and http(s). Nothing else from a model, tool or file may become a link. */
export function safeUrl(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined
  const url = new URL(address)
  return url.protocol === 'http:' || url.protocol === 'https:' ? url.href : undefined
}

/** Whether it is a data URL of a bitmap, which can be shown with no request and no script. */
export function isInlineImage(address: string): boolean {
  return /^data:image\/(png|jpeg|gif|webp|avif);base64,/.test(address)
}
