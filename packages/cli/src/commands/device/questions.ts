/** What is asked before a change, and said after it. */
interface Wording {
  question: string
  done: string
}

export function removingKey(shortname: string): Wording {
  return { question: `Remove the key of ${shortname}?`, done: `${shortname} has no key.` }
}

export function resetting(names: string, count: number): Wording {
  const [its, is] = count > 1 ? ['their', 'are'] : ['its', 'is']
  return {
    question: `Take the next datagram of ${names}, whatever ${its} numbers?`,
    done: `${names} ${is} heard from ${its} next datagram.`,
  }
}
