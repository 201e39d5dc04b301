import { liveGame } from '../../fixtures/ownerSite/liveGame'
import { sampleOptions } from '../../fixtures/ownerSite/page'
import { GAME_ID } from '../../fixtures/ownerSite/site'
import { joinRoom } from '../../fixtures/practice'
import { PHONE } from '../support/table'
import { expect, reconnect, SMALL_DESKTOP, test, visit } from './support'

test.describe('on a phone', () => {
  test.use(PHONE)

  test('observers have their own room and read mark, and log in to chat', async ({ page, view, openSite }) => {
    const site = await openSite()
    await page.clock.install()
    for (const line of ['first', 'second']) site.game.say('observers', 'rosa_m', line)
    site.game.say('players', 'south', 'your move')

    await visit(page, site, null, '?from=tv&a=b%20c#top')
    await expect(view.part('open-notifications')).toHaveCount(0)
    await view.openPanel('chat')
    await expect(view.part('chat-message')).toHaveText([/first/, /second/])
    await expect(view.part('chat-input')).toHaveCount(0)
    await expect(page.getByText('The players cannot hear observers.')).toBeVisible()
    await page.getByRole('link', { name: 'Log in to chat' }).click()
    await expect(page).toHaveURL(`${site.origin}/login?returnUrl=%2Fgames%2F${GAME_ID}%3Ffrom%3Dtv%26a%3Db%2520c`)

    await visit(page, site, 'north')
    await expect(view.part('open-chat')).toHaveAttribute('data-unread')

    await visit(page, site, 'visitor')
    await view.openPanel('chat')
    await expect(page.getByText('The players cannot hear observers.')).toBeVisible()
    await view.say('third')
    await expect(view.part('chat-message')).toHaveText([/first/, /second/, /visitor.*third/])
    expect(site.game.chats.players.lines).toHaveLength(1)

    // The session ends while the page is open.
    await page.context().clearCookies()
    await view.part('close-panel').click()
    await reconnect(page, site)
    await view.openPanel('chat')
    await expect(page.getByRole('link', { name: 'Log in to chat' })).toBeVisible()
    await expect(view.part('chat-input')).toHaveCount(0)
  })
})

test.describe('on a desktop', () => {
  test.use(SMALL_DESKTOP)

  test('a word is looked up in lower case, and no line is sent twice', async ({ page, view, openSite }) => {
    const site = await openSite()
    const { game } = site
    await page.clock.install()
    await visit(page, site, 'north')
    await view.expectDraft('CATSER_')
    await view.type('H8', 'cat\n')
    await view.part('word').click()
    await expect(view.part('definition')).toContainText('A small feline.')
    await expect(view.part('definition')).toContainText('The cat sat & purred.')

    // The page waits only so long for a replay, and this test must not depend on its own speed.
    await page.clock.pauseAt(Date.now() + 10_000)
    let replayChat
    game.slowDatabase = new Promise((resolve) => (replayChat = resolve))
    game.dropsNextLine = true
    await view.say('once')
    await expect.poll(() => game.dropsNextLine).toBe(false)
    const answersBefore = game.answers
    await reconnect(page, site)
    // Frames arrive in order, so once the bell is lit the page has acted on the reply that overtook the replay.
    await expect.poll(() => game.answers).toBeGreaterThan(answersBefore)
    site.notify('north', sampleOptions().notifications[0])
    await expect(view.part('open-notifications')).toHaveAttribute('data-unread')
    replayChat()
    await expect(view.part('chat-message')).toHaveText([/once/])
    await page.clock.resume()
    await view.say('then')
    await expect(view.part('chat-message')).toHaveText([/once/, /then/])
    expect(game.chats.players.lines.map(({ payload }) => payload.message)).toEqual(['once', 'then'])
  })

  test('a definition that comes while the connection is down is not lost', async ({ page, view, openSite }) => {
    const site = await openSite()
    await page.clock.install()
    await visit(page, site, 'north')
    await expect(view.part('chat-input')).toHaveAttribute('placeholder', /!define/)
    await view.say('!define cat?')
    await expect(view.part('definition')).toHaveText([/A small feline/])

    let greet
    site.greeting = new Promise((resolve) => (greet = resolve))
    site.dropSockets()
    await expect(page.locator('[data-part=notice][data-kind=offline]')).toBeAttached()
    await joinRoom(site.game.room, 1).request('askDefinition', { word: 'dog' })
    greet()
    await page.clock.fastForward(5000)
    await expect(view.part('definition')).toHaveText([/A small feline/, /dog/])
  })

  test('a logged-in observer is offered chat, and no look-up', async ({ page, view, openSite }) => {
    await visit(page, await openSite(), 'visitor')
    await expect(view.part('chat-input')).toHaveAttribute('placeholder', 'Message')
    await expect(page.getByRole('group', { name: 'Messages' })).toHaveText('No messages yet')
  })

  test('two tiles that spell a digraph are refused in Spanish', async ({ page, view, openSite }) => {
    const site = await openSite(liveGame({ language: 'es', bag: [...'LLAMASE', ...'DONDEAS'] }))
    await page.addInitScript(() =>
      addEventListener('readystatechange', () => (document.documentElement.lang = 'es'), true),
    )
    await visit(page, site, 'north')
    await expect(page).toHaveTitle('Wordify | Te toca')
    for (const [index, letter] of [...'LLAMA'].entries())
      await view.rackTile(letter).dragTo(view.square(`${'HIJKL'[index]}8`))
    await view.part('submit').click()
    await expect(view.part('notice')).toHaveText(/ficha.*LL|LL.*ficha/)
  })
})
