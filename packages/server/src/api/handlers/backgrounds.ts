import type { Contract } from '@velin/sdk'
import type { Handlers } from '../calls/handler.ts'

export const backgroundHandlers: Handlers<Pick<Contract, 'backgrounds'>> = {
  backgrounds: {
    async upload({ change, input: { files, subfolder } }) {
      for (const file of files) {
        const name = subfolder ? `${subfolder}/${file.name}` : file.name
        const id =
          (await change.byName('background', name))?.id ?? (await change.newId('background'))
        await change.save('background', { id, name, ...(await change.storeImage(file.bytes)) })
      }
    },
    list: ({ project }) => project.list('background'),
    remove: async ({ change, input }) =>
      change.remove('background', (await change.named('background', input.name)).id),
    download: async ({ project, input }) =>
      project.image((await project.named('background', input.name)).hash),
  },
}
