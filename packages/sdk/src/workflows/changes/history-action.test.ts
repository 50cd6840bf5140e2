import { expect, it } from 'vitest'
import { listCalls } from '../../contract/contract.ts'
import { toCzech } from '../../sentences/czech.ts'
import { historyAction } from './history-action.ts'

const inCzech = (summary: string): string => toCzech(historyAction(summary))

it('has a sentence for each call that makes a revision', () => {
  const summaries = listCalls().flatMap(({ changes, summary }) => (changes ? [summary] : []))

  expect(summaries.length).toBeGreaterThan(30)
  expect(summaries.filter((summary) => inCzech(summary) === summary)).toEqual([])
})

it('finds the parameters in a stored summary, and leaves an unknown one as it is', () => {
  expect(['Undo revision 1200', 'Delete the account of eva', 'Add a rota'].map(inCzech)).toEqual([
    'Vrácení revize 1200',
    'Smazání účtu eva',
    'Add a rota',
  ])
})
