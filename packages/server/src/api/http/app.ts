import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import cors from '@fastify/cors'
import helmet from '@fastify/helmet'
import multipart from '@fastify/multipart'
import serveFiles from '@fastify/static'
import { messageOf } from '@velin/sdk'
import { aboutRequests, sentenceHeader } from '@velin/sdk/internal'
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify'
import { cannotStart } from '../../platform/cannot-start.ts'
import type { Settings } from '../../platform/settings/read-settings.ts'
import type { Services } from '../../projects/services.ts'
import type { Workers } from '../calls/workers.ts'
import { addApiRoutes } from './api-routes.ts'
import { sendRefusal, toRefusal } from './refusal.ts'
import { addStreamSockets } from './stream-sockets.ts'

const commaList = (text: string): string[] => text.split(',').map((item) => item.trim())

function readTls({ tlsCert, tlsKey }: Settings): { cert: Buffer; key: Buffer } | null {
  if (!tlsCert) return null
  try {
    return { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) }
  } catch (error) {
    throw cannotStart('invalid', `The TLS files cannot be read: ${messageOf(error)}.`)
  }
}

async function addSecurityHeaders(app: FastifyInstance, settings: Settings): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // The component library sets styles inline, and backgrounds are fetched with a token.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'blob:', 'data:'],
        workerSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    strictTransportSecurity: settings.tlsCert ? { includeSubDomains: false } : false,
  })
  if (!settings.allowOrigin) return
  await app.register(cors, {
    origin: commaList(settings.allowOrigin),
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: ['Velin-Error', sentenceHeader, 'Retry-After', 'Date'],
    maxAge: 3600,
  })
}

/** The API, with the console at `/` and the runner at `/runner`. */
export async function createApp(services: Services, workers: Workers): Promise<FastifyInstance> {
  const { settings, log } = services
  const refuse = (error: unknown, request: FastifyRequest, reply: FastifyReply): void =>
    sendRefusal(reply, toRefusal(error, log, `${request.method} ${request.routeOptions.url}`))
  const app = Fastify({
    https: readTls(settings),
    trustProxy: settings.trustProxy ? commaList(settings.trustProxy) : false,
    // An SMS set's numbers travel in the path.
    routerOptions: { maxParamLength: 16_384 },
    forceCloseConnections: 'idle',
    frameworkErrors: refuse,
  }) as unknown as FastifyInstance

  app.setErrorHandler(refuse)
  app.setNotFoundHandler(({ method, url }, reply) => {
    sendRefusal(reply, {
      code: 'not-found',
      message: aboutRequests.noRoute({ method, path: url.replace(/\?.*/s, '') }),
    })
  })
  // A route reads its own body, and only after it has checked sign-in and access.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', (_request, _body, done) => done(null))
  await app.register(multipart, { throwFileSizeLimit: false })
  await addSecurityHeaders(app, settings)
  addApiRoutes(app, services, workers)
  addStreamSockets(app)
  await app.register(serveFiles, {
    root: fileURLToPath(new URL('./web', import.meta.url)),
    redirect: true,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      const isHashed = /[\\/]assets[\\/][^\\/]+$/.test(path)
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache')
    },
  })
  return app
}
