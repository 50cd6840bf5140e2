import { aboutTimeline as about } from '../../sentences/catalogues/timeline.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { Diagnosis, Mend } from '../../wire/plant/why.ts'

/** What a mend does, with no full stop. One that a later server has added has no words. */
export function mendText(mend: Mend): Sentence | undefined {
  const { action, revision = '', others = 0, address = '' } = mend
  switch (action) {
    case undefined:
      return undefined
    case 'undo':
      return others > 0 ? about.undoWide({ revision, others }) : about.undo({ revision })
    case 'allowAddress':
    case 'setAddress':
      return about[action]({ address })
    default:
      return about[action]()
  }
}

/** A word as a POSIX shell reads it back. */
export function shellWord(word: string): string {
  return /^[\p{L}\p{N}_./:@%+,-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

/** The name, unless a command would take it for an id, a flag or a pattern. */
export function referenceTo(name: string, id: number): string {
  return /^(\d+$|-|id:|name:)|[*?\p{Cc}]/u.test(name) ? `id:${id}` : shellWord(name)
}

function wordsOf({ action, revision, address = '' }: Mend, device: string): string | undefined {
  const commands = {
    undo: `undo ${revision}`,
    allowAddress: `address add ${shellWord(address)}`,
    setAddress: `device edit ${device} --ip-address ${shellWord(address)}`,
    setKey: `device key ${device} --stdin`,
    removeKey: `device key ${device} --remove`,
    reset: `device reset ${device}`,
    returnToService: `device out-of-service ${device} --end`,
    test: `device test ${device}`,
    status: 'status',
    history: `history --device ${device}`,
  }
  return action && commands[action]
}

/** A mend as a command line that can be pasted into a shell, whichever project is saved there. */
export function mendCommand(
  mend: Mend,
  of: Pick<Diagnosis, 'project' | 'projectId' | 'device' | 'deviceId'>,
): string | undefined {
  const words = wordsOf(mend, referenceTo(of.device, of.deviceId))
  return words && `velin ${words} -p ${referenceTo(of.project, of.projectId)}`
}
