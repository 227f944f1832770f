<!-- What guards every fifth ledge. It stands on the origin. -->
<template>
  <g class="imp">
    <path d="M15-12q17 2 13-17" />
    <path class="hide" d="M23-28l4-10 7 8Z" />
    <path class="horn" d="M-14-38q-8-8-4-18q3 8 12 11M14-38q8-8 4-18q-3 8-12 11" />
    <path d="M-7-6v6h-6M7-6v6h6M-18-22q-9-1-10-11" />
    <path class="hide" d="M-1-46c-26 1-25 41 0 41c27 1 26-42-2-41" />
    <path class="teeth" d="M-11-21q11 4 22-1q-3 11-11 11t-11-10ZM-4-19v7M4-19v7" />
    <path d="M-12-35l8 4M11-36l-8 5" />
    <path class="eyes" d="M-8-28h.1M6-28h.1" />
  </g>
</template>

<style scoped>
.imp {
  stroke-width: 1.8;
}

.hide {
  fill: var(--scarf);
}

.horn {
  fill: var(--gold);
}

.teeth {
  fill: var(--raised);
  stroke-width: 1.2;
}

.eyes {
  stroke-width: 4;
}
</style>
