/** A script of its own, with every catalogue in it, which only a Czech reader loads. */
export { toCzech } from '@velin/sdk/internal'
