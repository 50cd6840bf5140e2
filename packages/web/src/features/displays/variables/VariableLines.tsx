import type { DeviceVariable } from '@velin/sdk'
import type { ReactNode } from 'react'
import classes from './variables.module.css'

/** A variable as a search shows it: its name, and under that what it is. */
export function VariableLines({ row }: { row: DeviceVariable }): ReactNode {
  const facts = [row.userDescription || row.description, row.type, row.phUnit]
  return (
    <>
      <span className={classes.name}>{row.variable}</span>{' '}
      <span className={classes.facts}>{facts.filter(Boolean).join(' · ')}</span>
    </>
  )
}
