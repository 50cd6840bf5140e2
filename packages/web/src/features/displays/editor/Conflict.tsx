import { Button, Group, Radio, Stack, Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import type { EditSides } from '@velin/sdk'
import { type ReactNode, useEffect, useId, useMemo, useRef, useState } from 'react'
import { Notice } from '../../../ui/Notice.tsx'
import { SidesTable } from '../../../ui/StaleSave.tsx'
import { useTexts as useSharedTexts } from '../../../ui/texts.ts'
import DisplayDifference from '../DisplayDifference.tsx'
import { contentOf, type Draft } from '../model/draft.ts'
import { mergeDrafts } from '../model/merge.ts'
import { useClashWords } from './clash-words.ts'
import { useSavingTexts } from './saving-texts.ts'
import type { Saving } from './use-saving.ts'

interface ConflictProps {
  clashing: Omit<EditSides<Draft>, 'mine'>
  mine: Draft
  onSettle: Saving['settle']
}

const sides = ['mine', 'theirs'] as const
type Side = (typeof sides)[number]

/** The edit can go on under the notice, and a merge at each step of a drag would slow it. */
const settlingTime = 200

/** Where an edit clashes with what someone else has saved, and the choice: for each, or for all. */
export function Conflict({ clashing, mine: newest, onSettle }: ConflictProps): ReactNode {
  const t = useSavingTexts()
  const shared = useSharedTexts()
  const wordsOf = useClashWords()
  const id = useId()
  const top = useRef<HTMLDivElement>(null)
  const [mine] = useDebouncedValue(newest, settlingTime)
  const { clashes, ...merge } = useMemo(() => {
    const { clashes, settle } = mergeDrafts({ ...clashing, mine })
    const [ours, theirs] = [settle(() => 'mine'), settle(() => 'theirs')]
    return { clashes, mine: contentOf(ours), theirs: contentOf(theirs) }
  }, [clashing, mine])
  // A choice holds for the save that it was made against, and not for a later one.
  const [made, setMade] = useState({ clashing, choices: new Map<string, Side>() })
  const choices = made.clashing === clashing ? made.choices : new Map<string, Side>()
  const undecided = clashes.filter(({ key }) => !choices.has(key)).length
  const headings = { mine: shared.yours, theirs: shared.theirs }

  useEffect(() => {
    top.current?.scrollIntoView({ block: 'nearest' })
  }, [])

  const rows = clashes.map((clash) => {
    const { key } = clash
    const words = wordsOf(clash)
    const cell = (side: Side): ReactNode =>
      clashes.length === 1 ? (
        words[side]
      ) : (
        <Radio
          size="xs"
          name={`${id} ${key}`}
          label={words[side]}
          aria-label={`${words.subject}, ${headings[side]}: ${words[side]}`}
          checked={choices.get(key) === side}
          onChange={() => setMade({ clashing, choices: new Map(choices).set(key, side) })}
        />
      )
    return (
      <tr key={key} data-clash>
        <th scope="row">{words.subject}</th>
        {sides.map((side) => (
          <td key={side}>{cell(side)}</td>
        ))}
      </tr>
    )
  })
  const isBehind = mine !== newest
  return (
    <Notice tone="warning" role="alert" title={shared.staleTitle}>
      <Stack gap="xs" ref={top}>
        <span>{clashes.length > 0 ? t.clashes(clashes.length) : t.noClashes}</span>
        {clashes.length > 0 && (
          <SidesTable headings={[t.subject, headings.mine, headings.theirs]}>{rows}</SidesTable>
        )}
        <Group gap="xs">
          <Button
            size="xs"
            variant={choices.size > 0 ? 'default' : 'filled'}
            disabled={isBehind}
            onClick={() => onSettle(() => 'mine', 'save')}
          >
            {shared.keepMine}
          </Button>
          <Button
            size="xs"
            variant="default"
            disabled={isBehind}
            onClick={() => onSettle(() => 'theirs', 'edit')}
          >
            {shared.takeTheirs}
          </Button>
          {clashes.length > 1 && (
            <Button
              size="xs"
              disabled={isBehind || undecided > 0}
              onClick={() => onSettle((key) => choices.get(key) ?? 'theirs', 'save')}
            >
              {t.saveChosen}
            </Button>
          )}
          {undecided > 0 && undecided < clashes.length && (
            <Text size="xs">{t.undecided(undecided)}</Text>
          )}
        </Group>
        {clashes.some(({ cause }) => cause !== 'display') && (
          <DisplayDifference
            before={merge.mine}
            after={merge.theirs}
            captions={[t.withMine, t.withTheirs]}
          />
        )}
      </Stack>
    </Notice>
  )
}
