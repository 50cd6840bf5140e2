import { aboutDatagrams, aboutPollAdvice } from '@velin/sdk/internal'
import { type StoredRefusal, toRefusal } from '../devices/refusals.ts'

const datagramTopics = ['wrongEtalon', 'wrongSignature', 'wrongAddress', 'stuck', 'polled'] as const

const pollTopics = [
  ['notAllowed', [aboutPollAdvice.notAllowed]],
  ['readRefused', [aboutPollAdvice.address]],
  [
    'noConnection',
    [aboutPollAdvice.unreachable, aboutPollAdvice.closed, aboutPollAdvice.serialPort],
  ],
] as const

/** Refusals of one topic have one cause, as far as the server can tell. */
export type RefusalTopic =
  | (typeof datagramTopics)[number]
  | (typeof pollTopics)[number][0]
  | 'noAnswer'
  | 'malformed'
  | 'notStored'

export function topicOf(refusal: StoredRefusal): RefusalTopic {
  if (refusal.code === -6) return 'notStored'
  // An earlier release stored no key with its refusals.
  if (refusal.code === -2) return 'wrongEtalon'
  if (refusal.isPoll) {
    const { advice } = toRefusal(refusal)
    const known = pollTopics.find(([, advices]) => advices.some((say) => say() === advice))
    return known?.[0] ?? 'noAnswer'
  }
  const key = refusal.reasonKey ?? ''
  return datagramTopics.find((topic) => key.startsWith(aboutDatagrams[topic].key)) ?? 'malformed'
}
