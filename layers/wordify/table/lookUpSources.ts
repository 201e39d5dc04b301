import { computed, type Ref } from 'vue'
import type { LookUpSources } from '../features/chat/useLookUps'
import type { Stores } from '../stores'
import type { TableSettings } from './options'

/** The one place that decides what may be asked about a word at this table. With no source, no look-up is offered. */
export function lookUpSources(
  { game, status }: Stores,
  settings: Readonly<Ref<TableSettings>>,
): Readonly<Ref<LookUpSources>> {
  return computed(() =>
    game.hidesVerdicts
      ? { host: null, hasServer: false }
      : { host: settings.value.define, hasServer: game.isSeated && status.services.dictionary },
  )
}
