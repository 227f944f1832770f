const CHANNEL =
  /^(?:(?:https?:\/\/)?(?:\w+\.)?twitch\.tv\/(?:popout\/)?|[#@])?(\w{1,25})(?:[/?].*)?$/

/** The channel in a name, as people type it, or in a pasted address. Null if there is none. */
export const channelIn = (typed: string): string | null =>
  CHANNEL.exec(typed.trim().toLowerCase())?.[1] ?? null
