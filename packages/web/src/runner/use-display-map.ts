import type { MappedDisplay } from '@velin/sdk'
import type { Loadable } from '../ui/Loaded.tsx'
import { useConfigured } from './use-configured.ts'
import { useVisit } from './visit.ts'

/** The labels and alarms that each display stands for. It is read only while `isNeeded`. */
export function useDisplayMap(isNeeded: boolean): Loadable<MappedDisplay[]> {
  const { api, project } = useVisit()
  // Without AET it names no alarms, so that one must not be judged by once the right has come.
  return useConfigured(
    ['display-map', project.rights.aet],
    (request) => api.displayMap({}, request),
    { enabled: isNeeded },
  )
}
