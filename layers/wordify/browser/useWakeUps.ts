import { defaultDocument, useEventListener } from '@vueuse/core'
import type { Session } from '../session/session'

/** A socket can die unnoticed while the tab sleeps or the network is away. */
export function useWakeUps(session: Pick<Session, 'probe' | 'markOffline'>): void {
  useEventListener('online', () => session.probe())
  useEventListener('pageshow', (event) => event.persisted && session.probe())
  useEventListener('offline', () => session.markOffline())
  useEventListener(defaultDocument, 'visibilitychange', () => document.hidden || session.probe())
}
