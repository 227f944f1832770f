// Dates are ISO strings such as 2026-12-25: they have no time zone, and they sort as text.
export const HOUR_MS = 60 * 60 * 1000
export const DAY_MS = 24 * HOUR_MS

export function dateInUtc(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN
  // Date.parse rolls 30 February over into March.
  return !Number.isNaN(time) && dateInUtc(time) === text
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS
}
