export { RecordedError, recordedResult } from './recorded-result.ts'
export { checkRunFile, readRunFile, runEvents, sealRunFile } from './run-file.ts'
