<script setup lang="ts">
import { linksTo, type Language } from '#shared/games'

const { gameId, tokens, language } = defineProps<{
  title: string
  language: Language
  gameId: string
  /** By seat. A seat with no token gets no link. */
  tokens: (string | null)[]
}>()
const visible = defineModel<boolean>('visible', { required: true })

const origin = useOrigin()
const texts = computed(() => TABLE_TEXTS[language])
const seatLinks = computed(() =>
  tokens.flatMap((token, seat) =>
    token ? [{ label: `${texts.value.player} ${seat + 1}`, url: linksTo(origin, gameId, token).url }] : [],
  ),
)
</script>

<template>
  <PrimeDialog
    v-model:visible="visible"
    :header="title"
    :draggable="false"
    :close-button-props="{ severity: 'secondary', text: true, rounded: true, 'aria-label': texts.close }"
    modal
    dismissable-mask
    class="w-[calc(100%-1.5rem)] max-w-lg"
  >
    <p v-if="seatLinks.length > 0" class="mb-4 text-muted">{{ texts.linksHint }}</p>
    <div class="flex flex-col gap-4">
      <GameLink v-for="link in seatLinks" :key="link.url" v-bind="link" :language />
      <GameLink :label="texts.watch" :url="linksTo(origin, gameId).url" :language />
    </div>
  </PrimeDialog>
</template>
