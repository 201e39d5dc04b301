import { readGcg, type GameRecord } from 'wordify-ui/core'

/** The record of a finished game on this server, with everyone's racks. */
export async function fetchServedRecord(id: string): Promise<GameRecord> {
  return readGcg(await $fetch<string>(`/api/games/${id}/record`, { timeout: REQUEST_TIMEOUT_MS }))
}
