// Loaded into each server, and idle until asked. It is JavaScript, so the product needs no loader.
import { setTimeout as sleep } from 'node:timers/promises'

/** @type {NodeJS.Timeout | undefined} */
let ticker
let longestHoldMs = 0

function watchEventLoop() {
  let lastTick = performance.now()
  longestHoldMs = 0
  clearInterval(ticker)
  ticker = setInterval(() => {
    const now = performance.now()
    longestHoldMs = Math.max(longestHoldMs, now - lastTick)
    lastTick = now
  }, 1)
}

/** @param {import('./server.js').Question} question */
async function answer(question) {
  if (question === 'watch the event loop') watchEventLoop()
  // A hold that has only just ended is counted at the next tick.
  await sleep(2)
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage()
  /** @type {import('./server.js').Usage} */
  const usage = {
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    peakResidentBytes: maxRSS * 1024,
    longestHoldMs,
  }
  process.send?.(usage)
}

process.on('message', (/** @type {import('./server.js').Question} */ question) => {
  void answer(question)
})

// However the benchmark ends, its servers end with it.
process.on('disconnect', () => process.exit())
