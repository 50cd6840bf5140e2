import { SegmentedControl } from '@mantine/core'
import type { Device } from '@velin/sdk'
import { type ReactNode, Suspense, useState } from 'react'
import { useCapabilities } from '../../app/api.ts'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import { Spinner } from '../../ui/Loaded.tsx'
import { lazyPart } from '../../ui/lazy-part.tsx'
import type { Imported, ImportTarget } from '../importer/TagImporter.tsx'
import { type ChosenFiles, useChosenFiles } from './chosen-files.ts'
import { FilePicker, FileVerdict } from './FilePicker.tsx'
import { useTexts } from './texts.ts'

const TagImporter = lazyPart(() => import('../importer/TagImporter.tsx'))

const tagListName = /\.(csv|tsv|txt|xlsx|sdf|asc|l5x)$/i

/** Where a device's variables come from: its own files, or a maker's list that is made into one. */
export interface Source {
  chosen: ChosenFiles
  isImporting: boolean
  /** The list that is being imported. */
  tagList: File | undefined
  choose(isImporting: boolean, tagList?: File): void
}

export function useSource(device?: Device): Source {
  const chosen = useChosenFiles(device)
  const [{ isImporting, list }, setState] = useState<{ isImporting: boolean; list?: File }>({
    isImporting: false,
  })
  return {
    chosen,
    isImporting,
    tagList: isImporting ? list : undefined,
    choose(isImporting, list) {
      chosen.replace([])
      setState({ isImporting, list })
    },
  }
}

interface VariableSourceProps {
  source: Source
  /** The device that exists already. */
  target?: ImportTarget
  onImport?(imported: Imported): void
}

export function VariableSource({ source, target, onImport }: VariableSourceProps): ReactNode {
  const t = useTexts()
  const capabilities = useCapabilities()
  const { chosen, isImporting, tagList, choose } = source

  function takeFiles(files: File[]): void {
    const [first] = files
    const isTagList = capabilities && files.length === 1 && tagListName.test(first?.name ?? '')
    if (isTagList) choose(true, first)
    else chosen.add(files)
  }

  function takeImport(imported: Imported | undefined): void {
    chosen.replace(imported ? [imported.comext] : [])
    if (imported) onImport?.(imported)
  }

  return (
    <>
      {capabilities && (
        <SegmentedControl
          aria-label={t.source}
          maw={560}
          data={[
            { value: 'files', label: t.ownFiles },
            { value: 'tags', label: t.tagList },
          ]}
          value={isImporting ? 'tags' : 'files'}
          onChange={(next) => choose(next === 'tags')}
        />
      )}
      {capabilities && isImporting ? (
        <Suspense fallback={<Spinner />}>
          <TagImporter
            file={tagList}
            limits={capabilities.limits}
            target={target}
            onFile={(file) => choose(true, file)}
            onImport={takeImport}
          />
          <FileVerdict check={chosen.check} />
        </Suspense>
      ) : (
        <FilePicker chosen={chosen} onFiles={takeFiles} />
      )}
      <LeaveGuard when={chosen.files.length > 0 || !!tagList} />
    </>
  )
}
