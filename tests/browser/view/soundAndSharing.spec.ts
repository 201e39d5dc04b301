import { boardMove, initialise } from '../support/frames'
import { expect, openGame, PHONE, test } from '../support/table'

test.use(PHONE)

test('sound comes from real Web Audio, and comes back after a call on iOS', async ({ page, view }) => {
  // Only iOS has the `interrupted` state, and refuses to resume during the call.
  await page.addInitScript(() => {
    window.heard = 0
    window.AudioContext = class extends AudioContext {
      get state() {
        return window.isInterrupted ? 'interrupted' : super.state
      }
      async resume() {
        if (window.isInCall) throw new DOMException('Failed to start the audio device', 'InvalidStateError')
        window.isInterrupted = false
        return super.resume()
      }
      createOscillator() {
        const tone = super.createOscillator()
        if (!window.isInterrupted) tone.onended = () => heard++
        return tone
      }
    }
  })
  await openGame(page, { options: { sound: true } })
  const heard = () => page.evaluate('heard')
  await view.type('A1', 'c')
  await expect.poll(heard).toBeGreaterThan(0)

  await page.evaluate('isInterrupted = isInCall = true')
  await page.keyboard.type('a')
  await view.expectDraft('TSER_', { A1: 'C', B1: 'A' })
  await page.evaluate('heard = 0; isInCall = false')
  await page.keyboard.type('t')
  await expect.poll(heard).toBeGreaterThan(0)
})

test('the picture goes to the share sheet, and is saved only if that fails', async ({ page, view }) => {
  await page.addInitScript(() => {
    window.shared = []
    navigator.canShare = () => true
    navigator.share = async ({ files: [file] }) => {
      const isInGesture = window.event?.type === 'click'
      const { width } = await createImageBitmap(file)
      shared.push({ name: file.name, type: file.type, width, isInGesture })
      if (window.failure) throw new DOMException('', window.failure)
    }
  })
  await openGame(page, { frame: initialise({ moves: [boardMove(0, 'H8', 'HELLO')] }) })
  const saved = []
  page.on('download', (download) => saved.push(download.suggestedFilename()))
  await view.openPanel('history')

  for (const [index, failure] of ['', 'AbortError', 'NotAllowedError'].entries()) {
    await page.evaluate((name) => (window.failure = name), failure)
    await view.part('export-image').tap()
    await expect.poll(() => page.evaluate('shared.length')).toBe(index + 1)
  }
  const picture = { name: 'north-south.png', type: 'image/png', width: 1152, isInGesture: true }
  expect(await page.evaluate('shared')).toEqual([picture, picture, picture])
  await expect.poll(() => saved).toEqual([picture.name])
})
