<script setup lang="ts" generic="Value">
import { useId } from 'vue'

defineProps<{ legend: string; values: readonly Value[]; labelOf: (value: Value) => string }>()
const chosen = defineModel<Value>({ required: true })

const name = useId()
</script>

<template>
  <fieldset>
    <legend>{{ legend }}</legend>
    <div class="options">
      <label v-for="value in values" :key="labelOf(value)">
        <input v-model="chosen" type="radio" :name :value />{{ labelOf(value) }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  font-size: 0.9rem;
}

legend {
  padding-bottom: 0.25rem;
  font-weight: 550;
}

.options {
  display: flex;
  gap: 0.35rem;
}

label {
  position: relative;
  display: grid;
  flex: 1;
  place-items: center;
  min-height: 2.5rem;
  padding-inline: 0.3rem;
  border: var(--pen) solid var(--line);
  border-radius: var(--corners);
  line-height: 1.2;
  text-align: center;
  background: var(--raised);
}

label:has(:checked) {
  border-color: var(--accent);
  font-weight: 650;
  color: var(--on-accent);
  background: var(--accent);
}

input {
  position: absolute;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

/* Clear of the label, and in another colour than the chosen one. */
input:focus-visible {
  outline-color: var(--ink);
  outline-offset: calc(var(--pen) * 2);
}

@media (forced-colors: active) {
  label:has(:checked) {
    border: 0.3rem double;
  }
}
</style>
