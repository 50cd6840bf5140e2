import { Button, Group, Stack, Text } from '@mantine/core'
import { nameKey, VelinError, validateDeviceFileSet } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useAction } from '../../ui/action.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { DropZone, readFiles } from '../../ui/DropZone.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { RemovablePill } from '../../ui/RemovablePill.tsx'
import { useTexts } from './texts.ts'
import { useTemplateChanges } from './use-template-change.ts'

interface UploadDialogProps {
  /** The one template that the files may be of. */
  template?: string
  /** Gets the message of a success. */
  onClose(message?: string): void
}

const namesOf = (files: File[]): string[] => files.map(({ name }) => name)

/** Adds a template from its files, or gives one new files. */
export function UploadDialog({ template, onClose }: UploadDialogProps): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const action = useAction()
  const { save } = useTemplateChanges()
  const [chosen, setChosen] = useState<File[]>([])

  function take(added: File[]): void {
    const together = [...chosen, ...added]
    setChosen(validateDeviceFileSet(namesOf(together)) ? added : together)
    action.show(null)
  }

  async function upload(): Promise<void> {
    const refusal = validateDeviceFileSet(namesOf(chosen))
    if (refusal) throw new VelinError('invalid', refusal)
    const name = chosen[0]?.name.replace(/\.[^.]*$/, '') ?? ''
    if (template && nameKey(name) !== nameKey(template)) {
      throw new VelinError('invalid', t.otherFiles(template))
    }
    const files = await readFiles(chosen)
    const message = await save(name, (consent) => api.templates.upload({ files, ...consent }))
    if (message) onClose(message)
  }

  return (
    <Dialog size="lg" title={t.upload} onClose={() => onClose()}>
      <Stack gap="sm">
        <DropZone label={t.files} accept=".com,.map,.comext" onFiles={take} />
        <Group gap={6} mih={25}>
          {chosen.map((file) => (
            <RemovablePill
              key={file.name}
              size="md"
              name={file.name}
              onRemove={() => setChosen(chosen.filter((other) => other !== file))}
            />
          ))}
        </Group>
        <Text size="sm" c="dimmed">
          {t.filesRule} {t.placeholders}
        </Text>
        <ActionAlert action={action} />
        <Group gap="xs">
          <Button
            disabled={chosen.length === 0}
            loading={action.pending}
            onClick={() => action.run(upload, { refresh: false })}
          >
            {t.showPlan}
          </Button>
          <DialogCloseButton />
        </Group>
      </Stack>
    </Dialog>
  )
}
