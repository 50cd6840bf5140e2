/**
 * Loaded into a server with `--import`. It kills the process at the first step that matches the
 * pattern in the file `KILL_PLAN`: before a statement goes to either engine, or after a file is
 * renamed. It removes the plan, so the next start runs on.
 */
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { Socket } from 'node:net'
import Database from 'better-sqlite3'

const plan = process.env.KILL_PLAN

function reach(step) {
  // It is empty for a moment while it is written.
  const pattern = fs.existsSync(plan) && fs.readFileSync(plan, 'utf8')
  if (!pattern || !new RegExp(pattern).test(step)) return
  fs.rmSync(plan, { force: true })
  process.kill(process.pid, 'SIGKILL')
}

function watch(prototype, name) {
  const method = prototype[name]
  prototype[name] = function (text, ...rest) {
    // PostgreSQL's statements name their schema.
    reach(String(text).replaceAll(/"\w+"\./g, ''))
    return method.call(this, text, ...rest)
  }
}

watch(Database.prototype, 'prepare')
watch(Socket.prototype, 'write')

const { renameSync } = fs
fs.renameSync = (from, to) => {
  renameSync(from, to)
  reach(`renamed to ${to}`)
}
syncBuiltinESMExports()
