import { type RefObject, useEffect, useState } from 'react'

/** Whether the form around an element holds text that is no clear number. Its values do not tell. */
export function useUnclearNumber(within: RefObject<HTMLElement | null>): boolean {
  const [isUnclear, setUnclear] = useState(false)
  useEffect(() => {
    const form = within.current?.closest('form')
    if (!form) return
    const look = (): void => setUnclear(form.querySelector('[data-unclear]') !== null)
    const observer = new MutationObserver(look)
    observer.observe(form, { subtree: true, childList: true, attributeFilter: ['data-unclear'] })
    look()
    return () => observer.disconnect()
  }, [within])
  return isUnclear
}
