/** The `closing` of a definition's `collect`, unless it has its own. */
export const DEFAULT_CLOSING = 'Thank the caller, say goodbye, and end the call.'
