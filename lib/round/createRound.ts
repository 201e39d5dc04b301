import * as v from 'valibot'
import { h } from 'vue'
import { checked, flagSchema, orElse } from '../../core/game/schema'
import type { GameStateInput } from '../../core/game/gameState'
import type { WordifyOptions } from '../../layers/wordify/table/options'
import { mountGame, optionsFrom, type WordifyInstance } from '../bundle/mountGame'
import { loadStudyFromViewer } from '../bundle/studyFromViewer'
import { createLogin } from './login'
import LogInLink from './LogInLink.vue'
import NotificationBell from './NotificationBell.vue'
import { createInbox } from './notifications'
import { createTurnAlerts } from './push'
import PushOffer from './PushOffer.vue'
import SiteMenu from './SiteMenu.vue'
import { SitePage } from './SitePage'

export interface RoundOptions extends WordifyOptions {
  /** True for a logged-in observer too. By default, whether the visitor has a seat. */
  isLoggedIn?: boolean | null
  /** The site's key for web push, in base64url. */
  vapidPublicKey?: string | null
  /** Newest first, as the site writes them. */
  notifications?: unknown[] | null
}

export interface RoundInstance extends WordifyInstance {
  updateNotifications(list: unknown[]): void
}

const siteSchema = v.object({
  isLoggedIn: orElse(flagSchema, null),
  vapidPublicKey: orElse(v.pipe(v.string(), v.trim()), null),
})

/** The site counts players from 1, whichever form its board has. What is no state is left for the view to refuse. */
function countedFromOne<State>(state: State): State {
  return state && typeof state === 'object' ? { firstPlayerNumber: 1, ...state } : state
}

/** The site's whole game page: the game, and the menu, title, notifications and alerts round it. */
export function createRound(element: string | Element, input: RoundOptions | GameStateInput): RoundInstance {
  const { notifications, isLoggedIn: loggedIn, vapidPublicKey, ...options }: RoundOptions = optionsFrom(input)
  const site = checked('options', siteSchema, { isLoggedIn: loggedIn, vapidPublicKey })
  const login = createLogin(site.isLoggedIn ?? !!options.initialState?.myPlayerNumber)
  const { isLoggedIn } = login
  const inbox = createInbox()
  inbox.replace(notifications)
  const alerts = createTurnAlerts(isLoggedIn.value ? site.vapidPublicKey : null)

  const game = mountGame(
    element,
    {
      ...options,
      initialState: countedFromOne(options.initialState),
      // The site's server has no such request.
      canResign: false,
      onOtherFrame(command, payload) {
        login.onFrame(command)
        inbox.onFrame(command, payload)
        options.onOtherFrame?.(command, payload)
      },
    },
    loadStudyFromViewer,
    {
      page: (stores) => h(SitePage, { ...stores, login }),
      actions: () => isLoggedIn.value && h(NotificationBell, { inbox, alerts }),
      menu: () => h(SiteMenu, { isLoggedIn: isLoggedIn.value }),
      offer: ({ focusBoard }) => isLoggedIn.value && alerts.isOffered.value && h(PushOffer, { alerts, focusBoard }),
      'no-chat': () => !isLoggedIn.value && h(LogInLink, { isVisitor: !login.hasEnded.value }),
    },
  )
  void alerts.start()

  const { updateState } = game
  return Object.assign(game, {
    updateState: (state: GameStateInput) => updateState(countedFromOne(state)),
    updateNotifications: inbox.replace,
  })
}
