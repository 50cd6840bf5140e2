import type { Contract } from '@velin/sdk'
import { listArchives, removeArchive } from '../../backups/archives/archive-list.ts'
import { restoreArchive } from '../../backups/archives/restore-archive.ts'
import type { Handlers } from '../calls/handler.ts'
import { readProject } from './projects.ts'

export const archiveHandlers: Handlers<Pick<Contract, 'archives'>> = {
  archives: {
    list: ({ storage }) => listArchives(storage.system),
    async restore({ input, caller, ...services }) {
      await restoreArchive(services, caller, input)
      return readProject(services, input.id)
    },
    remove: ({ input, caller, ...services }) => removeArchive(services, caller, input.id),
  },
}
