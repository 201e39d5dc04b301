import type { WordifyEvent } from 'wordify-ui/bundle'

const title = document.title

export function showTurnInTitle(event: WordifyEvent): void {
  if (event.type === 'turn') document.title = event.isMine ? `Your turn · ${title}` : title
  if (event.type === 'gameOver') document.title = title
}
