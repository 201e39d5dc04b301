/** True from a dialog's first opening in the browser. Its code is fetched no sooner, and it stays so that it can close. */
export function useHasOpened(isOpen: Readonly<Ref<boolean>>): Readonly<Ref<boolean>> {
  const hasOpened = ref(false)
  onMounted(() => watchEffect(() => (hasOpened.value ||= isOpen.value)))
  return hasOpened
}
