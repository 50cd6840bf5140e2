import { type Device, etalonOf, type Limits, type NamedFile, type Reading } from '@velin/sdk'
import { readNewFiles, warningsOf } from '@velin/sdk/internal'

/** What a set of device files holds, in brief. */
export interface Contents {
  shortname: string
  variableCount: number
  etalon: number
  /** What the files hold in vain. */
  warnings: string[]
}

/** Reads the files as the server will. This brings in the CSV parser, so import it lazily. */
export function readContents(
  files: NamedFile[],
  limits: Limits,
  device?: Device,
): Reading<Contents> {
  const reading = readNewFiles(files, limits, device)
  if (!reading.ok) return reading
  const { shortname, variables } = reading.value
  return {
    ok: true,
    value: {
      shortname,
      variableCount: variables.length,
      etalon: etalonOf(variables),
      warnings: warningsOf(reading),
    },
  }
}
