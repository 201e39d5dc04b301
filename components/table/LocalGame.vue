<script setup lang="ts">
import type { LocalTable, LocalTableOptions } from 'wordify-ui/local'

const OPTIONS = ['seats', 'language', 'level', 'names', 'rules'] as const

const { options } = defineProps<{ options: LocalTableOptions }>()
const emit = defineEmits<{ badOption: [option: (typeof OPTIONS)[number]] }>()

const texts = useTexts()
const game = shallowRef<LocalTable>()
const problem = ref('')
const define = computed(() => game.value && localMeanings(game.value))
const onEvent = useThemeEvents()
const actions = computed(() => [homeAction(texts.value)])
let hasLeft = false

async function open(): Promise<void> {
  problem.value = ''
  try {
    game.value = await (await import('wordify-ui/local')).openLocalTable(options)
    // No view will be mounted, whose unmounting would end the worker.
    if (hasLeft) game.value.transport.disconnect()
  } catch (error) {
    const { message } = error as Error
    const badOption = OPTIONS.find((option) => message.includes(`options.${option}`))
    if (badOption) emit('badOption', badOption)
    else problem.value = message
  }
}

onMounted(open)
onUnmounted(() => (hasLeft = true))
</script>

<template>
  <ProblemPage v-if="problem" :message="problem" @retry="open" />
  <main v-else class="felt h-dvh overflow-hidden">
    <h1 class="sr-only">Wordify</h1>
    <WordifyGame
      v-if="game"
      v-bind="game"
      :plan-ahead="true"
      :sound="true"
      :link-to="linkToPlace"
      :actions
      :define
      :on-event
    />
    <p v-else role="status" class="grid h-full place-items-center text-on-felt">{{ texts.loading }}</p>
  </main>
</template>
