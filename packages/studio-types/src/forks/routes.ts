import { defineRoutes } from '../http/route.ts'

export const forkRoutes = defineRoutes({})
