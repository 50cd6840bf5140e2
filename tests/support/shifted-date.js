/** Preloaded into a server by `fakeClock`. It shifts `Date` in every thread, and nothing else. */
import { readFileSync, writeFileSync } from 'node:fs'
import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads'

const key = 'shifted-date'
if (isMainThread) setEnvironmentData(key, new SharedArrayBuffer(8))
const shift = new BigInt64Array(getEnvironmentData(key))

if (isMainThread) {
  const file = process.env.SHIFTED_DATE_FILE ?? ''
  let applied = ''
  const follow = () => {
    const wanted = readFileSync(file, 'utf8')
    if (wanted === applied || wanted === '') return
    applied = wanted
    Atomics.store(shift, 0, BigInt(wanted))
    writeFileSync(`${file}.applied`, wanted)
  }
  follow()
  setInterval(follow, 20).unref()
}

const trueNow = Date.now
const now = () => trueNow() + Number(Atomics.load(shift, 0))
globalThis.Date = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
})
