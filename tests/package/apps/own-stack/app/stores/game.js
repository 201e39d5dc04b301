// The same id as one of the layer's stores.
export const useGameStore = defineStore('game', { state: () => ({ clicks: 0 }) })
