import { type Colors, paint } from '../output/colors.ts'
import { widthOf } from '../output/fit.ts'
import { apart, paintNotices } from './lines.tsx'
import type { Notice, View } from './page.ts'

interface Tabs {
  views: readonly View[]
  front: View
  /** Who is signed in where, or that the connection is lost. Only the latter must be shown. */
  corner: Notice
  colors: Colors
}

type Style = 'wide' | 'marked' | 'close' | 'digits'

function tab(view: View, style: Style, { front, colors }: Tabs): string {
  const { key, name } = view
  const badge = view.badge?.()
  const text = style === 'wide' ? ` ${badge?.text}` : '!'
  const mark = badge ? paint(colors, badge.tone, text) : ''
  if (view === front) return colors.bold(colors.inverse(`[${key} ${name}]`)) + mark
  if (style === 'digits') return key + mark
  return (style === 'close' ? colors.bold(key) + name : `${key} ${name}`) + mark
}

/** The views in the fullest style that fits. A badge that has no room becomes `!`. */
export function tabsLine(tabs: Tabs, width: number): string {
  const { views, corner, colors } = tabs
  const cornerWidth = widthOf(corner.text) + 1
  const room = width - (corner.tone === 'bad' ? cornerWidth : 0)
  const inStyle = (style: Style, between: string): string =>
    views.map((view) => tab(view, style, tabs)).join(between)
  const close = inStyle('close', ' ')
  // The brackets of the view in front can stand for the spaces around it.
  const closest = close.replace(/ (?=\S*\[\d )/, '').replace(/(\]\S*) /, '$1')
  const line =
    [inStyle('wide', '  '), inStyle('marked', '  '), close, closest].find(
      (each) => widthOf(each) <= room,
    ) ?? inStyle('digits', ' ')
  if (widthOf(line) + cornerWidth <= width) {
    return apart(line, paintNotices([corner], width, colors), width)
  }
  return corner.tone === 'bad' ? `${paintNotices([corner], width, colors)} ${line}` : line
}
