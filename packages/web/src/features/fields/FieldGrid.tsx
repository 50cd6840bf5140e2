import { Grid, type GridProps } from '@mantine/core'
import type { Row } from '@velin/sdk/internal'
import type { ReactNode } from 'react'

interface FieldGridProps extends Omit<GridProps, 'children'> {
  rows: readonly Row[]
  children(row: Row): ReactNode
}

/** The inputs of some fields, each as wide as its row says, and on a phone one under another. */
export function FieldGrid({ rows, children, ...grid }: FieldGridProps): ReactNode {
  return (
    <Grid gap="sm" {...grid}>
      {rows.map((row) => (
        <Grid.Col key={row.column} span={{ base: 12, xs: row.span ?? 12 }}>
          {children(row)}
        </Grid.Col>
      ))}
    </Grid>
  )
}
