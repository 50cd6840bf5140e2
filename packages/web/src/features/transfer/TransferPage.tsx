import { Button, FileButton, Text } from '@mantine/core'
import { IconDownload, IconFolder } from '@tabler/icons-react'
import { defaultLimits } from '@velin/sdk'
import { escapeFileName } from '@velin/sdk/internal'
import { type ReactNode, useRef, useState } from 'react'
import { useCapabilities, useProject, useProjectClient } from '../../app/api.ts'
import { Needs } from '../../app/Needs.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useAction } from '../../ui/action.ts'
import { DropZone } from '../../ui/DropZone.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Card } from '../../ui/Section.tsx'
import { saveFile } from '../../ui/save-file.ts'
import { type ChosenFolder, folderOfFiles, folderOfZip } from './chosen-folder.ts'
import { ImportPlan } from './ImportPlan.tsx'
import { useTexts } from './texts.ts'

// React's types do not know this attribute, although every browser does.
const choosesFolder: object = { webkitdirectory: '' }

function ExportCard(): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const name = useProject().data?.name ?? 'project'
  const action = useAction()
  async function download(): Promise<void> {
    const zip = await (await api.changes.export()).blob()
    saveFile(`${escapeFileName(name)}.zip`, zip)
  }
  return (
    <Card
      title={t.export}
      actions={
        <Button
          variant="default"
          leftSection={<IconDownload size={16} />}
          loading={action.pending}
          onClick={() => action.run(download, { refresh: false })}
        >
          {t.download}
        </Button>
      }
    >
      <Text c="dimmed">{t.exportExplained}</Text>
      <ActionAlert action={action} />
    </Card>
  )
}

function ImportCards(): ReactNode {
  const t = useTexts()
  const limits = useCapabilities()?.limits ?? defaultLimits
  const action = useAction()
  const resetChooser = useRef<() => void>(null)
  const [folder, setFolder] = useState<ChosenFolder>()

  function choose(reading: Promise<ChosenFolder>): void {
    setFolder(undefined)
    resetChooser.current?.()
    void action.run(async () => setFolder(await reading), { refresh: false })
  }
  function finish(revision: number): void {
    setFolder(undefined)
    action.show({ tone: 'success', message: t.applied(revision) })
  }

  const chooser = (
    <FileButton
      multiple
      resetRef={resetChooser}
      inputProps={{ ...choosesFolder, 'aria-label': t.chooseFolder }}
      onChange={(files) => files.length > 0 && choose(folderOfFiles(files, limits))}
    >
      {(button) => (
        <Button {...button} variant="default" leftSection={<IconFolder size={16} />}>
          {t.chooseFolder}
        </Button>
      )}
    </FileButton>
  )
  return (
    <>
      <Card title={t.import} actions={chooser}>
        <Text c="dimmed">{t.importExplained}</Text>
        <DropZone
          label={t.drop}
          accept=".zip"
          multiple={false}
          onFiles={([zip]) => zip && choose(folderOfZip(zip, limits))}
        />
        <ActionAlert action={action} />
      </Card>
      {folder && (
        <ImportPlan
          key={folder.id}
          folder={folder}
          onApplied={finish}
          onCancel={() => setFolder(undefined)}
        />
      )}
    </>
  )
}

export default function TransferPage(): ReactNode {
  return (
    <ProjectPage title={useTexts().title}>
      <Needs feature="changes.apply">
        <ExportCard />
        <ImportCards />
      </Needs>
    </ProjectPage>
  )
}
