import { Box, render, renderToString, Text } from 'ink'
import type { Colors } from './colors.ts'
import type { Column } from './columns.ts'
import { fitTable, gap } from './fit.ts'

import { TableView } from './table-view.tsx'
import { visible } from './text.ts'

export interface LiveView<Row> {
  /** `status` is a line under the table, on a terminal only. */
  show(rows: readonly Row[], status?: string): Promise<void>
  stop(): void
}

const screenful = 50
const leaveInputAlone = { patchConsole: false, exitOnCtrlC: false }

function widthOf(stream: NodeJS.WriteStream): number {
  return stream.columns || 80
}

/** A table for the terminal. Rows past the first screenful have scrolled by, and skip Ink. */
export function drawTable<Row>(
  stdout: NodeJS.WriteStream,
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  colors: Colors,
): string {
  const width = widthOf(stdout)
  const table = fitTable(rows, columns, { width, colors })
  const top = <TableView table={{ ...table, rows: table.rows.slice(0, screenful) }} />
  const rest = table.rows.slice(screenful).map((cells) => cells.join(' '.repeat(gap)).trimEnd())
  return [renderToString(top, { columns: width }), ...rest].join('\n')
}

/** A table that is redrawn in place, and cut to the height of the terminal. */
export function startLiveTable<Row>(
  stdout: NodeJS.WriteStream,
  columns: readonly Column<Row>[],
  colors: Colors,
): LiveView<Row> {
  const view = render(<Box />, { stdout, ...leaveInputAlone })
  let latest: { rows: readonly Row[]; status: string } = { rows: [], status: '' }

  function draw(): void {
    const { rows, status } = latest
    const shown = rows.slice(0, Math.max(1, (stdout.rows || 24) - 4))
    const hidden = rows.length - shown.length
    view.rerender(
      <Box flexDirection="column">
        <TableView table={fitTable(shown, columns, { width: widthOf(stdout), colors })} />
        {hidden > 0 && <Text>{colors.dim(`and ${hidden} more`)}</Text>}
        <Text wrap="truncate">{colors.dim(visible(status))}</Text>
      </Box>,
    )
  }

  stdout.on('resize', draw)
  return {
    async show(rows, status = '') {
      latest = { rows, status }
      draw()
    },
    stop() {
      stdout.off('resize', draw)
      view.unmount()
    },
  }
}
