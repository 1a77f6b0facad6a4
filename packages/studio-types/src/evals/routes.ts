import { defineRoutes } from '../http/route.ts'

export const evalRoutes = defineRoutes({})
