/** Says in the tab's title and icon that it is the visitor's turn, and on the app's badge how many games wait. */
export function useTurnInTab(
  isMyTurn: Readonly<Ref<boolean>>,
  yourTurn: () => string,
  waitingCount?: Readonly<Ref<number>>,
): void {
  // Not every browser has a badge, and one that has may refuse it to a site that is not installed.
  if (waitingCount) onMounted(() => watchEffect(() => void navigator.setAppBadge?.(waitingCount.value).catch(() => {})))

  useHead({
    title: () => (isMyTurn.value ? `${yourTurn()} · Wordify` : 'Wordify'),
    link: () => [
      { key: 'icon', rel: 'icon', type: 'image/svg+xml', href: isMyTurn.value ? '/favicon-turn.svg' : '/favicon.svg' },
    ],
  })
}
