import type { UseQueryResult } from '@tanstack/react-query'
import { type Instance, nameKey, type Template, type TemplateSummary } from '@velin/sdk'
import { useProjectId, useProjectQuery, useRouteId, useSupports } from '../../app/api.ts'
import { devicesRead, readLately } from '../../app/reads.ts'

/** The project's templates. A server that keeps none is not asked. */
export function useTemplates(): UseQueryResult<TemplateSummary[]> {
  const enabled = useSupports('templates.list') === true
  return useProjectQuery(['templates'], (api, request) => api.templates.list({}, request), {
    enabled,
  })
}

/** The route's template. */
export function useTemplate(): UseQueryResult<Template> {
  const id = useRouteId('templateId')
  return useProjectQuery(['template', id], (api, request) => api.templates.get({ id }, request))
}

/** The devices that have a template, or the one device if it has. */
export function useInstances(deviceId?: number): UseQueryResult<Instance[]> {
  const isOfAll = deviceId === undefined
  const devices = useProjectQuery(...devicesRead, { ...readLately, enabled: isOfAll })
  const hasNone = isOfAll && !!devices.data?.every(({ template }) => !template)
  const enabled = useSupports('templates.instances') === true && !hasNone
  return useProjectQuery(
    ['instances', deviceId, hasNone],
    (api, request) => api.templates.instances({ deviceId }, request),
    { enabled, staleTime: 1000 },
  )
}

/** The route of a template's page. Until its id is known, that of the list. */
export function useTemplateRoute(name: string): string {
  const list = `/project/templates/${useProjectId()}`
  const template = useTemplates().data?.find((one) => nameKey(one.name) === nameKey(name))
  return template ? `${list}/${template.id}` : list
}

/** Also those that the server left out of a very long list. */
export const overrideCount = ({ overrides, omitted }: Instance): number =>
  overrides.length + omitted

/** The route of the form that adds a device, with a template chosen. */
export function addDeviceRoute(projectId: number, template: string): string {
  return `/device/add/${projectId}?${new URLSearchParams({ template })}`
}
