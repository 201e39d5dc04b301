/** Made by `server/thinking/bundle.ts`, through `nuxt.config.ts`. */
declare module '#thinker-source' {
  const source: string
  export default source
}
