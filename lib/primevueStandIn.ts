// Stands in for the parts of PrimeVue that an unstyled Button and InputText import and never need: the theme
// engine, the themes' CSS, and Button's badge, spinner and ripple. The real `useStyle` would also inject a <style>,
// which a strict Content-Security-Policy forbids.
const nothing = (): void => {}

export const style = ''
export const css = (): string => ''
export const dt = nothing
export const useStyle = nothing
export const Theme = { transformCSS: css }
export const ThemeService = { on: nothing, off: nothing }
export default {}
