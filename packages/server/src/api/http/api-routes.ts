import { listCalls } from '@velin/sdk'
import { aboutRequests, errorOf, keyedJson } from '@velin/sdk/internal'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { loggedAs } from '../../accounts/actor.ts'
import type { Services } from '../../projects/services.ts'
import { admit, admitAgain, type Knock } from '../calls/access.ts'
import { Dispatch } from '../calls/dispatch.ts'
import type { Admission, Job, NamedCall } from '../calls/job.ts'
import type { Workers } from '../calls/workers.ts'
import { requestSeconds } from '../metrics.ts'
import { watchAccess } from './access-watch.ts'
import { readFormBody, readJsonBody, streamedBody } from './body.ts'
import { toRefusal } from './refusal.ts'
import { watchForStall } from './stalls.ts'
import { sendChunks } from './streaming.ts'

const jsonLimits = { admin: 'jsonBytes', user: 'userBytes' } as const

function knockOf({ headers, ip, params }: FastifyRequest): Knock {
  const header = (name: string): string | undefined => headers[name]?.toString()
  const target = {
    currentProject: header('current-project'),
    viewAs: header('velin-view-as'),
    param: Object.values(params ?? {})[0],
  }
  return { address: ip, authorization: header('authorization'), target }
}

function answerOf({ returns }: NamedCall): 'json' | 'stream' | 'download' {
  if (returns && 'stream' in returns) return 'stream'
  return returns && 'bytes' in returns ? 'download' : 'json'
}

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject)
    signal.throwIfAborted()
    signal.addEventListener('abort', () => reject(signal.reason))
  })
}

/** Adds a route for each call of the contract. */
export function addApiRoutes(app: FastifyInstance, services: Services, workers: Workers): void {
  const { limits, stallSeconds } = services.settings
  const dispatch = new Dispatch(services, workers)
  /** A stop waits for no stream, report or search. A read that heeds no signal is still answered. */
  const openReads = new Set<AbortController>()

  async function readBody(
    call: NamedCall,
    request: FastifyRequest,
    { caller }: Admission,
  ): Promise<Pick<Job, 'json' | 'form'>> {
    const jsonLimit = caller ? jsonLimits[caller.kind] : 'anonymousBytes'
    return {
      json: call.body && (await readJsonBody(request.raw, jsonLimit, limits)),
      form: call.form && (await readFormBody(request, limits)),
    }
  }

  function cutOffIfStalled(head: Job, reply: FastifyReply, abort: AbortController): () => void {
    return watchForStall(reply, stallSeconds, (stall) => {
      const who = { from: head.address, ...(head.caller && loggedAs(head.caller)) }
      const about = { route: head.name, ...who, seconds: stallSeconds }
      services.log.warn(`A client stopped ${stall}, and was cut off`, about)
      const message = aboutRequests.stalled({ seconds: stallSeconds })
      abort.abort(errorOf('invalid', message))
      if (stall === 'sending') reply.header('Connection', 'close')
      else reply.raw.destroy()
    })
  }

  async function serve(
    call: NamedCall,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const abort = new AbortController()
    const { signal } = abort
    reply.raw.once('close', () => {
      if (!reply.raw.writableFinished) abort.abort(errorOf('invalid', aboutRequests.clientGone()))
    })
    const knock = knockOf(request)
    const head: Job = {
      ...(await admit(services, call, knock)),
      name: call.name,
      address: knock.address,
      target: knock.target,
      params: { ...(request.params as object) },
      query: { ...(request.query as object) },
      wantsKeys: request.headers.accept?.includes(keyedJson) ?? false,
    }

    // A read owes no body and holds nothing, so its client may pause. A write is left to finish.
    const isRead = call.method === 'GET'
    const endStallWatch = isRead && !call.alone ? undefined : cutOffIfStalled(head, reply, abort)
    const watch =
      isRead && answerOf(call) !== 'json'
        ? watchAccess(services.events, head, () => admitAgain(services, call, head), abort)
        : undefined
    if (isRead && answerOf(call) !== 'download') openReads.add(abort)
    try {
      const job = { ...head, ...(await unlessAborted(readBody(call, request, head), signal)) }
      const outcome = await (call.upload
        ? dispatch.receive(call, job, signal, streamedBody(request.raw, signal))
        : dispatch.run(call, job, signal))
      if ('json' in outcome) {
        reply.type('application/json; charset=utf-8').send(outcome.json)
        return reply
      }
      await sendChunks(reply, outcome.chunks, {
        type: call.returns && 'bytes' in call.returns ? call.returns.bytes : undefined,
        wantsKeys: job.wantsKeys,
        signal,
        ready: async () => watch?.settled(),
        refusalOf: (error) => toRefusal(error, services.log, call.name),
      })
      return reply
    } catch (error) {
      throw signal.aborted ? signal.reason : error
    } finally {
      endStallWatch?.()
      watch?.stop()
      openReads.delete(abort)
    }
  }

  app.addHook('preClose', async () => {
    for (const read of openReads) {
      read.abort(errorOf('unavailable', aboutRequests.stopping()))
    }
  })

  for (const call of listCalls()) {
    app.route({
      method: call.method,
      url: `/api${call.path}`,
      exposeHeadRoute: answerOf(call) === 'json',
      async onResponse(_request, { statusCode: status, elapsedTime }) {
        requestSeconds.observe({ call: call.name, status }, elapsedTime / 1000)
      },
      handler: (request, reply) => serve(call, request, reply.header('Cache-Control', 'no-store')),
    })
  }
}
