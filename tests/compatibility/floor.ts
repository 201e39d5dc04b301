// The oldest browsers that the project supports, and what MDN's compatibility data says of them.
import { createRequire } from 'node:module'
import { BROWSER_FLOOR } from '../../lib/shared/vite'

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data')

const PHONES = { safari: 'safari_ios', chrome: 'chrome_android', firefox: 'firefox_android' }

const FLOOR = BROWSER_FLOOR.flatMap((target) => {
  const [, browser, version] = /(\D+)(.+)/.exec(target)
  return [browser, PHONES[browser]].map((name) => [name, version])
})

const isAtMost = (version, floor) => version.replace('≤', '').localeCompare(floor, 'en', { numeric: true }) <= 0

/** Whether every browser of the floor has a feature, as it is or with one of `prefixes`. */
export function isSupported({ __compat }, prefixes = []) {
  return FLOOR.every(([browser, floor]) =>
    [__compat.support[browser] ?? []]
      .flat()
      .some(
        ({ version_added, version_removed, flags, alternative_name, prefix }) =>
          version_added &&
          isAtMost(version_added, floor) &&
          !(version_removed && isAtMost(version_removed, floor)) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      ),
  )
}

/** A feature that the data does not know, such as a name of our own, is not lacking. */
export const isLacking = (feature, prefixes) => !!feature?.__compat && !isSupported(feature, prefixes)

export const childrenOf = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat')

/** The names, of `[name, feature]` pairs, that mean nothing that the floor has. */
export function lackingNames(features) {
  const known = features.filter(([, feature]) => feature.__compat)
  const supported = new Set(known.filter(([, feature]) => isSupported(feature)).map(([name]) => name))
  return new Set(known.map(([name]) => name).filter((name) => !supported.has(name)))
}
