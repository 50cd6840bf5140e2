import { Button, Group, TextInput } from '@mantine/core'
import { type FormEvent, type ReactNode, useState } from 'react'
import { useProjectQuery } from '../../../app/api.ts'
import { localTimeText } from '../../../live/time-choice.ts'
import { useAddress } from '../../../ui/address.ts'
import { LoadError, Spinner } from '../../../ui/Loaded.tsx'
import { Card } from '../../../ui/Section.tsx'
import { Findings } from './Findings.tsx'
import { Timeline } from './Timeline.tsx'
import { useTexts } from './texts.ts'

interface AroundProps {
  around: Date | undefined
  onChoose(around: Date | undefined): void
}

function AroundForm({ around, onChoose }: AroundProps): ReactNode {
  const t = useTexts()
  const [typed, setTyped] = useState(around ? localTimeText(around.getTime()) : '')
  const [isIncomplete, setIncomplete] = useState(false)

  function submit(event: FormEvent): void {
    event.preventDefault()
    const time = Date.parse(typed)
    setIncomplete(Number.isNaN(time))
    if (!Number.isNaN(time)) onChoose(new Date(time))
  }

  return (
    <form onSubmit={submit} noValidate>
      <Group gap={6} align="flex-start">
        <TextInput
          type="datetime-local"
          size="xs"
          aria-label={t.around}
          value={typed}
          error={isIncomplete && t.incomplete}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit" variant="default" size="xs">
          {t.around}
        </Button>
        {around && (
          <Button variant="default" size="xs" onClick={() => onChoose(undefined)}>
            {t.now}
          </Button>
        )}
      </Group>
    </form>
  )
}

/** What `velin why` says of a device, now or around the time in the address. */
export function WhatHappened({ deviceId }: { deviceId: number }): ReactNode {
  const t = useTexts()
  const [params, setParams] = useAddress()
  const time = Date.parse(params.get('around') ?? '')
  const around = Number.isNaN(time) ? undefined : new Date(time)
  const view = `${deviceId} ${time}`
  const query = useProjectQuery(
    ['why', view],
    (api, request) => api.why.get({ deviceId, around }, request),
    // What was well when the page was last open must not be shown as well now.
    { refetchInterval: 5000, gcTime: 0 },
  )
  const diagnosis = query.error ? undefined : query.data

  return (
    <Card title={t.title}>
      <AroundForm
        key={view}
        around={around}
        onChoose={(chosen) => setParams({ around: chosen?.toISOString() ?? null })}
      />
      {query.isPending && <Spinner />}
      {query.error && <LoadError query={query} />}
      {diagnosis && <Findings diagnosis={diagnosis} />}
      {diagnosis && <Timeline key={`at ${view}`} diagnosis={diagnosis} around={around} />}
    </Card>
  )
}
