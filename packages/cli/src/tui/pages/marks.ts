import type { Binding } from '../page.ts'
import type { ListModel } from './list-model.ts'

/** The keys that mark rows for an action. */
export function markBindings<Row>(model: ListModel<Row>): Binding[] {
  function markSelected(): void {
    const { selected } = model
    if (selected === undefined) return
    model.mark([selected], !model.isMarked(selected))
    model.move(1)
  }
  const unmark = { keys: ['escape'], help: '', run: () => model.mark(model.all, false) }
  return [
    {
      keys: [' '],
      label: 'Space',
      hint: 'mark',
      help: 'Mark the row, to act on several. Esc takes all marks off',
      run: markSelected,
    },
    {
      keys: ['*', 'ctrl-a'],
      help: 'Mark all rows that the filter shows, or none (also Ctrl+A)',
      run: () => model.mark(model.shown, model.marked.length < model.shown.length),
    },
    ...(model.markCount > 0 ? [unmark] : []),
  ]
}
