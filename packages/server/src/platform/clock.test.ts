import { describe, expect, it } from 'vitest'
import { SteadyClock } from './clock.ts'
import { day, hour } from './time.ts'

describe('the steady clock', () => {
  function machine() {
    const times = { wall: 100 * day, monotonic: 0, uptime: 50 }
    const clock = new SteadyClock({
      wall: () => times.wall,
      monotonic: () => times.monotonic,
      uptime: () => times.uptime,
    })
    return { times, clock }
  }

  it('keeps its pace until it is told to follow a step', () => {
    const { times, clock } = machine()
    Object.assign(times, { wall: 100 * day + 10 - hour, monotonic: 10, uptime: 60 })
    expect([clock.now(), clock.pendingStep()]).toEqual([100 * day + 10, { set: -hour, slept: 0 }])
    clock.follow(clock.pendingStep())
    expect([clock.now(), clock.pendingStep()]).toEqual([times.wall, undefined])
  })

  it('takes a sleep of the machine for time that has passed, once', () => {
    const { times, clock } = machine()
    Object.assign(times, { wall: 100 * day + hour, uptime: 50 + hour })
    expect(clock.pendingStep()).toEqual({ set: 0, slept: hour })
    clock.follow(clock.pendingStep())
    times.wall += hour
    expect(clock.pendingStep()).toEqual({ set: hour, slept: 0 })
  })
})
