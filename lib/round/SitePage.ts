import { defineComponent, watch, watchEffect } from 'vue'
import { SITE_TEXTS } from '../../layers/wordify/locales/sets/site'
import type { Stores } from '../../layers/wordify/stores'
import type { PageNotice } from '../../layers/wordify/stores/status'
import { useTexts } from '../../layers/wordify/ui/useTexts'
import type { Login } from './login'
import { logInUrl, SITE } from './site'
import { useTabTitle } from './useTabTitle'

/** Draws nothing. It keeps the tab's title and the login true to the game, and gives notices their links to the site. */
export const SitePage = defineComponent(
  ({ game, status, login }: Pick<Stores, 'game' | 'status'> & { login: Login }) => {
    const { t } = useTexts(SITE_TEXTS)
    useTabTitle(game)

    watch(
      () => status.isSynced,
      (isSynced) => isSynced && login.onJoined(game.isSeated),
    )
    watch(() => status.connection, login.onDrop, { flush: 'sync' })
    // The session offers the chat box again whenever the chat changes rooms.
    watch([login.isLoggedIn, () => status.isSynced], ([isLoggedIn]) => status.setCanChat(isLoggedIn), {
      immediate: true,
    })

    function notice(): PageNotice | null {
      if (status.problem?.reason === 'gameGone') {
        return { text: t('gameGone'), link: { label: t('home'), href: SITE.home } }
      }
      if (!login.hasEnded.value) return null
      return { text: t('loggedOut'), link: { label: t('logIn'), href: logInUrl() } }
    }
    watchEffect(() => status.setPageNotice(notice()))

    return () => null
  },
  {
    props: {
      game: { type: Object, required: true },
      status: { type: Object, required: true },
      login: { type: Object, required: true },
    },
  },
)
