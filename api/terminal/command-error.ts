/** A failure that the user can mend. The command prints its message as one line, with no stack. */
export class CommandError extends Error {}
