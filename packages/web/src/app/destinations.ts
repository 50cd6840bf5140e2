import { IconCpu, IconFolder, IconPhoto } from '@tabler/icons-react'
import { parseRouteId, searchKey } from '@velin/sdk/internal'
import { useParams } from 'react-router-dom'
import { useProjectList } from '../features/projects/project-list.ts'
import { matcherOf } from '../ui/search.ts'
import { type MenuEntry, useMenuEntries, useProjectEntries } from './menu-entries.ts'
import { useIsSuperAdmin } from './session.ts'
import { useTexts } from './texts.ts'
import { usePlaces } from './use-places.ts'

/** Somewhere that the quick switcher can go. */
export interface Destination extends MenuEntry {
  /** Its other name, such as a device's long name. */
  detail?: string
  /** What it is, or which project it is in. */
  place: string
}

/** What matches the typed words, names that start with them first. */
export function useDestinations(
  typed: string,
): ReturnType<typeof usePlaces> & { destinations: Destination[] } {
  const t = useTexts()
  const wanted = searchKey(typed.trim())
  const openId = parseRouteId(useParams().projectId)
  const listed = useProjectList(useIsSuperAdmin() ? 'all' : 'mine').data
  const projects = listed ?? []
  const names = new Map(projects.map(({ id, name }) => [id, name]))
  const openName = names.get(openId ?? 0)
  const projectPages = useProjectEntries(openId ?? 0)
  const { main, user } = useMenuEntries()
  const search = usePlaces(typed.trim(), listed, openId)
  const contents = search.places
    .toSorted((a, b) => Number(b.projectId === openId) - Number(a.projectId === openId))
    .flatMap(({ kind, id, name: label, title: detail, projectId }): Destination[] => {
      if (kind !== 'device' && kind !== 'display') return []
      const place = `${t[kind]} · ${names.get(projectId) ?? ''}`
      return kind === 'device'
        ? [{ label, detail, place, icon: IconCpu, to: `/project/edit/${projectId}/device/${id}` }]
        : [
            {
              label,
              detail,
              place,
              icon: IconPhoto,
              to: `/project/${projectId}/display/edit/${id}`,
            },
          ]
    })

  const all: Destination[] = [
    ...projects.map(({ id, name, location }) => ({
      label: name,
      detail: location,
      place: t.project,
      icon: IconFolder,
      to: `/project/edit/${id}`,
    })),
    ...(openName ? projectPages.map((page) => ({ ...page, place: openName })) : []),
    ...[...main, ...user]
      .flatMap((entry) => entry.children ?? entry)
      .map((page) => ({ ...page, place: t.page })),
    ...contents,
  ]
  const matches = matcherOf(typed)
  const matching = all.filter(({ label, detail = '', place }) =>
    matches(searchKey(`${label} ${detail} ${place}`)),
  )
  const leads = ({ label }: Destination): boolean => searchKey(label).startsWith(wanted)
  const destinations = [...matching.filter(leads), ...matching.filter((each) => !leads(each))]
  return { ...search, destinations }
}
