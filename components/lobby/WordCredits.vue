<script setup lang="ts">
import { LANGUAGE_INFO, LANGUAGES } from 'wordify-ui/core'

const texts = useTexts()
</script>

<template>
  <footer class="text-center text-sm text-on-felt [&_a]:underline [&_a]:underline-offset-2 [&_a]:outline-on-felt">
    <p>
      {{ texts.wordCredits }}
      <template v-for="(language, index) in LANGUAGES" :key="language">
        {{ index > 0 ? ' · ' : '' }}
        <a :href="`/words/${language}.LICENSE.txt`" :lang="language">{{ LANGUAGE_INFO[language].name }}</a>
      </template>
    </p>
    <p class="mt-2">
      {{ texts.definitionCredits }} <a href="https://wordnet.princeton.edu/">WordNet</a> 3.1, © 2011 Princeton
      University
    </p>
  </footer>
</template>
