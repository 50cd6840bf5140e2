import {
  aboutAuditActions,
  aboutAuditDetails,
  type Entry,
  recognise,
  type Sentence,
  withKey,
} from '@velin/sdk/internal'
import type { SystemSchema } from '../platform/storage/system-schema.ts'

type Action = keyof typeof aboutAuditActions
type Detail = keyof typeof aboutAuditDetails

/** The details that 0.1.0 wrote for each action. The other actions had none, or only a name. */
const keylessDetails: [Action[], Detail[]][] = [
  [
    ['signedIn', 'signedOut', 'failedToSignIn'],
    ['admin', 'user'],
  ],
  [
    ['resetPassword', 'changedPassword', 'recoveredPassword'],
    ['admin', 'user'],
  ],
  [
    ['registeredAccount', 'deletedAccount'],
    ['admin', 'user', 'superAdmin'],
  ],
  [['madeToken'], ['until']],
  [['deletedProject', 'restoredProject', 'erasedArchive'], ['project']],
  [['allowedAddress', 'disallowedAddress'], ['project']],
  [['reservedIdentificator', 'editedReservation', 'deletedReservation'], ['reservation']],
  [['changedProjectRights'], ['rights', 'noMember', 'admin', 'limitedLevel', 'level']],
  [['tookDeviceOutOfService'], ['outOfService']],
  [['command'], ['unclear', 'notSent', 'confirmed', 'refused', 'noAnswer', 'write', 'saveToFlash']],
]

function possibleDetails(action: string): Entry[] {
  return keylessDetails
    .filter(([actions]) => actions.some((name) => aboutAuditActions[name].en === action))
    .flatMap(([, details]) => details.map((name) => aboutAuditDetails[name]))
}

/** An entry's action and detail with their keys, which are worked out for an entry of 0.1.0. */
export function wordingOf(row: SystemSchema['audit']): { action: Sentence; detail: Sentence } {
  const { action, action_key, detail, detail_key } = row
  if (action_key) {
    return { action: withKey(action, action_key), detail: withKey(detail, detail_key) }
  }
  return {
    action: recognise(action, Object.values(aboutAuditActions)),
    detail: recognise(detail, possibleDetails(action)),
  }
}
