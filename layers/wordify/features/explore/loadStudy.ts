import type { Component } from 'vue'

/** A build that can have no chunks uses lib/bundle/loadStudy.ts in place of this file. */
export async function loadStudy(): Promise<Component> {
  return (await import('../study/StudyScreen.vue')).default
}
