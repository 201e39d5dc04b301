import { chat, initialise, passMove } from '../support/frames'
import { mouseOf } from '../support/pointers'
import { DESKTOP, expect, openGame, PHONE, synced, test } from '../support/table'

const backlog = (count) => Array.from({ length: count }, (_, index) => chat(index + 1, `line ${index + 1}`))

test.describe('on a desktop', () => {
  test.use(DESKTOP)

  test("an input method's Enter sends nothing", async ({ page, view }) => {
    const server = await openGame(page)
    await view.part('chat-input').focus()
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Input.imeSetComposition', { text: 'にほ', selectionStart: 2, selectionEnd: 2 })
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', windowsVirtualKeyCode: 229 })
    await page.keyboard.insertText('日本')
    await page.keyboard.press('Enter')
    expect(await server.next('say')).toEqual({ message: '日本' })
  })

  test('10,000 messages keep the page small, can be paged through, and do not hinder a drag', async ({
    page,
    view,
  }) => {
    await openGame(page, { options: { websocketUrl: null } })
    // Through a transport in the page, as Playwright relays a socket's frames slowly. Each still comes in its own task.
    await page.evaluate(
      (json) => {
        const { port1, port2 } = new MessageChannel()
        const connect = (listener) => {
          listener.onState('connected')
          port1.onmessage = ({ data }) => listener.onFrame(data)
          for (const frame of JSON.parse(json)) port2.postMessage(JSON.stringify(frame))
        }
        game.unmount()
        Wordify.createWordify('#game', {
          ...options,
          transport: { connect, send() {}, reconnect() {}, disconnect() {} },
        })
      },
      JSON.stringify([initialise(), ...backlog(10_000)]),
    )
    await expect(view.part('chat-message').last()).toContainText('line 10000', { timeout: 50_000 })
    await expect(view.part('chat-message').last()).toBeInViewport()
    expect(await page.locator('.wordify *').count()).toBeLessThan(1000)
    await mouseOf(page).drag(view.rackTile('C'), view.square('A1'))
    await view.expectDraft('ATSER_', { A1: 'C' })
    await page.getByRole('button', { name: 'Earlier messages' }).click()
    await expect(view.part('chat-message').last()).toContainText('line 9900')
    await expect(view.part('chat-message')).toHaveCount(100)
  })
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('opens at its end, and goes there again after sending', async ({ page, view }) => {
    const server = await openGame(page, { after: backlog(60) })
    await view.part('open-chat').tap()
    await expect(view.part('chat-message').last()).toBeInViewport()
    await view.part('chat-message').first().scrollIntoViewIfNeeded()
    await expect(view.part('chat-message').last()).not.toBeInViewport()
    await view.part('chat-input').fill('mine')
    await view.part('send').tap()
    await server.next('say')
    await expect(view.part('chat-message').filter({ hasText: 'mine' })).toBeInViewport()
    await expect(view.part('chat-input')).toBeFocused()
  })

  test("marks unread messages across reloads, but not the player's own or those seen arriving", async ({
    page,
    view,
  }) => {
    const server = await openGame(page, { after: [chat(1, 'mine', 'north')] })
    const button = view.part('open-chat')
    const readMark = () => page.evaluate(() => localStorage.getItem('wordify_lastSeenChat_one'))
    // Frames are read in order, so a move that follows the chat shows that it has arrived.
    const chatArrived = async () => {
      server.send(passMove(2))
      await page.waitForFunction(() => events.some(({ type }) => type === 'move'))
    }
    const reloadWith = async (frame) => {
      server.greeting.push(frame)
      await page.reload()
      await synced(page)
      await chatArrived()
    }
    await chatArrived()
    await expect(button).not.toHaveAttribute('data-unread')

    await reloadWith(chat(2, 'hello'))
    await expect(button).toHaveAttribute('data-unread', '')
    await button.tap()
    await expect(view.part('chat-message')).toHaveCount(2)
    await expect.poll(readMark).toBe('2')
    server.send(chat(3, 'seen'))
    await expect.poll(readMark).toBe('3')
    await view.part('close-panel').tap()
    await expect.poll(() => page.evaluate(() => history.state)).toBe(null)

    await reloadWith(chat(3, 'seen'))
    await expect(button).not.toHaveAttribute('data-unread')
    server.send(chat(4, 'new'))
    await expect(button).toHaveAttribute('data-unread', '')
  })

  test('a keyboard that shrinks the page leaves the box in view and the board at its size', async ({ page, view }) => {
    await openGame(page, { after: backlog(60) })
    const board = await view.part('board').boundingBox()
    await view.part('open-chat').tap()
    await view.part('chat-input').tap()
    await page.setViewportSize({ width: 390, height: 480 })
    await expect(view.part('chat-input')).toBeInViewport({ ratio: 1 })
    await expect(view.part('chat-message').last()).toBeInViewport()
    expect((await view.part('board').boundingBox()).width).toBe(board.width)
  })

  test('a keyboard that covers the page leaves the box above it', async ({ page, view }) => {
    await openGame(page)
    await view.part('open-chat').tap()
    await view.part('chat-input').tap()
    // No desktop browser has such a keyboard, so this reports one as iOS does.
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, 'height', { value: 500 })
      visualViewport.dispatchEvent(new Event('resize'))
    })
    const { y, height } = await view.part('chat-input').boundingBox()
    expect(y + height).toBeLessThanOrEqual(500)
    expect(y).toBeGreaterThan(400)
  })
})
