import { explainLogFields, type LogLine, parseLogLine } from '@velin/sdk'
import { areApart, logMatchFinder } from '@velin/sdk/internal'
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react'
import { useTranslate } from '../../i18n/sentences.ts'
import classes from './LogText.module.css'
import { useTexts } from './texts.ts'

const visibleRows = 30
/** More lines than this are shown as plain text, which the browser lays out far faster. */
const mostColouredLines = 1000

function marked(text: string, grep: string): ReactNode {
  if (!grep) return text
  const parts: ReactNode[] = []
  let done = 0
  for (const [start, end] of logMatchFinder({ grep: [grep], ignoreCase: true })(text)) {
    parts.push(text.slice(done, start), <mark key={start}>{text.slice(start, end)}</mark>)
    done = end
  }
  return [...parts, text.slice(done)]
}

/** Whether lines were left out just before this one. */
function followsGap(lines: LogLine[], at: number): boolean {
  const [older, newer] = [lines[at - 1], lines[at]]
  return !!older && !!newer && areApart(older, newer)
}

interface LineProps {
  text: string
  grep: string
  isContext: boolean | undefined
  isAfterGap: boolean
}

const Line = memo(function Line({ text, grep, isContext, isAfterGap }: LineProps): ReactNode {
  const translate = useTranslate()
  const { level, timeEnd, levelEnd, fields } = parseLogLine(text)
  const code = explainLogFields(fields)
  return (
    <div data-context={isContext} data-gap={isAfterGap || undefined}>
      <span className={classes.time}>{marked(text.slice(0, timeEnd), grep)}</span>
      <span data-level={level}>{marked(text.slice(timeEnd, levelEnd), grep)}</span>
      {marked(text.slice(levelEnd), grep)}
      {code && (
        <span
          className={classes.code}
          data-meaning={translate(code.name)}
          title={translate(code.advice)}
        />
      )}
    </div>
  )
})

interface LogTextProps {
  lines: LogLine[]
  grep: string
  plain: boolean
}

/** A read-only text area that keeps to its last line, unless the reader has scrolled up. */
export function LogText({ lines, grep, plain }: LogTextProps): ReactNode {
  const t = useTexts()
  const element = useRef<HTMLElement>(null)
  const isAtEnd = useRef(true)
  useLayoutEffect(() => {
    if (isAtEnd.current) element.current?.scrollTo({ top: element.current.scrollHeight })
  })
  const area = {
    className: classes.text,
    'aria-label': t.content,
    ref(node: HTMLElement | null) {
      element.current = node
    },
    onScroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
      isAtEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 8
    },
  }

  if (plain || lines.length > mostColouredLines) {
    const value = lines
      .map(({ text }, at) => (followsGap(lines, at) ? `--\n${text}` : text))
      .join('\n')
    return <textarea {...area} readOnly rows={Math.min(visibleRows, lines.length)} value={value} />
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: a textarea cannot colour or explain its lines
    <div {...area} role="textbox" aria-readonly aria-multiline tabIndex={0}>
      {lines.length === 0 && t.noLines}
      {lines.map(({ offset, text, context }, at) => (
        <Line
          key={`${offset} ${text}`}
          text={text}
          grep={grep}
          isContext={context}
          isAfterGap={followsGap(lines, at)}
        />
      ))}
    </div>
  )
}
