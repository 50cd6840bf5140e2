import { Box, Checkbox, NativeSelect } from '@mantine/core'
import { type Comparison, comparisons } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import type { Action } from '../../ui/action.ts'
import { useAddress } from '../../ui/address.ts'
import { CsvButton } from '../CsvButton.tsx'
import { queryOf, type TimeChoice } from '../time-choice.ts'
import type { ChosenTrends, TrendSource } from './source.ts'
import { useTexts } from './texts.ts'

/** What the address adds to a chart's lines. */
export function useAdditions(): { comparison: Comparison | undefined; hasMarks: boolean } {
  const [params] = useAddress()
  return {
    comparison: comparisons.find((one) => one === params.get('compare')),
    hasMarks: params.get('marks') !== 'off',
  }
}

interface ChartToolsProps {
  source: TrendSource
  chosen: ChosenTrends
  choice: TimeChoice
  action: Action
}

/** The part of the toolbar that only a chart has. */
export function ChartTools({ source, chosen, choice, action }: ChartToolsProps): ReactNode {
  const t = useTexts()
  const [, setParams] = useAddress()
  const { comparison, hasMarks } = useAdditions()
  return (
    <>
      <NativeSelect
        aria-label={t.compare}
        data={(['none', ...comparisons] as const).map((value) => ({
          value,
          label: t.comparisons[value],
        }))}
        value={comparison ?? 'none'}
        onChange={({ currentTarget: { value } }) =>
          setParams({ compare: value === 'none' ? null : value })
        }
      />
      {source.readMarks && (
        <Checkbox
          label={t.marks}
          checked={hasMarks}
          onChange={() => setParams({ marks: hasMarks ? 'off' : null })}
        />
      )}
      <Box ml="auto">
        <CsvButton
          name={chosen.label}
          action={action}
          download={(form) => source.exportCsv({ ...chosen.filter, ...queryOf(choice), ...form })}
        />
      </Box>
    </>
  )
}
