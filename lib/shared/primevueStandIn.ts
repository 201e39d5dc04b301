// Stands in for the parts of PrimeVue that an unstyled Button and InputText import and never need: the theme engine,
// each component's styles, and Button's badge, spinner and ripple. The real styles would also inject a <style>, which
// a strict Content-Security-Policy forbids.
const nothing = (): void => {}

export const Theme = {}
export const ThemeService = { on: nothing, off: nothing }
export default { extend: (): object => ({}), loadCSS: nothing }
