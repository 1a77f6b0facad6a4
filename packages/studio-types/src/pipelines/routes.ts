import { defineRoutes } from '../http/route.ts'

export const pipelineRoutes = defineRoutes({})
