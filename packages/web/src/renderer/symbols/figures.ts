import type { SymbolName } from '@velin/sdk/internal'
import { breaker, contact, generator, transformer } from './electrical.ts'
import { boiler, chiller, coolingTower, exchanger, heater } from './heat.ts'
import { flowMeter, meter, sensor } from './instruments.ts'
import {
  blower,
  compressor,
  dosingPump,
  fan,
  mixer,
  motor,
  pump,
  submersiblePump,
} from './machines.ts'
import type { Figure } from './parts.ts'
import {
  checkValve,
  controlValve,
  damper,
  motorValve,
  reliefValve,
  threeWayValve,
  valve,
} from './valves.ts'
import { filter, openTank, silo, tank, vessel, well } from './vessels.ts'

export const figures: Record<SymbolName, Figure> = {
  pump,
  dosingPump,
  submersiblePump,
  compressor,
  fan,
  blower,
  motor,
  mixer,
  valve,
  motorValve,
  controlValve,
  threeWayValve,
  checkValve,
  reliefValve,
  damper,
  tank,
  openTank,
  well,
  vessel,
  silo,
  filter,
  boiler,
  heater,
  exchanger,
  chiller,
  coolingTower,
  flowMeter,
  meter,
  sensor,
  breaker,
  switch: contact,
  transformer,
  generator,
}
