import { Button, Checkbox, Group, Text, TextInput } from '@mantine/core'
import { type FormEvent, type ReactNode, useRef, useState } from 'react'
import { useMessages } from '../../i18n/messages.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useWords } from '../../i18n/words.ts'
import { RangePicker } from '../../live/RangePicker.tsx'
import { useTimeChoice } from '../../live/time-choice.ts'
import { useAddress } from '../../ui/address.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import { Card } from '../../ui/Section.tsx'
import { LogHistogram } from './LogHistogram.tsx'
import { LogText } from './LogText.tsx'
import { type LogChoice, wholeFile } from './log-choice.ts'
import { mostLines, useLogWindow } from './log-window.ts'
import { useTexts } from './texts.ts'

const usualCount = 30
const widestContext = 100

function countOf(given: string | number | null, context: number): number {
  const count = Math.floor(Number(given))
  const largest = Math.floor(mostLines / (1 + 2 * context))
  return count >= 1 ? Math.min(count, largest) : usualCount
}

function contextOf(given: string | number | null): number {
  const context = Math.floor(Number(given))
  return context >= 1 ? Math.min(context, widestContext) : 0
}

interface Typed {
  count: number | null
  grep: string
  context: number | null
}

/** The same object for as long as it holds the same, so that a render reads nothing again. */
function useSteady<Value>(value: Value): Value {
  const kept = useRef(value)
  if (JSON.stringify(kept.current) !== JSON.stringify(value)) kept.current = value
  return kept.current
}

/** The last lines of a log that hold some text. Only those are read from the server. */
export function LogViewer({ file, onClose }: { file: string; onClose(): void }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const translate = useTranslate()
  const [params, setParams] = useAddress()
  const [time, chooseTime] = useTimeChoice(wholeFile)
  const [asked, setAsked] = useState(() => {
    const context = contextOf(params.get('context'))
    const count = countOf(params.get('lines'), context)
    return { count, context, grep: params.get('grep') ?? '', attempt: 0 }
  })
  const [typed, setTyped] = useState<Typed>({ ...asked, context: asked.context || null })
  const choice = useSteady<LogChoice>({ file, grep: asked.grep, time, attempt: asked.attempt })
  // An offset belongs to the choice in which it was found.
  const [earlier, setEarlier] = useState<{ choice: LogChoice; before: number }>()
  const [wantsToFollow, setFollow] = useState(false)
  const hasEnd = typeof time !== 'string'
  const follow = wantsToFollow && !hasEnd
  const [plain, setPlain] = useState(false)
  const { lines, start, progress, change, isDisconnected, error } = useLogWindow({
    choice,
    count: asked.count,
    // Without a text to look for, every line of the range is shown already.
    context: asked.grep ? asked.context : 0,
    before: earlier?.choice === choice ? earlier.before : undefined,
    follow,
  })
  const matches = lines?.filter((line) => !line.context).length ?? 0

  function apply(event?: FormEvent): void {
    event?.preventDefault()
    const context = contextOf(typed.context)
    const count = countOf(typed.count, context)
    setTyped({ ...typed, count, context: context || null })
    setAsked({ count, context, grep: typed.grep, attempt: asked.attempt + 1 })
    setParams({
      lines: count === usualCount ? null : String(count),
      grep: typed.grep || null,
      context: context ? String(context) : null,
    })
  }

  function toggleFollow(): void {
    setEarlier(undefined)
    setFollow(!follow)
  }

  return (
    <Card
      title={file}
      actions={
        <Button variant="default" size="xs" onClick={onClose}>
          {words.close}
        </Button>
      }
    >
      <form onSubmit={apply} noValidate>
        <Group gap={6} align="flex-end">
          <NumberField
            label={messages.showLastLines}
            inputMode="numeric"
            step={1}
            value={typed.count}
            onChange={(count) => setTyped({ ...typed, count })}
          />
          <Button type="submit" variant="default" mr="md">
            {t.crop}
          </Button>
          <TextInput
            label={messages.grepLines}
            flex="1 1 160px"
            maw={320}
            value={typed.grep}
            onChange={(event) => setTyped({ ...typed, grep: event.currentTarget.value })}
          />
          <NumberField
            label={t.context}
            inputMode="numeric"
            step={1}
            w={130}
            value={typed.context}
            onChange={(context) => setTyped({ ...typed, context })}
          />
          <Button type="submit" variant="default">
            {t.filter}
          </Button>
        </Group>
      </form>
      <Group gap={6}>
        <RangePicker choice={time} onChoose={chooseTime} />
        <Button
          variant="default"
          disabled={time === wholeFile}
          onClick={() => chooseTime(wholeFile)}
        >
          {t.wholeFile}
        </Button>
      </Group>
      <LogHistogram choice={choice} follow={follow} onNarrow={chooseTime} />
      {isDisconnected && <Notice tone="warning">{t.disconnected}</Notice>}
      {change && <Notice tone="info">{translate(change)}</Notice>}
      <Loaded query={{ data: lines, error, refetch: apply }}>
        {(loaded) => <LogText lines={loaded} grep={asked.grep} plain={plain} />}
      </Loaded>
      <Group gap="md">
        <Text size="xs" c="dimmed" mr="auto">
          {lines && t.lines(matches)}
          {lines && lines.length > matches && t.withContext(lines.length - matches)}
          {lines && time !== wholeFile && t.onlyThisFile}
          {progress !== undefined && t.searching(Math.round(progress * 100))}
        </Text>
        <Checkbox size="xs" label={t.plain} checked={plain} onChange={() => setPlain(!plain)} />
        <Checkbox
          size="xs"
          label={t.follow}
          checked={follow}
          disabled={hasEnd}
          onChange={toggleFollow}
        />
        <Button.Group>
          <Button
            variant="default"
            size="xs"
            disabled={start === 0 || follow}
            onClick={() => setEarlier({ choice, before: start })}
          >
            {t.earlier}
          </Button>
          <Button variant="default" size="xs" onClick={() => apply()}>
            {t.latest}
          </Button>
        </Button.Group>
      </Group>
    </Card>
  )
}
