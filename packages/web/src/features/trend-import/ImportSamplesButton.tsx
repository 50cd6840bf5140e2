import { Button } from '@mantine/core'
import { IconFileImport } from '@tabler/icons-react'
import { type ReactNode, Suspense, useState } from 'react'
import { useSupports } from '../../app/api.ts'
import { defineTexts } from '../../i18n/texts.ts'
import { lazyPart } from '../../ui/lazy-part.tsx'

const ImportSamplesDialog = lazyPart(() => import('./ImportSamplesDialog.tsx'))

const useTitle = defineTexts({ en: 'Import samples', cs: 'Importovat vzorky' })

/** Opens the import of past samples, on a server that has one. */
export function ImportSamplesButton(): ReactNode {
  const title = useTitle()
  const [isOpen, setOpen] = useState(false)
  if (!useSupports('trendImport.run')) return null
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconFileImport size={16} />}
        onClick={() => setOpen(true)}
      >
        {title}
      </Button>
      <Suspense>
        {isOpen && <ImportSamplesDialog title={title} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  )
}
