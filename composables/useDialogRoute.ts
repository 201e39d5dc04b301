/** Whether a dialog is open, kept in the address as `?name` so that Back closes it. */
export function useDialogRoute(name: string): WritableComputedRef<boolean> {
  const router = useRouter()
  const route = router.currentRoute
  let isOwnEntry = false

  return computed({
    get: () => name in route.value.query,
    set(isOpen) {
      const to = { query: { ...route.value.query, [name]: isOpen ? null : undefined } }
      if (isOpen) void router.push(to)
      else if (isOwnEntry) router.back()
      else void router.replace(to)
      isOwnEntry = isOpen
    },
  })
}
