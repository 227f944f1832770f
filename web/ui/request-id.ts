/** Marks one request, so that sending it again does nothing twice. `randomUUID` needs HTTPS. */
export const newRequestId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')
