import { BadCell, type CellReader, numberReaderFor } from '../files/cells.ts'
import { quote } from '../files/text.ts'
import { aboutImporter } from '../sentences/catalogues/importer.ts'
import { assume, type Findings, once, remembered } from './findings.ts'
import type { TagRow } from './rows.ts'
import type { ImportChoices } from './tag-import.ts'
import { wordsOf } from './titles.ts'

type Scale = ImportChoices['scale']

/** A factor, and what is done with it when its cell says so, as `/10` does. */
function readFactor(
  text: string,
  readNumber: CellReader<number>,
): { factor: number; scale?: Scale } | undefined {
  const [, sign, number = ''] = /^(1\s*[/:]|[/÷*x×]|10\s*\^)?\s*(.*)$/is.exec(text) ?? []
  const factor = readNumber(number)
  if (factor instanceof BadCell) return undefined
  if (sign?.endsWith('^')) return { factor, scale: 'exponent' }
  // Makers write x10 both for "multiply by 10" and for "is sent times 10".
  return sign && /[/:÷]$/.test(sign) ? { factor, scale: 'divide' } : { factor }
}

/** Registers hold whole numbers, so most factors of a list make the value smaller. */
function guessScale(title: string, factors: number[]): Scale {
  if (/\b(multiplier|resolution|nasobitel)\b/.test(wordsOf(title))) return 'multiply'
  const count = (test: (factor: number) => boolean): number => factors.filter(test).length
  const areSmallAndWhole = factors.every(
    (factor) => Number.isInteger(factor) && Math.abs(factor) < 7,
  )
  if (areSmallAndWhole && count((factor) => factor < 0) > count((factor) => factor === 1)) {
    return 'exponent'
  }
  const fractions = count((factor) => factor !== 0 && Math.abs(factor) < 1)
  return fractions >= count((factor) => Math.abs(factor) > 1) ? 'multiply' : 'divide'
}

function dividerOf(factor: number, scale: Scale): number {
  if (scale === 'divide') return factor
  return Number((scale === 'multiply' ? 1 / factor : 10 ** -factor).toPrecision(15))
}

/** Makes the reader of a list's scale factors, which gives each as a divider. */
export function createScaleReader(
  rows: readonly TagRow[],
  title: string,
  chosen: Scale | undefined,
  findings: Findings,
): (text: string) => number | BadCell {
  const readNumber = numberReaderFor(new Set(rows.map(({ divider }) => divider)))
  const factorOf = remembered((text) => readFactor(text, readNumber))
  const bareFactors = once(() =>
    rows
      .map(({ divider }) => factorOf(divider))
      .filter((read) => read !== undefined)
      .filter((read) => !read.scale)
      .map((read) => read.factor),
  )
  const scale = once((): Scale => {
    if (chosen) return chosen
    const saysDivide = /^(divider|divisor|delitel)$/.test(wordsOf(title))
    if (saysDivide || bareFactors().every((factor) => factor === 1)) return 'divide'
    const question = aboutImporter.whatFactor({ title: quote(title) })
    return assume(findings, 'scale', guessScale(title, bareFactors()), question)
  })
  return remembered((text) => {
    if (text === '' || /^none$/i.test(text)) return 1
    const read = factorOf(text)
    if (!read) return new BadCell(aboutImporter.unclearFactor({ factor: quote(text) }))
    const divider = dividerOf(read.factor, read.scale ?? scale())
    const isUsable = Number.isFinite(divider) && divider !== 0
    return isUsable ? divider : new BadCell(aboutImporter.uselessFactor({ factor: text }))
  })
}

/** A unit, and the divider that is written into it, as in `0.1 V`. */
export interface Unit {
  phUnit: string
  divider?: number
}

/** Makes the reader of a list's units. */
export function createUnitReader(findings: Findings): (text: string) => Unit {
  const noteLegends = once(() => findings.notes.push(aboutImporter.legends()))
  const noteSteps = once(() => findings.notes.push(aboutImporter.steppedUnits()))
  return remembered((text): Unit => {
    if (/\d\s*=|^\d+\s*:/.test(text)) {
      noteLegends()
      return { phUnit: '' }
    }
    const [, step, phUnit = ''] = /^[x×*]?\s*(0[.,]0*1)\s*([^\d\s].*|)$/.exec(text) ?? []
    if (!step) return { phUnit: text }
    noteSteps()
    return { phUnit, divider: dividerOf(Number(step.replace(',', '.')), 'multiply') }
  })
}
