import { UnstyledButton } from '@mantine/core'
import { useHotkeys } from '@mantine/hooks'
import { IconSearch } from '@tabler/icons-react'
import { type ReactNode, Suspense, useState } from 'react'
import { lazyPart } from '../ui/lazy-part.tsx'
import classes from './Switcher.module.css'
import { useIsLocked } from './session.ts'
import { useTexts } from './texts.ts'

const Switcher = lazyPart(() => import('./Switcher.tsx'))

const shortcut = navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K'

/** Opens the quick switcher, as Ctrl+K does anywhere. */
export function SwitcherButton(): ReactNode {
  const t = useTexts()
  const [isOpen, setOpen] = useState(false)
  const isLocked = useIsLocked()
  useHotkeys([['mod+K', () => setOpen(!isLocked)]], [])
  return (
    <>
      <UnstyledButton className={classes.button} onClick={() => setOpen(true)}>
        <IconSearch size={15} style={{ flex: 'none' }} />
        <span>{t.jump}</span>
        <kbd>{shortcut}</kbd>
      </UnstyledButton>
      <Suspense>{isOpen && !isLocked && <Switcher onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
