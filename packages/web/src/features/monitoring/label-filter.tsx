import { useDebouncedCallback } from '@mantine/hooks'
import { compareNames, type Device, messageOf, parseSelector, selectDevices } from '@velin/sdk'
import { labelTexts, unknownInSelector } from '@velin/sdk/internal'
import { type ReactNode, Suspense, useMemo, useState } from 'react'
import { useProjectQuery } from '../../app/api.ts'
import { devicesRead, readByRoute, readLately } from '../../app/reads.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useAddress } from '../../ui/address.ts'
import { lazyPart } from '../../ui/lazy-part.tsx'

// A project's page is part of the first script, and a list of suggestions would add 20 KB to that.
const LabelInput = lazyPart(() => import('./LabelInput.tsx'))

const typingPause = 400
/** A page may stay open for days, while devices are added and labelled. */
const rereadInterval = 30_000

type Listed = Pick<Device, 'shortname' | 'labels'>

interface Choice {
  /** The shortnames that pass. Without a selector, or with a faulty one, nothing is hidden. */
  chosen?: ReadonlySet<string>
  /** The text, while it chooses something. */
  selector?: string
  fault?: string
}

export interface LabelFilter {
  chosen: Choice['chosen']
  selector: Choice['selector']
  /** There is a selector, but the devices to judge it by are not there yet. */
  isPending: boolean
  input: ReactNode
}

function choose(text: string, devices: Listed[] | undefined): Choice {
  if (!devices || text.trim() === '') return {}
  try {
    const selector = parseSelector(text)
    const names = selectDevices(selector, devices).map(({ shortname }) => shortname)
    const [fault] = unknownInSelector(selector, devices)
    return { chosen: new Set(names), selector: text, fault }
  } catch (error) {
    return { fault: messageOf(error) }
  }
}

/** The selector in the address and its input, for the devices of the route's project. */
export function useLabelFilter(): LabelFilter {
  const [params] = useAddress()
  const options = params.has('labels')
    ? { ...readByRoute, refetchInterval: rereadInterval }
    : readLately
  return useLabelFilterOf(useProjectQuery(...devicesRead, options).data)
}

/** The selector in the address, and its input. Devices without labels get none. */
export function useLabelFilterOf(devices: Listed[] | undefined): LabelFilter {
  const translate = useTranslate()
  const [params, setParams] = useAddress()
  const text = params.get('labels') ?? ''
  const [typed, setTyped] = useState<string | null>(null)
  if (typed === text) setTyped(null)
  const apply = useDebouncedCallback(
    (labels: string) => setParams({ labels: labels || null, page: null }),
    typingPause,
  )
  const { chosen, selector, fault } = useMemo(() => choose(text, devices), [text, devices])
  const known = useMemo(
    () => [...new Set(devices?.flatMap(({ labels }) => labelTexts(labels)))].sort(compareNames),
    [devices],
  )

  const input = (known.length > 0 || text !== '') && (
    <Suspense>
      <LabelInput
        data={known}
        value={typed ?? text}
        error={fault && translate(fault)}
        onChange={(labels) => {
          setTyped(labels)
          apply(labels)
        }}
      />
    </Suspense>
  )
  return { chosen, selector, isPending: text !== '' && !devices, input }
}
