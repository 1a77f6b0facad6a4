import { joinTests } from '../../steps-engine/test/suite/joins.ts'
import { onTemporal, open } from './fixtures/temporal.ts'

onTemporal(() => joinTests(open))
