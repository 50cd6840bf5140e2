import { errorOf } from '../domain/errors.ts'
import { levelsFeature } from '../domain/fields/alarm-table.ts'
import { isDefault, valueIn } from '../domain/fields/field.ts'
import { type VariableRow, variableRows } from '../domain/fields/views.ts'
import type { NamedFile } from '../domain/file.ts'
import { defaultLimits } from '../domain/limits.ts'
import { aboutLevelRules } from '../sentences/catalogues/level-rules.ts'
import { aboutScaleRules } from '../sentences/catalogues/scale-rules.ts'
import type { Capabilities } from '../wire/server.ts'

/** The call that came with offsets, two points, byte orders and expressions. */
export const scalesFeature = 'definitions.preview'

interface Asking {
  capabilities(): Promise<Capabilities | null>
}

type Named = Partial<Record<'variable' | 'fullVariable' | 'name' | 'id', unknown>>

/** The places where a call's input may hold what an older server does not know. */
interface Carrier {
  deviceVariables?: readonly Named[]
  rows?: readonly Named[]
  files?: readonly NamedFile[]
  alarmIds?: unknown
  comment?: unknown
}

const addedRows = variableRows.filter(({ feature }) => feature !== undefined)

function setIn(row: object, settings: readonly VariableRow[]): string[] {
  return settings.filter((one) => !isDefault(one, valueIn(row, one))).map(({ key }) => key)
}

function refuseDropped(rows: Iterable<Named>, dropped: readonly VariableRow[]): void {
  for (const row of rows) {
    const settings = setIn(row, dropped).join(', ')
    const variable = String(row.variable ?? row.fullVariable ?? row.name ?? row.id)
    if (settings) throw errorOf('unsupported', aboutScaleRules.notKept({ settings, variable }))
  }
}

/** Refuses what the server would drop without a word, leaving a wrong value on show. */
export async function assertKept(client: Asking, input: object): Promise<void> {
  const { deviceVariables, rows = deviceVariables ?? [], files = [], ...rest }: Carrier = input
  const hasFiles = files.some(({ name }) => /\.(comext|zip)$/i.test(name))
  const hasComment = Boolean(rest.alarmIds && rest.comment)
  if (!hasFiles && !hasComment && rows.every((row) => setIn(row, addedRows).length === 0)) return
  const server = await client.capabilities()
  const lacks = (feature = ''): boolean => !server?.features.includes(feature)
  if (hasComment && lacks(levelsFeature)) {
    throw errorOf('unsupported', aboutLevelRules.commentNotKept())
  }
  const dropped = addedRows.filter(({ feature }) => lacks(feature))
  if (dropped.length === 0) return
  refuseDropped(rows, dropped)
  if (!hasFiles) return
  const { columnsIn } = await import('../workflows/definitions/file-columns.ts')
  const keys = dropped.map(({ key }) => key)
  for (const row of columnsIn(files, [...keys, 'renamedFrom'], server?.limits ?? defaultLimits)) {
    refuseDropped([row], dropped)
    if (!row.renamedFrom) continue
    throw errorOf(
      'unsupported',
      aboutScaleRules.notKept({ settings: 'renamedFrom', variable: row.name }),
    )
  }
}
