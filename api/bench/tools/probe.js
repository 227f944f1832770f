// Loaded into each server, and idle until asked. It is JavaScript, so the product needs no loader.
import { setTimeout as sleep } from 'node:timers/promises'

/** @type {NodeJS.Timeout | undefined} */
let ticker
let longestStallMs = 0

function watchEventLoop() {
  let lastTick = performance.now()
  longestStallMs = 0
  clearInterval(ticker)
  ticker = setInterval(() => {
    const now = performance.now()
    longestStallMs = Math.max(longestStallMs, now - lastTick)
    lastTick = now
  }, 1)
}

/** @param {import('./server.js').Question} question */
async function answer(question) {
  if (question === 'watch the event loop') watchEventLoop()
  if (question === 'collect garbage') globalThis.gc?.()
  // A stall that has only just ended is counted at the next tick.
  await sleep(2)
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage()
  const { rss, heapUsed } = process.memoryUsage()
  /** @type {import('./server.js').Usage} */
  const usage = {
    cpuMicroseconds: userCPUTime + systemCPUTime,
    residentBytes: rss,
    peakResidentBytes: maxRSS * 1024,
    heapBytes: heapUsed,
    longestStallMs,
  }
  process.send?.(usage)
}

process.on('message', (/** @type {import('./server.js').Question} */ question) => {
  void answer(question)
})

// However the benchmark ends, its servers end with it.
process.on('disconnect', () => process.exit())
