import { signalTests } from '../../steps-engine/test/suite/signals.ts'
import { onTemporal, open } from './fixtures/temporal.ts'

onTemporal(() => signalTests(open))
