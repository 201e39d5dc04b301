// What the library build gives PrimeVue for its style loader and its theme's CSS. Our components are unstyled, yet
// PrimeVue would still inject a <style>, which a strict Content-Security-Policy forbids.
export const useStyle = (): object => ({})
export const style = ''
