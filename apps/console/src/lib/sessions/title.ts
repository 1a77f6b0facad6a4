export function sessionTitle(session: { title?: string }): string {
  return session.title || 'Untitled session'
}
