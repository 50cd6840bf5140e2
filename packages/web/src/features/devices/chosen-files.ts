import {
  type Device,
  formatProblem,
  messageOf,
  type NamedFile,
  validateDeviceFileSet,
} from '@velin/sdk'
import { fileSizeRule } from '@velin/sdk/internal'
import { useRef, useState } from 'react'
import { client } from '../../app/client.ts'
import { readFiles } from '../../ui/DropZone.tsx'
import type { Contents } from './read-contents.ts'

/** What came of checking the chosen files. `id` differs for each choice. */
export type FileCheck =
  | { state: 'none' | 'checking' }
  | { state: 'refused'; message: string }
  | { state: 'problems'; problems: string[] }
  | { state: 'ready'; id: number; files: NamedFile[]; contents?: Contents }

export interface ChosenFiles {
  files: File[]
  check: FileCheck
  /** Takes the place of what is chosen, unless the two together make a set, as a COM and a MAP do. */
  add(files: File[]): void
  replace(files: File[]): void
  /** Waits for the check, and gives the files if they may be sent. */
  ready(): Promise<NamedFile[] | undefined>
}

const namesOf = (files: File[]): string[] => files.map(({ name }) => name)

let checks = 0

async function checkFiles(chosen: File[], device?: Device): Promise<FileCheck> {
  const message = validateDeviceFileSet(namesOf(chosen))
  if (message) return { state: 'refused', message }
  const limits = (await client.capabilities())?.limits
  const tooLarge = chosen.flatMap(({ name, size }) => {
    const cause = limits && fileSizeRule(size, limits)
    return cause ? [formatProblem({ file: name, message: cause })] : []
  })
  if (tooLarge.length > 0) return { state: 'problems', problems: tooLarge }

  const ready = { state: 'ready', id: ++checks, files: await readFiles(chosen) } as const
  // Another server has formats of its own, so only the rules on the names can be checked.
  if (!limits) return ready
  const { readContents } = await import('./read-contents.ts')
  const reading = readContents(ready.files, limits, device)
  if (!reading.ok) return { state: 'problems', problems: reading.problems.map(formatProblem) }
  return { ...ready, contents: reading.value }
}

/** The files of one device, checked in the browser before anything is sent. */
export function useChosenFiles(device?: Device): ChosenFiles {
  const [files, setFiles] = useState<File[]>([])
  const [check, setCheck] = useState<FileCheck>({ state: 'none' })
  const latest = useRef<Promise<FileCheck>>(undefined)

  function replace(chosen: File[]): void {
    setFiles(chosen)
    setCheck({ state: chosen.length > 0 ? 'checking' : 'none' })
    latest.current = undefined
    if (chosen.length === 0) return
    const checking = checkFiles(chosen, device).catch(
      (error): FileCheck => ({ state: 'refused', message: messageOf(error) }),
    )
    latest.current = checking
    void checking.then((result) => latest.current === checking && setCheck(result))
  }

  return {
    files,
    check,
    replace,
    add(added) {
      const together = [...files, ...added]
      replace(validateDeviceFileSet(namesOf(together)) ? added : together)
    },
    async ready() {
      const result = await latest.current
      return result?.state === 'ready' ? result.files : undefined
    },
  }
}
