/** Whether a game on this device can be promised to work with no network. */
export function useWorksOffline(): Readonly<Ref<boolean>> {
  const worksOffline = useState('worksOffline', () => useRequestHeader('save-data') !== 'on')
  onMounted(() => (worksOffline.value = storesWordsAhead()))
  return worksOffline
}
