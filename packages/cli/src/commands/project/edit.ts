import { assertValid, type Project, type ProjectLocale } from '@velin/sdk'
import { projectLanguages, validateLocale } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { given, requireChanges, saveEdit, versionOption } from '../../framework/edits.ts'
import { projectArgument, projectOptions, withLocale } from './projects.ts'

export default defineCommand({
  summary: "Change a project's name, location, description, time zone or language",
  description: 'Rotas and swaps keep their times of day, and go by a new time zone at once.',
  arguments: projectArgument,
  options: {
    name: { value: 'NAME', description: 'A new name' },
    ...projectOptions,
    timeZone: {
      value: 'ZONE',
      description: 'That of its rotas and messages, such as Europe/Prague',
    },
    language: { value: 'LANGUAGE', choices: projectLanguages, description: 'That of its messages' },
    ...versionOption,
  },
  json: true,
  examples: [
    "velin project edit Boilers --location 'Brno, hall 2'",
    'velin project edit --time-zone Europe/Prague --language cs',
  ],
  async run(context, { project, ifVersion, timeZone, language, ...fields }) {
    const changes = requireChanges({ ...fields, timeZone, language })
    const locale = given({ timeZone, language })
    const isGiven = (some: object): boolean => Object.keys(given(some)).length > 0
    assertValid(validateLocale(locale))
    const { client } = await context.project(project)
    if (isGiven(locale)) await context.require('locale.set', 'keep a time zone or a language')
    const read = (): Promise<Project & Partial<ProjectLocale>> => withLocale(client)
    const current = await read()
    await saveEdit(context, {
      current,
      changes,
      ifVersion,
      async save(edited) {
        if (isGiven(fields) && isGiven(locale) && (await client.supports('bulk.editProject'))) {
          return client.bulk.editProject({ fields: edited, locale })
        }
        if (isGiven(fields)) await client.projects.edit(edited)
        // The version has then been checked, and is no longer the project's.
        const version = isGiven(fields) ? undefined : edited.version
        if (isGiven(locale)) await client.locale.set({ ...locale, version })
      },
      read,
      message: `Changed the project "${changes.name ?? current.name}".`,
    })
  },
})
