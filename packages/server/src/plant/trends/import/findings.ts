import type { Problem } from '@velin/sdk'
import { aboutTrendImport, type Sentence } from '@velin/sdk/internal'

const causesListed = 100
const warningsOfKind = 10

/** What can become of a value that is neither refused nor stored as it stands. */
const fates = ['ordered', 'noValue', 'unwanted', 'current', 'rounded', 'moved', 'surplus'] as const
export type Fate = (typeof fates)[number]

export type Place = Pick<Problem, 'line' | 'column'>

/** Why a value is refused. Its words are made only if they are listed, as a file may have millions. */
export class Refusal {
  /** Refusals of one cause are counted under the first. */
  readonly cause: string
  readonly say: () => Sentence

  constructor(cause: string, say: () => Sentence) {
    this.cause = cause
    this.say = say
  }
}

/** A fault after which nothing of the file can be trusted, so no skipping gets past it. */
export class Unreadable extends Error {
  readonly place: Place

  constructor(message: Sentence, place: Place = {}) {
    super(message)
    this.place = place
  }
}

/** All that is to be said about a file, in bounded room. */
export class Findings {
  refused = 0
  #unlisted = 0
  readonly #causes = new Map<string, Place & { message: Sentence; more: number }>()
  readonly #fates = new Map<Fate, { count: number; line: number }>()
  readonly #warnings = new Map<string, { said: Sentence[]; count: number }>()

  refuse({ cause, say }: Refusal, line: number, column?: number): void {
    this.refused++
    const known = this.#causes.get(cause)
    if (known) known.more++
    else if (this.#causes.size >= causesListed) this.#unlisted++
    else this.#causes.set(cause, { line, column, message: say(), more: 0 })
  }

  count(fate: Fate, line: number): void {
    const known = this.#fates.get(fate)
    if (!known) return void this.#fates.set(fate, { count: 1, line })
    known.count++
    known.line = Math.min(known.line, line)
  }

  warn(kind: string, warning: Sentence): void {
    const ofKind = this.#warnings.get(kind) ?? { said: [], count: 0 }
    this.#warnings.set(kind, ofKind)
    if (ofKind.said.includes(warning)) return
    if (++ofKind.count <= warningsOfKind) ofKind.said.push(warning)
  }

  problemsIn(file: string): Problem[] {
    const listed = [...this.#causes.values()]
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
      .map(({ message: problem, more: count, ...place }) => {
        const message = count > 0 ? aboutTrendImport.andMore({ problem, count }) : problem
        return { file, ...place, message }
      })
    if (this.#unlisted === 0) return listed
    return [...listed, { file, message: aboutTrendImport.moreRefused({ count: this.#unlisted }) }]
  }

  get warnings(): Sentence[] {
    const said = [...this.#warnings.values()].flatMap(({ said, count }) =>
      count > said.length
        ? [...said, aboutTrendImport.moreWarnings({ count: count - said.length })]
        : said,
    )
    const counted = fates.flatMap((fate) => {
      const found = this.#fates.get(fate)
      return found ? [aboutTrendImport[fate](found)] : []
    })
    return [...said, ...counted]
  }
}
