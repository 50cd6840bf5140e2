import type { Contract } from '@velin/sdk'
import { projectIdsOf } from '../../accounts/supervision.ts'
import { indexedProject } from '../../projects/project-index.ts'
import { findPlaces } from '../../projects/search/places.ts'
import { findVariables } from '../../projects/search/variables.ts'
import type { Handlers } from '../calls/handler.ts'

export const searchHandlers: Handlers<Pick<Contract, 'search'>> = {
  search: {
    variables: ({ project, input, signal }) => findVariables(project, input, signal),
    async places({ caller, storage, projects, input: { text, first }, signal }) {
      const own = caller.superAdmin ? null : new Set(await projectIdsOf(storage.system, caller.id))
      const rank = ({ id }: { id: number }): number => (id === first ? Number.MAX_SAFE_INTEGER : id)
      const among = (await projects.list())
        .filter(({ id }) => own?.has(id) ?? true)
        .sort((a, b) => rank(b) - rank(a))
        .map((row) => ({ id: row.id, name: indexedProject(row).name }))
      return findPlaces(projects, among, text, signal)
    },
  },
}
