<script setup lang="ts">
const { isOn, isBlocked } = defineProps<{ isOn: boolean; isBlocked: boolean; toggle: ReturnType<typeof useRequest> }>()
defineEmits<{ dismiss: [] }>()

const texts = useTexts()
const message = computed(() => texts.value.alerts[isBlocked ? 'blocked' : isOn ? 'areOn' : 'offer'])
</script>

<template>
  <!-- It takes no focus, so play goes on. It follows its button in the keyboard's order. -->
  <section
    :aria-label="texts.alerts.title"
    class="fixed inset-x-2 top-14 z-40 mx-auto flex max-w-sm flex-col gap-3 whitespace-normal rounded-2xl bg-card p-4 text-base text-ink shadow-2xl"
    @keydown.esc.stop="$emit('dismiss')"
  >
    <p role="alert">
      {{ message }}
      <span v-if="toggle.problem.value" class="block text-danger">{{ texts.alerts.failed }}</span>
    </p>
    <div class="flex flex-wrap justify-end gap-2">
      <ActionButton
        kind="secondary"
        :label="isOn || isBlocked ? texts.close : texts.alerts.decline"
        @click="$emit('dismiss')"
      />
      <ActionButton
        v-if="!isBlocked"
        :label="isOn ? texts.alerts.turnOff : texts.alerts.turnOn"
        :is-busy="toggle.isBusy.value"
        @click="toggle.run"
      />
    </div>
  </section>
</template>
