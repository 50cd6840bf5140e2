import { nameKey, variablesOfDisplay } from '@velin/sdk'
import { type ReactNode, useMemo } from 'react'
import { useProjectClient, useProjectId, useSupports } from '../../../../app/api.ts'
import { useActiveAlarms } from '../../../../live/use-active-alarms.ts'
import { useLiveValues } from '../../../../live/use-live-values.ts'
import { alarmsByVariable } from '../../../../renderer/condition.ts'
import { DisplayView } from '../../../../renderer/DisplayView.tsx'
import { LivenessBadges, LostConnection } from '../../../../renderer/Liveness.tsx'
import { Notice } from '../../../../ui/Notice.tsx'
import type { DisplayContent } from '../../model/draft.ts'
import { useBackground, useMissingVariables } from '../../queries.ts'
import classes from './preview.module.css'
import { useTexts } from './texts.ts'
import { valueQueryFor } from './value-query.ts'

interface LiveDisplayProps {
  display: DisplayContent
  /** The device that a pattern was filled in for. */
  device?: string
  /** What is known to be wrong with it. */
  faults: string[]
  /** Stands over it. */
  children: ReactNode
}

const namesShown = 5

/** A display that may not be saved yet, with the plant's values. It is given no way to command. */
export function LiveDisplay({ display, device, faults, children }: LiveDisplayProps): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const key = `project ${useProjectId()}`
  const hasValues = useSupports('values.watch')
  const hasChoices = useSupports('choices') ?? false
  const trends = useMemo(() => ({ key, read: api.trends.read }), [key, api])
  const variables = useMemo(() => variablesOfDisplay(display.elements), [display.elements])
  // With no name at all, the stream would bring the whole project.
  const isFollowed = hasValues && variables.length > 0
  const stream = useLiveValues(isFollowed ? variables.join('\n') : null, (signal) =>
    api.values.watch(
      { ...valueQueryFor(variables, hasChoices), heard: true, limits: true },
      { signal },
    ),
  )
  const active = useActiveAlarms(useSupports('alarms.watch') ? key : null, api.alarms).data
  const alarms = useMemo(() => active && alarmsByVariable(active), [active])
  const missing = useMissingVariables(variables)
  const values = stream.data
  const plant = useMemo(() => ({ values, alarms, missing }), [values, alarms, missing])

  const lacking = variables.filter((name) => missing.has(nameKey(name)))
  const names = lacking.slice(0, namesShown).join(', ') + (lacking.length > namesShown ? ', …' : '')
  const problems = lacking.length > 0 ? [...faults, t.missing(lacking.length, names)] : faults
  return (
    <>
      <div className={classes.bar}>
        {children}
        <span className={classes.hint}>
          {hasValues === false ? t.noLiveValues : t.sendsNothing}
        </span>
        {isFollowed && <LivenessBadges stream={stream} />}
      </div>
      <LostConnection stream={stream} />
      {problems.length > 0 && (
        <Notice tone="warning" title={device ? t.brokenFor(device) : t.broken}>
          {problems.map((problem) => (
            <div key={problem}>{problem}</div>
          ))}
        </Notice>
      )}
      <DisplayView
        display={display}
        background={useBackground(display.background)}
        plant={plant}
        trends={useSupports('trends.read') ? trends : undefined}
      />
    </>
  )
}
