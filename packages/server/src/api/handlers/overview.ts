import type { Contract } from '@velin/sdk'
import { aboutTokens, errorOf } from '@velin/sdk/internal'
import { assertAdministers, projectIdsOf } from '../../accounts/supervision.ts'
import { readChecklist } from '../../plant/checklist/checklist.ts'
import { readOverview } from '../../plant/overview/overview.ts'
import type { Handlers } from '../calls/handler.ts'
import { reachesProject } from '../calls/token-limits.ts'

export const overviewHandlers: Handlers<Pick<Contract, 'overview'>> = {
  overview: {
    async get({ input: { projectId }, ...asking }) {
      const { caller, storage, projects } = asking
      if (projectId !== undefined) {
        if (caller.token && !reachesProject(caller, projectId)) {
          throw errorOf('forbidden', aboutTokens.otherProject(caller.token))
        }
        await assertAdministers(storage.system, caller, projectId)
        await projects.row(projectId)
        return readOverview(asking, (id) => id === projectId)
      }
      const own = caller.superAdmin ? null : new Set(await projectIdsOf(storage.system, caller.id))
      return readOverview(asking, (id) => (own?.has(id) ?? true) && reachesProject(caller, id))
    },
    checklist: readChecklist,
  },
}
