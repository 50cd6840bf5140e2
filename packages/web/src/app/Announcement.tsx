import { type ReactNode, useEffect, useState } from 'react'
import { Notice } from '../ui/Notice.tsx'

let waiting: string | undefined

/** Has the next page show the success of an action that leaves its own page. */
export function announce(message: string): void {
  waiting = message
}

/** Shows what was announced before it was mounted. */
export function Announcement(): ReactNode {
  const [message, setMessage] = useState(waiting)
  useEffect(() => {
    waiting = undefined
  }, [])
  if (!message) return null
  const close = (): void => setMessage(undefined)
  return (
    <Notice tone="success" maw={1360} mx="auto" mb="md" withCloseButton onClose={close}>
      {message}
    </Notice>
  )
}
