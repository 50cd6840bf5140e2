import { Anchor } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { useTexts } from './texts.ts'

/** Each of the things that a line stands for. They are drawn only when asked for. */
export function Fold({ children }: { children: () => ReactNode }): ReactNode {
  const t = useTexts()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Anchor
        component="button"
        type="button"
        fz={13}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? t.hideEach : t.showEach}
      </Anchor>
      {isOpen && children()}
    </>
  )
}
