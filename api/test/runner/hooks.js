// A module hook that gives everything outside this folder `./tap.ts` in the place of tap.
const HERE = new URL('.', import.meta.url).href

export function resolve(specifier, context, next) {
  const isReplaced = specifier === 'tap' && !context.parentURL.startsWith(HERE)
  return next(isReplaced ? `${HERE}tap.ts` : specifier, context)
}
