import { Text } from '@mantine/core'
import type { ServerHealth } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useLanguage } from '../../i18n/language.ts'
import { formatSize } from '../../i18n/sizes.ts'
import { Notice } from '../../ui/Notice.tsx'
import { useTexts } from './storage-texts.ts'

type Room = NonNullable<ServerHealth['disk']>

/** That the server's room runs short or a conversion is under way, with how much room there is. */
export default function StorageNotices({ server }: { server: ServerHealth }): ReactNode {
  const t = useTexts()
  const language = useLanguage()
  const { disk, store, conversion, database } = server
  const size = (bytes: number): string => formatSize(bytes, language)
  const figuresOf = ({ freeBytes, growthPerDay, daysLeft }: Room): string[] =>
    [
      freeBytes !== undefined && t.free(size(freeBytes)),
      !!growthPerDay && t.grows(size(growthPerDay)),
      daysLeft !== undefined && daysLeft < 1000 && t.left(daysLeft),
    ].filter((text) => text !== false)

  function warningOf(place: 'disk' | 'store', room: Room | null | undefined): ReactNode {
    if (!room?.isLow && !room?.isFilling) return null
    const figures = figuresOf(room).join(', ')
    return (
      <Notice tone={room.isLow ? 'error' : 'warning'}>
        {t[room.isLow ? 'low' : 'filling'][place]}
        {figures && `: ${figures}`}. {t.advice}
      </Notice>
    )
  }

  const isUnknown = database === 'postgres' && store?.freeBytes === undefined
  const facts = [
    store?.bytes !== undefined &&
      `${t.store}: ${[size(store.bytes), ...figuresOf(store)].join(', ')}.`,
    disk?.freeBytes !== undefined && `${t.disk}: ${figuresOf(disk).join(', ')}.`,
    isUnknown && t.unknownRoom,
  ].filter(Boolean)
  return (
    <>
      {warningOf('disk', disk)}
      {warningOf('store', store)}
      {conversion && <Notice tone="info">{t.converting(conversion.percent)}</Notice>}
      {facts.length > 0 && (
        <Text size="sm" c="dimmed">
          {facts.join(' ')}
        </Text>
      )}
    </>
  )
}
