export default { build: { rollupOptions: { input: ['index.html', 'spanish.html', 'local.html'] } } }
