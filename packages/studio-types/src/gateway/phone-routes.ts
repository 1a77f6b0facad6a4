import { defineRoutes } from '../http/route.ts'

export const phoneRoutes = defineRoutes({})
