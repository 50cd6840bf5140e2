import { IconCpu, IconFolder, IconPhoto } from '@tabler/icons-react'
import { useQueries } from '@tanstack/react-query'
import type { Project } from '@velin/sdk'
import { parseRouteId, searchKey } from '@velin/sdk/internal'
import { useParams } from 'react-router-dom'
import { useProjectList } from '../features/projects/project-list.ts'
import { matcherOf } from '../ui/search.ts'
import { projectQuery } from './client.ts'
import { type MenuEntry, useMenuEntries, useProjectEntries } from './menu-entries.ts'
import { devicesRead, displaysRead } from './reads.ts'
import { useIsSuperAdmin } from './session.ts'
import { useTexts } from './texts.ts'

/** Somewhere that the quick switcher can go. */
export interface Destination extends MenuEntry {
  /** Its other name, such as a device's long name. */
  detail?: string
  /** What it is, or which project it is in. */
  place: string
}

/** Each project costs two calls, so only so many are looked into. */
const searchedProjects = 25

/** The open project and the newest others. */
function toSearch(projects: Project[], openId: number | null): Project[] {
  const rank = ({ id }: Project): number => (id === openId ? Number.MAX_SAFE_INTEGER : id)
  return projects.toSorted((a, b) => rank(b) - rank(a)).slice(0, searchedProjects)
}

function useContents(projects: Project[]): Destination[] {
  const t = useTexts()
  const devices = useQueries({ queries: projects.map(({ id }) => projectQuery(id, devicesRead)) })
  const displays = useQueries({ queries: projects.map(({ id }) => projectQuery(id, displaysRead)) })
  return projects.flatMap((project, index) => [
    ...(devices[index]?.data ?? []).map(({ id, shortname, longname }) => ({
      label: shortname,
      detail: longname,
      place: `${t.device} · ${project.name}`,
      icon: IconCpu,
      to: `/project/edit/${project.id}/device/${id}`,
    })),
    ...(displays[index]?.data ?? []).map(({ id, name, title }) => ({
      label: name,
      detail: title,
      place: `${t.display} · ${project.name}`,
      icon: IconPhoto,
      to: `/project/${project.id}/display/edit/${id}`,
    })),
  ])
}

/** What matches the typed words, names that start with them first. */
export function useDestinations(typed: string): Destination[] {
  const t = useTexts()
  const wanted = searchKey(typed.trim())
  const openId = parseRouteId(useParams().projectId)
  const projects = useProjectList(useIsSuperAdmin() ? 'all' : 'mine').data ?? []
  const openName = projects.find(({ id }) => id === openId)?.name
  const projectPages = useProjectEntries(openId ?? 0)
  const { main, user } = useMenuEntries()
  const contents = useContents(wanted ? toSearch(projects, openId) : [])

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
  return [...matching.filter(leads), ...matching.filter((each) => !leads(each))]
}
