import { useQueries } from '@tanstack/react-query'
import {
  type Device,
  type DeviceVariable,
  type DisplaySummary,
  type ExtraConf,
  nameKey,
  type StationAccess,
  splitVariableName,
} from '@velin/sdk'
import { byNameKey, patternName } from '@velin/sdk/internal'
import { useProjectId, useProjectQuery } from '../../app/api.ts'
import { projectQuery } from '../../app/client.ts'
import { devicesRead, displaysRead, variablesRead } from '../../app/reads.ts'
import { usePatterns } from '../patterns/reads.ts'

/** What the project has for an extraConf to name. */
export interface Targets {
  /** A station's `objects` is null until they are read. */
  stations: StationAccess[]
  devices: Device[]
  /** A pattern among them stands for all of its instances. */
  displays: Pick<DisplaySummary, 'id' | 'name' | 'active' | 'instance'>[]
}

function objectsIn(variables: DeviceVariable[]): string[] {
  return [...new Set(variables.map(({ variable }) => splitVariableName(variable).object))]
}

/** Reads the project's stations and displays, and the objects only of stations that `conf` narrows. */
export function useTargets(conf: ExtraConf | undefined): Targets | undefined {
  const projectId = useProjectId()
  const devices = useProjectQuery(...devicesRead).data
  const displays = useProjectQuery(...displaysRead).data
  const patterns = usePatterns().data?.displays ?? []

  const limited = conf?.stations?.filter(({ objects }) => objects) ?? []
  const narrowed = byNameKey(limited, ({ name }) => name)
  const wanted = (devices ?? []).filter(({ shortname }) => narrowed.has(nameKey(shortname)))
  const objectLists = useQueries({
    queries: wanted.map(({ id }) => ({
      ...projectQuery(projectId, variablesRead(id)),
      select: objectsIn,
    })),
  })
  if (!devices || !displays) return undefined

  const objectsOf = new Map(wanted.map(({ id }, index) => [id, objectLists[index]?.data]))
  const stations = devices.map(({ id, shortname }) => ({
    name: shortname,
    objects: objectsOf.get(id) ?? null,
  }))
  const general = patterns.map((one) => ({ id: one.id, name: patternName(one), active: true }))
  return { stations, displays: [...general, ...displays], devices }
}
