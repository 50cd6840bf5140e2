import { Button, type ButtonProps } from '@mantine/core'
import { IconFileImport } from '@tabler/icons-react'
import { type ReactNode, Suspense, useState } from 'react'
import { useSupports } from '../../app/api.ts'
import { lazyPart } from '../../ui/lazy-part.tsx'
import { useImportTexts } from './import-texts.ts'

const ImportUsersDialog = lazyPart(() => import('./ImportUsersDialog.tsx'))

/** Opens the import of a table of users, on a server that has one. */
export function ImportUsersButton(props: { projectId?: number } & ButtonProps): ReactNode {
  const { projectId, ...button } = props
  const t = useImportTexts()
  const [isOpen, setOpen] = useState(false)
  if (!useSupports('users.import')) return null
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconFileImport size={16} />}
        {...button}
        onClick={() => setOpen(true)}
      >
        {t.title}
      </Button>
      <Suspense>
        {isOpen && <ImportUsersDialog projectId={projectId} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  )
}
