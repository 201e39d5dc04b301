import { expect, it } from 'vitest'
import { h, useId } from 'vue'
import { mountApp } from '../../lib/shared/mountApp'

it('gives two apps on one page different ids', () => {
  const ids = []
  const mount = () =>
    mountApp(
      document.createElement('div'),
      () => h('p'),
      () => void ids.push(useId()),
    )
  for (const app of [mount(), mount()]) app.unmount()
  expect(new Set(ids).size).toBe(2)
})
