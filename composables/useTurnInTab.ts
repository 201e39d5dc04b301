/** Says in the tab's title and icon that it is the visitor's turn. */
export function useTurnInTab(isMyTurn: Readonly<Ref<boolean>>, yourTurn: () => string): void {
  useHead({
    title: () => (isMyTurn.value ? `${yourTurn()} · Wordify` : 'Wordify'),
    link: () => [
      { key: 'icon', rel: 'icon', type: 'image/svg+xml', href: isMyTurn.value ? '/favicon-turn.svg' : '/favicon.svg' },
    ],
  })
}
