import type { QueryKey } from '@tanstack/react-query'
import type {
  AllowedAddress,
  Device,
  DeviceVariable,
  DisplaySummary,
  Preset,
  Project,
  RequestOptions,
  VelinClient,
} from '@velin/sdk'

export type Read<Data> = (api: VelinClient, options: RequestOptions) => Promise<Data>

/** The first two arguments of `useProjectQuery`, for a read that has more than one user. */
export type ProjectRead<Data = unknown> = readonly [key: QueryKey, read: Read<Data>]

export const projectRead: ProjectRead<Project> = [
  ['info'],
  (api, request) => api.projects.info({}, request),
]

export const devicesRead: ProjectRead<Device[]> = [
  ['devices'],
  (api, request) => api.devices.list({}, request),
]

export const displaysRead: ProjectRead<DisplaySummary[]> = [
  ['displays'],
  (api, request) => api.displays.list({}, request),
]

export const presetsRead: ProjectRead<Preset[]> = [
  ['presets'],
  (api, request) => api.presets.list({}, request),
]

export const addressesRead: ProjectRead<AllowedAddress[]> = [
  ['addresses'],
  (api, request) => api.addresses.list({}, request),
]

export const variablesRead = (deviceId: number): ProjectRead<DeviceVariable[]> => [
  ['variables', deviceId],
  (api, request) => api.definitions.listVariables({ deviceId }, request),
]

/** For a query that its route has just read, so that the page does not read it a second time. */
export const readByRoute = { staleTime: 1000 }

/** For a query that only adds to a page, which is not worth reading 2,000 devices again for. */
export const readLately = { staleTime: 30_000 }
