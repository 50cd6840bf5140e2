import type { Draw } from '../drawing.ts'

export const label: Draw<'label'> = ({ element, frame, spoken }) => (
  <div {...frame()}>
    {element.text}
    {spoken}
  </div>
)
