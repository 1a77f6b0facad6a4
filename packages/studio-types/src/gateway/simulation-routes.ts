import { defineRoutes } from '../http/route.ts'

export const simulationRoutes = defineRoutes({})
