import type { VariableChoice } from '@velin/sdk'
import { choiceMatcher, featureOfChoice } from '@velin/sdk/internal'
import type { Scope } from './scope.ts'

/** Tests a variable's full name, or a shortname, against what a query has chosen. */
export async function chosenBy(
  { project }: Pick<Scope, 'project'>,
  choice: VariableChoice,
): Promise<(name: string) => boolean> {
  return featureOfChoice(choice) ? choiceMatcher(await project.list('device'), choice) : () => true
}
