<script setup lang="ts">
import { PlainButton } from '../../ui/buttons'
import { THEMES } from '../../ui/look'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useTexts } from '../../ui/useTexts'
import { BOARD_COLOURS, SWITCHES, type Preferences } from './preferences'

defineProps<{ preferences: Preferences }>()
defineEmits<{ choose: [change: Partial<Preferences>] }>()

const CHOICES = { theme: THEMES, colours: BOARD_COLOURS }

const { t } = useTexts()
</script>

<template>
  <ModalDialog :title="t('settings')">
    <div data-part="settings" class="wf-scroller -wf-mx-1 wf-px-1 wf-pb-1">
      <div v-for="(options, name) in CHOICES" :key="name" class="wf-mb-3" role="group" :aria-label="t(name)">
        <p class="wf-mb-1 wf-font-semibold" aria-hidden="true">{{ t(name) }}</p>
        <div class="wf-flex wf-gap-1.5">
          <PlainButton
            v-for="option in options"
            :key="option"
            class="wf-grid wf-min-h-9 wf-min-w-0 wf-flex-1 wf-items-center wf-rounded-lg wf-border-2 wf-border-transparent wf-bg-surface-raised wf-p-1 wf-text-sm aria-pressed:wf-border-accent aria-pressed:wf-font-semibold"
            :aria-pressed="preferences[name] === option"
            @click="$emit('choose', { [name]: option })"
          >
            <span
              v-if="name === 'colours'"
              class="wf-swatch wf-mb-1 wf-h-6 wf-self-start wf-rounded-sm"
              :data-colours="option"
            />
            {{ t(option) }}
          </PlainButton>
        </div>
      </div>
      <PlainButton
        v-for="name in SWITCHES"
        :key="name"
        class="wf-switch wf-flex wf-min-h-10 wf-w-full wf-items-center wf-justify-between wf-gap-2 wf-text-left"
        role="switch"
        :aria-checked="preferences[name]"
        @click="$emit('choose', { [name]: !preferences[name] })"
      >
        {{ t(name) }}
      </PlainButton>
    </div>
  </ModalDialog>
</template>
