<script setup lang="ts">
import { Code, House, LogIn, LogOut, Plus } from '@lucide/vue'
import { computed } from 'vue'
import MenuItem from '../../layers/wordify/features/menu/MenuItem.vue'
import { useTexts } from '../../layers/wordify/ui/useTexts'
import { logInUrl, SITE } from './site'
import { SITE_TEXTS } from '../../layers/wordify/locales/sets/site'

const props = defineProps<{ isLoggedIn: boolean }>()

const { t } = useTexts(SITE_TEXTS)

const links = computed(
  () =>
    [
      { text: 'home', icon: House, url: SITE.home },
      { text: 'newGame', icon: Plus, url: SITE.newGame },
      // The site's licence, the AGPL, requires this one.
      { text: 'sourceCode', icon: Code, url: SITE.source },
      props.isLoggedIn
        ? ({ text: 'logOut', icon: LogOut, url: SITE.logOut } as const)
        : ({ text: 'logIn', icon: LogIn, url: logInUrl() } as const),
    ] as const,
)
</script>

<template>
  <nav data-part="menu" :aria-label="t('moreActions')">
    <MenuItem v-for="{ text, icon, url } in links" :key="text" :icon="icon" :label="t(text)" :href="url" />
  </nav>
</template>
