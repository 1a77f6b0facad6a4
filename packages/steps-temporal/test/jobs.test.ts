import { jobTests } from '../../steps-engine/test/suite/jobs.ts'
import { onTemporal, open } from './fixtures/temporal.ts'

onTemporal(() => jobTests(open))
