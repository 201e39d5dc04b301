<template>
  <!-- It takes its room from the table, so it covers nothing. -->
  <section
    class="felt flex flex-wrap items-center justify-center gap-x-3 gap-y-1 px-2 py-1 text-center text-sm text-on-felt"
  >
    <slot />
  </section>
</template>
