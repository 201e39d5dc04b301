<template>
  <footer class="mx-auto max-w-2xl text-center text-sm text-on-felt [&_a]:underline [&_a]:underline-offset-2">
    Words from <a href="https://github.com/sindresorhus/word-list">word-list</a> by Sindre Sorhus and
    <a href="https://github.com/words/an-array-of-spanish-words">an-array-of-spanish-words</a> by Zeke Sikelianos (MIT
    licence). Definitions from <a href="https://wordnet.princeton.edu/">WordNet</a> 3.1, © 2011 Princeton University
    (WordNet licence).
  </footer>
</template>
