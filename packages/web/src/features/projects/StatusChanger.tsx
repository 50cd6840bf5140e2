import { Button, NativeSelect, Stack } from '@mantine/core'
import { projectStatus, projectStatusName, validateStatus } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { type Done, useAction } from '../../ui/action.ts'
import { ActionAlert } from '../../ui/Notice.tsx'
import { useTexts } from './texts.ts'

export function StatusChanger(): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const api = useProjectClient()
  const action = useAction()
  const [chosen, setChosen] = useState('')
  const options = Object.values(projectStatus).map((status) => ({
    value: String(status),
    label: t.statuses[projectStatusName(status)],
    disabled: status === projectStatus.new,
  }))

  async function change(): Promise<Done> {
    const status = Number(chosen)
    // Someone else may have changed the status since the page read it.
    const { status: current } = await api.projects.info()
    const refusal = validateStatus({ status, current }).status
    if (refusal) return { tone: 'info', message: refusal }
    await api.projects.setStatus({ status })
    return messages.statusChanged
  }

  return (
    <Stack gap="sm">
      <NativeSelect
        id="new-status"
        label={t.newStatus}
        data={[{ value: '', label: t.chooseStatus }, ...options]}
        value={chosen}
        onChange={(event) => setChosen(event.currentTarget.value)}
      />
      <Button variant="default" loading={action.pending} onClick={() => action.run(change)}>
        {t.changeStatus}
      </Button>
      <ActionAlert action={action} />
    </Stack>
  )
}
