import type { Projection } from '../journal/run-view.ts'

export const stepProjection: Projection = {
  project(event, common) {
    switch (event.type) {
      case 'step_start':
      case 'step_end':
      case 'step_wait':
      case 'step_wake':
        return [{ ...event }]
      default:
        return common
    }
  },
}
