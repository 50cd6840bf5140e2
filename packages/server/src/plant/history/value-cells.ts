import { type EuropeanForm, isText, type TableCell } from '@velin/sdk/internal'
import type { Scope } from '../scope.ts'

type CellOf = (entry: { code: number | null }, value: number | string | null) => TableCell

/**
 * How a history's values go into a CSV. A 64-bit number is stored as text, and only its variable's
 * type tells it from a text such as the version "1.10". Once the variable is gone, it stays text.
 */
export async function valueCellsOf(
  { project }: Scope,
  kind: 'alarm' | 'event',
  form: EuropeanForm | undefined,
): Promise<CellOf> {
  const numbers = new Set<number | null | undefined>()
  for (const { digest } of form ? await project.digests('device') : []) {
    for (const { type, codes } of [...digest.variables, ...digest.vanished]) {
      if (!isText(type)) numbers.add(codes?.[kind])
    }
  }
  return ({ code }, value) =>
    typeof value === 'string' && numbers.has(code) ? { digits: value } : value
}
