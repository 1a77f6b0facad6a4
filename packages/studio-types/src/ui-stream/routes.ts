import { defineRoutes } from '../http/route.ts'

export const uiStreamRoutes = defineRoutes({})
