<script setup lang="ts">
/** Paths on a sheet of 24 by 24, drawn with a round pen. */
const ICONS = {
  logo: 'M3 21h10M7 21V3h10v4M17 7a3.5 3.5 0 1 0 .01 0M17 14v5',
  play: 'M7 4.5v15L19 12Z',
  daily: 'M4 6h16v14H4ZM8 3v5M16 3v5M8.5 14l2.5 2.5 4.5-4.5',
  climb: 'M2 20l7-11 4 6 3-4 6 9ZM9 9V2.5l5 2-5 2',
  rooms:
    'M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20c.5-7.5 12.5-7.5 13 0M16 5c4 .5 4 6 0 6.5M18 14.7c2 .8 3.3 2.6 3.5 5.3',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
  lists: 'M9 6h11M9 12h11M9 18h8M4 6h.5M4 12h.5M4 18h.5',
  stats: 'M5 20v-7M12 20V4M19 20V9',
  help: 'M12 3a9 9 0 1 0 .01 0M9.3 9.5c.3-3.3 5.6-3 5.4.1-.1 2-2.7 1.9-2.7 4M12 17v.1',
  settings: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0',
  sun: 'M12 8a4 4 0 1 0 .01 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M18.7 5.3l-1.4 1.4M6.7 17.3l-1.4 1.4',
  moon: 'M10.5 3.5a8.7 8.7 0 1 0 10 10 7 7 0 0 1-10-10',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .01 0',
  clue: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4',
  letter: 'M7 16l5-13 5 13M9 12h6M4 21h16',
  pause: 'M8 5v14M16 5v14',
  skip: 'M5 5v14l10-7ZM19 5v14',
  lock: 'M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4',
  sound: 'M3 9v6h4l5 4V5L7 9ZM16 9q2 3 0 6M19 6q4 6 0 12',
  silence: 'M3 9v6h4l5 4V5L7 9ZM16 9l6 6M22 9l-6 6',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  flag: 'M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0',
  again: 'M20 13a8 8 0 1 1-2.5-6.8L20 8.5M20 3.5v5h-5',
  enter: 'M19 6v8H6M10 10l-4 4 4 4',
  down: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4.5 13l5 5L20 6',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9Z',
}

defineProps<{ name: keyof typeof ICONS }>()
</script>

<template>
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path :d="ICONS[name]" /></svg>
</template>

<style scoped>
.icon {
  flex: none;
  width: 1.25em;
  height: 1.25em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
