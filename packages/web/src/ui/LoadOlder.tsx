import { Button, Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTexts } from './texts.ts'
import type { Pages } from './use-pages.ts'

/** Says that a list holds only the newest entries, and reads more. */
export function LoadOlder({ pages }: { pages: Pages<unknown> }): ReactNode {
  const t = useTexts()
  if (!pages.older) return null
  return (
    <Group gap="xs" justify="center">
      <Text c="dimmed">{t.newestOnly(pages.data?.length ?? 0)}</Text>
      <Button size="xs" variant="default" loading={pages.older.loading} onClick={pages.older.load}>
        {t.loadOlder}
      </Button>
    </Group>
  )
}
