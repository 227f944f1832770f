/** The code of a room or a list, in two halves that are easy to read out. */
export const formatCode = (code: string): string => code.replace(/^(\d{4})(?=\d)/, '$1 ')
