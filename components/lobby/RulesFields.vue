<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

const texts = useTexts()
const preferences = usePreferencesStore()
const chosen = computed(() => describeRules(preferences.rules, texts.value))
</script>

<template>
  <details class="group/rules">
    <!-- The choice is remembered, so it shows while this is closed. Once open it goes last, where it moves no button. -->
    <summary
      class="flex cursor-pointer list-none items-start gap-1.5 rounded-lg py-1 [&::-webkit-details-marker]:hidden"
    >
      <ChevronRight :size="18" class="mt-[3px] shrink-0 group-open/rules:rotate-90" aria-hidden="true" />
      <span class="font-medium">{{ texts.rules.title }}</span>
      <span class="ml-1 min-w-0 pt-0.5 text-sm text-muted group-open/rules:hidden">{{ chosen }}</span>
    </summary>
    <div class="mt-2 flex flex-col gap-3 *:flex-col *:items-stretch">
      <ChoiceField
        :model-value="preferences.ruleChoices.rulesName"
        :label="texts.rules.kind"
        :values="RULE_CHOICES.rulesName"
        :name-of="(name) => texts.rules.names[name]"
        @update:model-value="preferences.choose({ rulesName: $event })"
      />
      <ChoiceField
        :model-value="preferences.ruleChoices.challenge"
        :label="texts.rules.challenge"
        :values="RULE_CHOICES.challenge"
        :name-of="(rule) => texts.rules.challenges[rule]"
        @update:model-value="preferences.choose({ challenge: $event })"
      />
      <p class="-mt-2 text-sm text-muted">
        {{ preferences.ruleChoices.challenge === 'void' ? texts.rules.voidHint : texts.rules.challengeHint }}
      </p>
      <ChoiceField
        :model-value="preferences.ruleChoices.minutes"
        :label="texts.rules.clock"
        :values="RULE_CHOICES.minutes"
        :name-of="(minutes) => (minutes ? `${minutes} min` : texts.rules.noClock)"
        @update:model-value="preferences.choose({ minutes: $event })"
      />
      <p class="text-sm text-muted">{{ chosen }}</p>
    </div>
  </details>
</template>
