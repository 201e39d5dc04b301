import type { Component } from 'vue'

export async function loadStudy(): Promise<Component> {
  return (await import('./StudyScreen.vue')).default
}
