import { mayHaveBeenDone } from '@velin/sdk'
import type { Step } from '../framework/steps.ts'
import { failureText } from './failure-text.ts'
import type { Host } from './page.ts'
import { type Paragraph, TextPage } from './pages/text-page.tsx'

/**
 * Makes changes that the server takes only one at a time. If it stops after the first, a page says
 * what became of each, as the command does.
 */
export async function runSteps(host: Host, steps: Step[]): Promise<void> {
  for (const [at, step] of steps.entries()) {
    try {
      if (steps.length > 1) host.flash({ text: `${at + 1} of ${steps.length}: ${step.label}…` })
      await step.run({ signal: host.signal })
    } catch (error) {
      const outcomes: Paragraph[] = [
        { text: failureText(error), tone: 'bad' },
        { label: mayHaveBeenDone(error) ? 'no answer' : 'failed', text: step.label, tone: 'bad' },
        ...steps.slice(0, at).map(({ label }) => ({ label: 'done', text: label })),
        ...steps.slice(at + 1).map(({ label }) => ({ label: 'not sent', text: label })),
      ]
      if (at > 0) host.open(new TextPage(host, `Stopped after ${at} of ${steps.length}`, outcomes))
      throw error
    }
  }
}
