#!/usr/bin/env node
import { runCommandLine } from './command-line.ts'
import { processIo } from './framework/io.ts'

void runCommandLine(process.argv.slice(2), processIo()).then((exitCode) => {
  process.exitCode = exitCode
})
