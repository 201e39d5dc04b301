<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed, useId } from 'vue'
import { NAMED_RULES, nameOfRules, type Rules } from '../../../../core/game/rules'
import { titleOfRules } from '../../locales/sentences'
import { RULES_TEXTS } from '../../locales/sets/rules'
import { useTexts } from '../../ui/useTexts'
import { describeRules } from './sentences'

// Names the rules in use, and opens to explain and change them. `own` stays on offer if it is none of the named ones.
const props = defineProps<{ own?: Rules }>()
const rules = defineModel<Rules>({ required: true })

const texts = useTexts(RULES_TEXTS)
const id = useId()

const choices = computed(() => {
  const { challenge, clock } = rules.value
  const own = [rules.value, props.own].find((each) => each && !nameOfRules(each))
  return [...Object.values(NAMED_RULES).map((named) => ({ ...named, challenge, clock })), ...(own ? [own] : [])]
})
</script>

<template>
  <details data-part="rules" class="wf-group wf-px-1 wf-text-xs">
    <summary
      data-part="rules-name"
      class="wf-flex wf-min-h-7 wf-w-fit wf-cursor-pointer wf-list-none wf-items-center wf-gap-1 wf-text-muted [&::-webkit-details-marker]:wf-hidden"
    >
      {{ titleOfRules(texts, rules)
      }}<ChevronDown class="group-open:[transform:scaleY(-1)]" :size="14" aria-hidden="true" />
    </summary>
    <div class="wf-mb-2 wf-rounded-lg wf-bg-surface-raised wf-px-2 wf-pb-2">
      <div class="wf-flex wf-flex-wrap wf-gap-x-4" role="radiogroup" :aria-label="texts.t('rules')">
        <label v-for="(choice, at) in choices" :key="at" class="wf-flex wf-min-h-9 wf-items-center wf-gap-1.5">
          <input
            data-part="rules-choice"
            class="wf-study-radio"
            type="radio"
            :name="id"
            :checked="nameOfRules(choice) === nameOfRules(rules)"
            @change="rules = choice"
          />{{ titleOfRules(texts, choice) }}
        </label>
      </div>
      <ul data-part="rules-meaning" class="wf-list-disc wf-pl-4">
        <li v-for="sentence in describeRules(texts, rules)" :key="sentence">{{ sentence }}</li>
      </ul>
    </div>
  </details>
</template>
