/** A password for a person to copy once: 20 letters and digits. */
export function randomPassword(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(15))
  const password = btoa(String.fromCharCode(...bytes)).replace(/[+/]/g, 'x')
  // In a saved table, one that begins like a number would get an apostrophe in front.
  return /^\d/.test(password) ? randomPassword() : password
}
