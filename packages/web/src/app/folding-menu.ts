import { useWindowEvent } from '@mantine/hooks'
import { type RefObject, useRef, useState } from 'react'
import { useLocation } from 'react-router-dom'

interface FoldingMenu {
  isOpen: boolean
  setOpen(isOpen: boolean): void
  /** The ref of the button that opens it. */
  button: RefObject<HTMLButtonElement | null>
}

/** The menu of a narrow screen. Any navigation closes it, and so does Escape. */
export function useFoldingMenu(): FoldingMenu {
  const button = useRef<HTMLButtonElement>(null)
  const location = useLocation()
  const [isOpen, setOpen] = useState(false)
  const [seen, setSeen] = useState(location)
  if (seen !== location) {
    setSeen(location)
    setOpen(false)
  }
  useWindowEvent('keydown', ({ key }) => {
    if (key !== 'Escape' || !isOpen) return
    setOpen(false)
    button.current?.focus()
  })
  return { isOpen, setOpen, button }
}
