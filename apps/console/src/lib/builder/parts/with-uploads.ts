import type { SettingsForm } from '../edit/settings-form.ts'

type Documents = SettingsForm['documents']

/** An upload takes the place of every document that has its name, or else goes last. */
export function withUploads(documents: Documents, uploads: Documents): Documents {
  const unplaced = new Map(uploads.map((upload) => [upload.name, upload]))
  const replaced = documents.flatMap((document) => {
    if (!uploads.some(({ name }) => name === document.name)) return document
    const upload = unplaced.get(document.name)
    unplaced.delete(document.name)
    return upload ?? []
  })
  return [...replaced, ...unplaced.values()]
}
