import type { PollingTest, TestedVariable } from '@velin/sdk'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'

export const testedColumns: Column<TestedVariable>[] = [
  { header: 'Variable', value: (row) => row.variable },
  { header: 'Address', value: (row) => row.address },
  { header: 'Value', value: (row) => row.value, align: 'right' },
  { header: 'Unit', value: (row) => row.unit },
  { header: 'Problem', value: (row) => row.problem, tone: () => 'bad' },
]

export const hasValue = ({ value, problem }: TestedVariable): boolean => value !== null && !problem

export interface TestResult {
  outcome: 'read' | 'partlyRead' | 'failed'
  sentences: string[]
}

/** What a test of a device comes to. */
export function resultOf(test: PollingTest, shortname: string): TestResult {
  const { failure, values, milliseconds } = test
  if (failure) return { outcome: 'failed', sentences: [failure] }
  const all = plural(values.length, 'variable')
  const problem = values.find((row) => row.problem)?.problem
  if (!problem) {
    return { outcome: 'read', sentences: [`Read ${all} of ${shortname} in ${milliseconds} ms.`] }
  }
  const unavailable = values.filter((row) => row.notAvailable).length
  const read = values.filter(hasValue).length + unavailable
  if (read === 0) {
    const sentence = `No variable could be read. ${problem.replace(/\.$/, '')}.`
    return { outcome: 'failed', sentences: [sentence] }
  }
  const sentences: string[] = []
  if (read < values.length) sentences.push(`Read only ${read} of ${all}.`)
  if (unavailable > 0) sentences.push(`The device has no value for ${unavailable} of ${all}.`)
  return { outcome: 'partlyRead', sentences }
}
