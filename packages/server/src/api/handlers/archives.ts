import type { Contract } from '@velin/sdk'
import { listArchives, removeArchive, restoreArchive } from '../../backups/archives.ts'
import type { Handlers } from '../calls/handler.ts'
import { readProject } from './projects.ts'

export const archiveHandlers: Handlers<Pick<Contract, 'archives'>> = {
  archives: {
    list: ({ storage }) => listArchives(storage.system),
    async restore({ input, caller, ...services }) {
      await restoreArchive(services, caller, input)
      return readProject(services, input.id)
    },
    remove: ({ storage, caller, input }) => removeArchive(storage.system, caller, input.id),
  },
}
