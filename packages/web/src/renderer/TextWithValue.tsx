import type { ReactNode } from 'react'
import classes from './renderer.module.css'
import { valuePlace } from './value-text.ts'

/** An element's text, with its value in the place that the text marks, or else after it. */
export function TextWithValue({ text = '', value }: { text?: string; value?: string }): ReactNode {
  if (value === undefined) return <span className={classes.text}>{text}</span>
  const shown = <span className={classes.value}>{value}</span>
  const place = text.indexOf(valuePlace)
  if (text && place < 0) {
    return (
      <>
        <span className={classes.text}>{text}</span>
        {shown}
      </>
    )
  }
  return (
    <span className={classes.text}>
      {text.slice(0, place)}
      {shown}
      {text.slice(place + valuePlace.length)}
    </span>
  )
}
