import type { VelinClient } from '@velin/sdk'
import { expect } from 'vitest'
import type { TestServer } from './server.ts'
import { addStation, type Station } from './station.ts'

const file = `name;type;description;alarm;event;trigger;sendEmail;mailAddresses
PUMP.FAULT;BOOL;Čerpadlo 100% stojí;yes;yes;1;yes;pumps@example.com
FAN.FAULT;BOOL;Fan fault;yes;yes;3;yes;fans@example.com
`

/** A station whose pump failed once, before 1,200 changes of its fan's alarm and 600 messages. */
export async function addBuriedAlarm(server: TestServer, client: VelinClient): Promise<Station> {
  const station = await addStation(server, client, file)
  const { device, settle, project } = station
  await settle()
  await device.send()
  await device.send({ 'PUMP.FAULT': 1 })
  for (let count = 1; count <= 1200; count++) {
    await device.send({ 'FAN.FAULT': count % 2 })
    if (count % 100 === 0) await settle()
  }
  expect(await project.alarms.history({ limit: 2000 })).toHaveLength(1201)
  return station
}
