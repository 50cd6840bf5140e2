import { Code, Text } from '@mantine/core'
import { type Device, defaultDisplayFields, type MadeDisplay } from '@velin/sdk'
import { devicesFor, displayFor } from '@velin/sdk/internal'
import { type ReactNode, useMemo } from 'react'
import { useTranslate } from '../../../i18n/sentences.ts'
import { Notice } from '../../../ui/Notice.tsx'
import { LiveDisplay } from '../editor/preview/LiveDisplay.tsx'
import classes from './make.module.css'
import { useTexts } from './texts.ts'

/** A made display with the plant's values. A pattern is shown as its first device gets it. */
export function MadePreview({
  made,
  devices,
}: {
  made: MadeDisplay
  devices: Device[]
}): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const { display, device } = useMemo(() => {
    const { forEach } = made.display
    const whole = { ...defaultDisplayFields, ...made.display }
    const [device] = forEach ? devicesFor({ forEach }, devices) : []
    if (!forEach || !device) return { display: whole }
    const pattern = { ...whole, id: 0, file: '', forEach, except: [], order: 0, orders: {} }
    return { display: displayFor(pattern, device), device: device.shortname }
  }, [made, devices])
  return (
    <>
      {made.notes.length > 0 && (
        <Notice tone="warning">
          {made.notes.map((note) => (
            <div key={note}>{translate(note)}</div>
          ))}
          {made.leftOut.length > 0 && (
            <details>
              <summary>{t.leftOut}</summary>
              <Code block mah={160}>
                {made.leftOut.join('\n')}
              </Code>
            </details>
          )}
        </Notice>
      )}
      <section className={classes.preview} aria-label={t.preview}>
        <LiveDisplay display={display} device={device} faults={[]}>
          <Text span size="sm" fw={600}>
            {device ? t.previewOf(device) : t.preview}
          </Text>
        </LiveDisplay>
      </section>
    </>
  )
}
