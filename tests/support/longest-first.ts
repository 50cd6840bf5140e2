import { relative } from 'node:path'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

const longestFirst = [/^tests.(faults|browser)/, /^tests/, /^packages/]

/** Vitest knows how long a file takes only from an earlier run. Its folder tells that roughly. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ moduleId }: TestSpecification): number =>
      longestFirst.findIndex((folder) => folder.test(relative(this.ctx.config.root, moduleId)))
    return (await super.sort(files)).sort((one, other) => rankOf(one) - rankOf(other))
  }
}
