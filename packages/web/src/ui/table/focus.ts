import { type RefObject, useLayoutEffect, useRef, useState } from 'react'

export interface FocusKeeper {
  table: RefObject<HTMLTableElement | null>
  /** The position of a row that has just left with the focus in it. */
  vacated?: number
}

/**
 * Keeps the keyboard's place when its row leaves the table. The focus goes to the row that takes
 * that place, and not to its button, which a repeated Enter would press.
 */
export function useFocusKeeper(): FocusKeeper {
  const table = useRef<HTMLTableElement>(null)
  const [keeper] = useState<FocusKeeper>({ table })
  useLayoutEffect(() => {
    const { vacated } = keeper
    keeper.vacated = undefined
    if (vacated === undefined || document.activeElement !== document.body) return
    const rows = [...(table.current?.tBodies[0]?.rows ?? [])]
    const heir = rows[vacated] ?? rows.at(-1) ?? table.current
    if (!heir) return
    heir.tabIndex = -1
    heir.focus({ preventScroll: true })
  })
  return keeper
}

/** The ref of a row whose leaving the keeper is told of. */
export function useKeptRow(keeper: FocusKeeper): RefObject<HTMLTableRowElement | null> {
  const ref = useRef<HTMLTableRowElement>(null)
  useLayoutEffect(() => {
    const row = ref.current
    return () => {
      if (row?.contains(document.activeElement)) keeper.vacated = row.sectionRowIndex
    }
  }, [keeper])
  return ref
}
