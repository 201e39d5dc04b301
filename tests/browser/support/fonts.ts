/** On Linux the layouts are measured in Liberation Sans. With another font they would fail for no clear reason. */
export async function requireLiberationFonts({ page }) {
  if (process.platform !== 'linux') return
  const isInstalled = await page.evaluate(() =>
    new FontFace('probe', 'local("Liberation Sans")').load().then(
      () => true,
      () => false,
    ),
  )
  if (!isInstalled) throw new Error('The layout tests need the Liberation fonts. On Debian, install fonts-liberation.')
}
