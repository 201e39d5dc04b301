<script setup lang="ts">
import { Code, House, LogIn, LogOut, Menu, Plus } from '@lucide/vue'
import { useTexts } from '../../layers/wordify/ui/useTexts'
import DropDown from './DropDown.vue'
import { logInUrl, SITE } from './site'
import { SITE_TEXTS } from '../../layers/wordify/locales/sets/site'

const props = defineProps<{ isLoggedIn: boolean }>()

const { t } = useTexts(SITE_TEXTS)

const links = [
  { text: 'home', icon: House, url: SITE.home },
  { text: 'newGame', icon: Plus, url: SITE.newGame },
  // The site's licence, the AGPL, requires this one.
  { text: 'sourceCode', icon: Code, url: SITE.source },
  props.isLoggedIn
    ? ({ text: 'logOut', icon: LogOut, url: SITE.logOut } as const)
    : ({ text: 'logIn', icon: LogIn, url: logInUrl() } as const),
] as const
</script>

<template>
  <DropDown data-part="open-menu" :icon="Menu" :label="t('menu')" :title="t('menu')" :width="220">
    <nav data-part="menu" :aria-label="t('menu')">
      <a v-for="{ text, icon, url } in links" :key="text" class="wf-dropdown-row" :href="url">
        <component :is="icon" />{{ t(text) }}
      </a>
    </nav>
  </DropDown>
</template>
