/** Turns `&amp;` and its kind into characters. Only the entity itself is given to the parser. */
export function decodeEntities(text: string): string {
  return text.replaceAll(
    /&#?\w{1,32};/g,
    (entity) => new DOMParser().parseFromString(`<body>${entity}`, 'text/html').body.textContent ?? entity,
  )
}
