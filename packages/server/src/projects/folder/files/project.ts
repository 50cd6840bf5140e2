import { type ProjectFile, writeProjectFile } from '@velin/sdk'
import { listedKinds, listingOf } from '@velin/sdk/internal'
import { hashOfValues } from '../baseline.ts'
import { writeList } from '../lists.ts'
import type { OwnFiles } from './own-files.ts'

const hashOfFields = ({ name, location, description }: ProjectFile): string =>
  hashOfValues([name, location, description])

export const project: OwnFiles = {
  async write(folder) {
    const record = await folder.project.fields()
    const { name, location, description } = record
    const file: ProjectFile = { name, location, description }
    folder.remember('project', '', record, hashOfFields(file))
    for (const kind of listedKinds) {
      Object.assign(file, { [listingOf(kind).list]: await writeList(folder, kind) })
    }
    folder.write({ name: 'project.json', bytes: writeProjectFile(file) })
  },

  async read({ threeWay, projectFile }) {
    if (!projectFile) return
    const { name, location, description } = projectFile
    await threeWay.merge({
      kind: 'project',
      key: '',
      name,
      hash: hashOfFields(projectFile),
      build: async (stored) =>
        stored && {
          ...stored,
          name,
          location: location ?? stored.location,
          description: description ?? stored.description,
        },
    })
  },
}
