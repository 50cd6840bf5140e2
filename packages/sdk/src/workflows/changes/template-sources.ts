import type { NamedFile, Reading } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import type { Variable } from '../../domain/variable.ts'
import { mergeVariables } from '../../domain/variable-changes.ts'
import { type DeviceContents, settingsLeftByExport } from '../../files/device-files.ts'
import { groupByBaseName } from '../../files/file-set.ts'
import { type ListedTemplate, readTemplateFiles } from '../../files/template-files.ts'
import { aboutTables } from '../../sentences/catalogues/tables.ts'
import type { Draft } from './draft.ts'
import { withUnescapedName } from './file-names.ts'
import { type Source, take } from './sources.ts'

/** The templates among some files, whose names may be escaped as in a project folder. */
export function listTemplates(files: readonly NamedFile[], limits: Limits): ListedTemplate[] {
  return groupByBaseName(files.map(withUnescapedName)).map(({ shortname, files: own }) => {
    let reading: Reading<DeviceContents> | undefined
    return { name: shortname, files: own, read: () => (reading ??= readTemplateFiles(own, limits)) }
  })
}

/** What stays of stored variables under files that say everything: the `sentAs` of a rename. */
function sentNames(variables: readonly Variable[]): Variable[] {
  return variables.map(({ name, type, sentAs }) => ({ name, type, ...(sentAs && { sentAs }) }))
}

/**
 * One source for each template among the files. As with a device, a column that is absent leaves
 * the stored value. With `isWhole` it is the default, so that a commit which added one can be reverted.
 */
export function templateSources(
  draft: Draft,
  files: readonly NamedFile[],
  { limits, isWhole = false }: { limits: Limits; isWhole?: boolean },
): (Source<'template'> & { listed: ListedTemplate })[] {
  const templates = listTemplates(files, limits)
  for (const [key, listed] of byNameKey(templates, ({ name }) => draft.templates.nameNow(name))) {
    draft.templateFiles.set(key, listed)
  }
  for (const { shortname, template = '' } of draft.original.device) {
    const listed = draft.templateFiles.get(nameKey(template))
    if (listed) draft.deviceFiles.set(nameKey(shortname), listed.files)
  }
  return templates.map((listed) => ({
    kind: 'template',
    name: listed.name,
    listed,
    async build(stored) {
      const given = take(draft, listed.read())?.variables
      if (!given) return undefined
      const staying = isWhole ? sentNames(stored?.variables ?? []) : (stored?.variables ?? [])
      for (const kept of settingsLeftByExport(staying, given)) {
        const file = listed.files.at(-1)?.name ?? ''
        draft.ignored.push({ file, message: aboutTables.columnKept(kept) })
      }
      return {
        id: stored?.id ?? (await draft.store.newId('template')),
        name: stored?.name ?? listed.name,
        variables: mergeVariables({ variables: staying, vanished: [] }, given).variables,
      }
    },
  }))
}
