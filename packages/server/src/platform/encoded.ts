/**
 * An answer, or an item of a stream, that its handler has already encoded with the call's schema.
 * It is for what many clients get alike, or what is too long to encode in one step.
 */
export class Encoded<Json extends string | Uint8Array = string> {
  /** One JSON value. That of a stream ends with its line break. */
  readonly json: Json

  constructor(json: Json) {
    this.json = json
  }
}
