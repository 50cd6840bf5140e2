import { Badge, Group, Text } from '@mantine/core'
import { nameKey, type VelinClient } from '@velin/sdk'
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useState } from 'react'
import { ValueCell } from './cells.tsx'
import { useTexts } from './texts.ts'
import { type LiveValues, useLiveValues } from './use-live-values.ts'

/** Rows may come and go many times a second, and each new choice of variables is a new stream. */
const gatherTime = 300
/** For so long the last stream's values stand in for those of the next. */
const handOverTime = 1500

const Wanted = createContext<(change: (names: string[]) => string[]) => void>(() => {})
const Known = createContext<LiveValues | undefined>(undefined)

interface PresentValuesProps {
  watch: VelinClient['values']['watch']
  children: ReactNode
}

/** Follows the variables of the `PresentValue` cells within it, which are one page of a long list. */
export function PresentValues({ watch, children }: PresentValuesProps): ReactNode {
  const [wanted, setWanted] = useState<string[]>([])
  const [variables, setVariables] = useState<string[]>([])
  const [last, setLast] = useState<LiveValues>()
  const keyOf = (names: string[]): string => JSON.stringify(names.toSorted())
  const isBehind = keyOf(wanted) !== keyOf(variables)
  const catchUp = useEffectEvent(() => setVariables(wanted))
  useEffect(() => {
    if (!isBehind) return
    const timer = setTimeout(catchUp, variables.length > 0 ? gatherTime : 0)
    return () => clearTimeout(timer)
  }, [isBehind, variables])

  const { data } = useLiveValues(variables.length > 0 ? keyOf(variables) : null, (signal) =>
    watch({ variables }, { signal }),
  )
  if (data && data !== last) setLast(data)
  useEffect(() => {
    if (data) return
    const timer = setTimeout(() => setLast(undefined), handOverTime)
    return () => clearTimeout(timer)
  }, [data])
  return (
    <Wanted value={setWanted}>
      <Known value={data ?? last}>{children}</Known>
    </Wanted>
  )
}

/** A variable's value as it is now. One that may not be is struck through and labelled. */
export function PresentValue({ variable }: { variable: string }): ReactNode {
  const { qualities } = useTexts()
  const want = use(Wanted)
  useEffect(() => {
    want((names) => [...names, variable])
    return () => want((names) => names.filter((name) => name !== variable))
  }, [want, variable])

  const live = use(Known)?.get(nameKey(variable))
  if (!live) return <Text c="dimmed">…</Text>
  const { quality } = live
  const look = quality === 'good' ? { fw: 600 } : { c: 'dimmed', td: 'line-through' }
  return (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      {live.value !== null && (
        <Text {...look}>
          <ValueCell {...live} />
        </Text>
      )}
      {quality !== 'good' && (
        <Badge color={quality === 'unknown' ? 'gray' : 'orange'}>{qualities[quality]}</Badge>
      )}
    </Group>
  )
}
