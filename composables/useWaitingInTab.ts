/** While games wait for the visitor's move, the tab's title and icon say so, and the app's badge counts them. */
export function useWaitingInTab(count: Readonly<Ref<number>>, label: () => string): void {
  // Not every browser has a badge, and one that has may refuse it to a site that is not installed.
  onMounted(() => watchEffect(() => void navigator.setAppBadge?.(count.value).catch(() => {})))

  useHead({
    title: () => (count.value ? `${label()} · Wordify` : 'Wordify'),
    link: () => [
      { key: 'icon', rel: 'icon', type: 'image/svg+xml', href: count.value ? '/favicon-turn.svg' : '/favicon.svg' },
    ],
  })
}
