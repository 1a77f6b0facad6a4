export * from './routes.ts'
export * from './ui-message.ts'
