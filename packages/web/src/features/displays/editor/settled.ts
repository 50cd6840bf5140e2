import { memo, type ReactNode, useState } from 'react'

/** A value as it was before the drag that is under way. */
export function useSettled<Value>(value: Value, isDragging: boolean): Value {
  const [settled, setSettled] = useState(value)
  if (!isDragging && settled !== value) setSettled(value)
  return settled
}

/** What is not drawn again until the drag is over. The panel's fields would take most of a step. */
export const Settled = memo(
  ({ children }: { isDragging: boolean; children: ReactNode }): ReactNode => children,
  (_before, { isDragging }) => isDragging,
)
