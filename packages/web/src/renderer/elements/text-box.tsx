import type { CSSProperties, ReactNode } from 'react'
import type { Draw } from '../drawing.ts'
import { TextWithValue } from '../TextWithValue.tsx'
import { barFraction } from '../value-text.ts'
import classes from './text-box.module.css'

const sampleFraction = 0.6

function Bar({ fraction }: { fraction: number }): ReactNode {
  const style: CSSProperties & { '--fill': string } = { '--fill': `${fraction * 100}%` }
  return <span className={classes.bar} style={style} />
}

export const textBox: Draw<'textBox'> = ({
  element,
  frame,
  spoken,
  designing,
  live,
  valueText,
}) => {
  const bar = element.bar === 'horizontal' || element.bar === 'vertical' ? element.bar : undefined
  const fraction = designing ? sampleFraction : barFraction(element, live?.value ?? null, live)
  return (
    <div {...frame(classes.textBox)} data-bar={bar}>
      {bar && <Bar fraction={fraction} />}
      <TextWithValue text={element.text} value={element.variable ? valueText() : undefined} />
      {spoken}
    </div>
  )
}
