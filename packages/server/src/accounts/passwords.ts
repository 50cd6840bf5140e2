import { createHmac, randomBytes, scrypt, timingSafeEqual } from 'node:crypto'

const cost = { N: 2 ** 15, r: 8, p: 1 }
const maxRemembered = 1000

function derive(password: string, salt: Buffer, options: typeof cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const maxmem = 256 * options.N * options.r
    scrypt(password.normalize('NFC'), salt, 32, { ...options, maxmem }, (error, key) =>
      error ? reject(error) : resolve(key),
    )
  })
}

/** A salted scrypt hash that carries its own cost, so the cost can rise later. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16)
  const key = await derive(password, salt, cost)
  return ['scrypt', cost.N, cost.r, cost.p, salt.toString('base64'), key.toString('base64')].join(
    '$',
  )
}

async function matches(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$')
  const options = { N: Number(N), r: Number(r), p: Number(p) }
  const derived = await derive(password, Buffer.from(salt, 'base64'), options)
  const expected = Buffer.from(key, 'base64')
  return derived.length === expected.length && timingSafeEqual(derived, expected)
}

/** Matches no password, and takes as long to check as a real hash. */
export const decoyHash = ['scrypt', cost.N, cost.r, cost.p, '', ''].join('$')

const processKey = randomBytes(32)
const verdicts = new Map<string, Promise<boolean>>()

/** Identifies a try without keeping its password. It changes whenever the stored hash does. */
function fingerprintOf(password: string, hash: string): string {
  return createHmac('sha256', processKey).update(`${hash} ${password}`).digest('base64')
}

/** Checks a password. A right one is remembered, so Basic sign-in pays for scrypt only once. */
export async function verifyPassword(password: string, hash: string): Promise<boolean> {
  const fingerprint = fingerprintOf(password, hash)
  const verdict = verdicts.get(fingerprint) ?? matches(password, hash)
  if (verdicts.size >= maxRemembered) verdicts.clear()
  verdicts.set(fingerprint, verdict)
  const isRight = await verdict.catch(() => false)
  if (!isRight) verdicts.delete(fingerprint)
  return verdict
}
