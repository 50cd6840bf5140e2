import { parseColour } from '@velin/sdk'
import { boxOf, isSymbolName, type Side, type SymbolName, symbolTable } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useLanguage } from '../../i18n/language.ts'
import type { Draw, Drawing } from '../drawing.ts'
import { inkOn, inkStyle, isOpaque, type Style, withoutFill } from '../element-style.ts'
import { numberOf } from '../gauges/scale.ts'
import shared from '../renderer.module.css'
import { type Appearance, appearanceOf, stateWordOf } from '../symbols/appearance.ts'
import { symbolLabel } from '../symbols/names.ts'
import { SymbolFigure } from '../symbols/SymbolFigure.tsx'
import { useTexts } from '../symbols/texts.ts'
import { captionSide } from '../symbols/turn.ts'
import { valuePlace } from '../value-text.ts'
import classes from './symbol.module.css'

const beyondSigns = { above: '▲ ', below: '▼ ' }

/** An author's colour for its body. What is in doubt takes none. */
function tintOf({ element, colour, live }: Drawing<'symbol'>, { state }: Appearance): Style {
  const isOn = state === 'plain' ? Boolean(numberOf(live)) : state === 'on'
  const whileOn = isOn ? parseColour(element.onColor) : undefined
  const tint = colour ?? whileOn ?? parseColour(element.backColor)
  return isOpaque(tint) && state !== 'unknown' ? { '--tint': tint, '--on-tint': inkOn(tint) } : {}
}

interface SpokenProps {
  name: SymbolName
  appearance: Appearance
  isFaulty: boolean
}

function Spoken({ name, appearance, isFaulty }: SpokenProps): ReactNode {
  const t = useTexts()
  const word = stateWordOf(name, appearance)
  const words = [
    symbolLabel(name, useLanguage()),
    word && t.state[word],
    appearance.beyond && t.beyond[appearance.beyond],
    isFaulty && t.fault,
  ]
  return <span className={shared.spoken}> {words.filter(Boolean).join(', ')}</span>
}

function Nameless({ name = '' }: { name?: string }): ReactNode {
  const note = useTexts().noSuchSymbol(name)
  return (
    <span className={classes.nameless} role="img" aria-label={note} title={note}>
      {name}?
    </span>
  )
}

const faultSign = (
  <svg className={classes.fault} viewBox="-10 -10 20 20" aria-hidden>
    <circle r={9} />
    <path d="M-3.5 -3.5l7 7m0 -7l-7 7" strokeWidth={2.4} />
  </svg>
)

function Caption({
  text = '',
  side,
  value,
  isAdded,
}: {
  text?: string
  side: Side
  value: ReactNode
  isAdded: boolean
}): ReactNode {
  if (!text && !isAdded) return null
  const [before, ...after] = value ? text.split(valuePlace) : [text]
  return (
    <span className={classes.caption} data-side={side}>
      <span>
        {before}
        {after.length > 0 && value}
        {after.join(valuePlace)}
      </span>{' '}
      {isAdded && value}
    </span>
  )
}

export const symbol: Draw<'symbol'> = (drawing) => {
  const { element, frame, spoken, designing, live, valueText, holds } = drawing
  const { symbol: name, text, rotation, flipped, letters } = element
  const attributes = frame(classes.symbol)
  const style = { ...withoutFill(attributes.style), ...inkStyle(parseColour(element.frontColor)) }
  const isFaulty = !designing && holds('faultWhen') === true
  if (!isSymbolName(name)) {
    return (
      <div {...attributes} style={style}>
        <Nameless name={name} />
        <Caption text={text} side={captionSide(element)} value={null} isAdded={false} />
        {isFaulty && faultSign}
        {spoken}
      </div>
    )
  }

  const { reads } = symbolTable[name]
  const appearance = appearanceOf(name, { element, designing, live, running: holds('runningWhen') })
  const { width, height } = boxOf({ kind: 'symbol', element })
  const value = element.variable && (
    <span className={`${shared.value} ${classes.reading}`}>
      {appearance.beyond && <span aria-hidden>{beyondSigns[appearance.beyond]}</span>}
      {valueText()}
    </span>
  )
  const isTwoState = reads === 'state' || (reads === 'position' && live?.type === 'BOOL')
  const isOwed = Boolean(value) && !isTwoState && !text?.includes(valuePlace)
  const isInside = reads === 'level' || name === 'meter'
  return (
    <div
      {...attributes}
      style={{ ...style, ...tintOf(drawing, appearance) }}
      data-symbol={name}
      data-fault={isFaulty || undefined}
    >
      <SymbolFigure {...{ name, width, height, rotation, flipped, letters }} {...appearance} />
      <Caption
        text={text}
        side={captionSide(element)}
        value={value}
        isAdded={isOwed && !isInside}
      />
      {isOwed && isInside && <span className={classes.inside}>{value}</span>}
      {isFaulty && faultSign}
      <Spoken name={name} appearance={appearance} isFaulty={isFaulty} />
      {spoken}
    </div>
  )
}
