import { Readable } from 'node:stream'
import { type Call, type CallName, listCalls, VelinError } from '@velin/sdk'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { admit, type Knock } from '../calls/access.ts'
import { execute } from '../calls/execute.ts'
import type { Admission, Job, Outcome } from '../calls/job.ts'
import type { Workers } from '../calls/workers.ts'
import { WriteGate } from '../calls/write-gate.ts'
import { requestSeconds } from '../features/monitoring/metrics.ts'
import type { Services } from '../services/services.ts'
import { watchAccess } from './access-watch.ts'
import { readFormBody, readJsonBody } from './body.ts'
import { toRefusal } from './refusal.ts'
import { sendChunks } from './streaming.ts'

type NamedCall = Call & { name: CallName }

/** Parsing more than this would hold up the HTTP thread. */
const largeJson = 512 * 1024

const jsonLimits = { admin: 'jsonBytes', user: 'userBytes' } as const

/** Signing in and out, and a plant's operation, never wait for a backup. */
function waitsAtGate({ name, method, access, alone }: NamedCall): boolean {
  if (/^(alarms|deviceStatus|session)\./.test(name)) return false
  return method !== 'GET' && !alone && access !== 'anyone' && !access.startsWith('member')
}

function knockOf({ headers, ip, params }: FastifyRequest): Knock {
  const header = (name: string): string | undefined => headers[name]?.toString()
  return {
    address: ip,
    authorization: header('authorization'),
    currentProject: header('current-project'),
    viewAs: header('velin-view-as'),
    param: Object.values(params ?? {})[0],
  }
}

/** Adds a route for each call of the contract. */
export function addApiRoutes(app: FastifyInstance, services: Services, workers: Workers): void {
  const { limits } = services.settings
  const gate = new WriteGate()
  const openStreams = new Set<AbortController>()

  async function readJob(
    call: NamedCall,
    request: FastifyRequest,
    admission: Admission,
  ): Promise<Job> {
    const jsonLimit = admission.caller ? jsonLimits[admission.caller.kind] : 'anonymousBytes'
    return {
      ...admission,
      name: call.name,
      address: request.ip,
      params: { ...(request.params as object) },
      query: { ...(request.query as object) },
      json: call.body && (await readJsonBody(request.raw, jsonLimit, limits)),
      form: call.form && (await readFormBody(request, limits)),
    }
  }

  function run(
    call: Call,
    job: Job,
    request: FastifyRequest,
    signal: AbortSignal,
  ): Promise<Outcome> {
    if (call.upload) {
      const content = Readable.toWeb(
        Readable.from(request.raw.iterator({ destroyOnReturn: false })),
      )
      return execute(services, job, signal, content as ReadableStream<Uint8Array>)
    }
    const isHeavy = call.heavy || (call.changes && (job.json?.length ?? 0) > largeJson)
    return isHeavy ? workers.run(job, signal) : execute(services, job, signal)
  }

  async function serve(
    call: NamedCall,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const abort = new AbortController()
    const { signal } = abort
    reply.raw.once('close', () => {
      if (!reply.raw.writableFinished)
        abort.abort(new VelinError('invalid', 'The client has gone.'))
    })
    const admitNow = (): Promise<Admission> => admit(services, call, knockOf(request))
    const admission = await admitNow()
    const job = await readJob(call, request, admission)

    // Only a reading stream can stay open for ever. One that writes is left to finish.
    const isEndless =
      call.method === 'GET' && call.returns !== undefined && 'stream' in call.returns
    const leave = waitsAtGate(call) ? await gate.enter() : undefined
    const watch = isEndless ? watchAccess(services.events, admission, admitNow, abort) : undefined
    if (isEndless) openStreams.add(abort)
    try {
      const start = (): Promise<Outcome> => run(call, job, request, signal)
      const outcome = await (call.alone ? gate.alone(start) : start())
      if ('json' in outcome) {
        reply.type('application/json; charset=utf-8').send(outcome.json)
        return reply
      }
      await sendChunks(reply, outcome.chunks, {
        type: call.returns && 'bytes' in call.returns ? call.returns.bytes : undefined,
        signal,
        ready: async () => watch?.settled(),
        refusalOf: (error) => toRefusal(error, services.log, call.name),
      })
      return reply
    } catch (error) {
      throw signal.aborted ? signal.reason : error
    } finally {
      leave?.()
      watch?.stop()
      openStreams.delete(abort)
    }
  }

  app.addHook('preClose', async () => {
    for (const stream of openStreams) {
      stream.abort(new VelinError('unavailable', 'The server is stopping.'))
    }
  })

  for (const call of listCalls()) {
    app.route({
      method: call.method,
      url: `/api${call.path}`,
      exposeHeadRoute: !call.returns || !('stream' in call.returns || 'bytes' in call.returns),
      async onResponse(_request, { statusCode: status, elapsedTime }) {
        requestSeconds.observe({ call: call.name, status }, elapsedTime / 1000)
      },
      handler: (request, reply) => serve(call, request, reply.header('Cache-Control', 'no-store')),
    })
  }
}
