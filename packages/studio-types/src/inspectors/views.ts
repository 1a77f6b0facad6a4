// Free of TypeBox, like all that `../views.ts` exports.
export * from './conversation.ts'
export * from './request.ts'
export * from './run-tally.ts'
