import type { Component } from 'vue'
import { defineContext } from '../../ui/context'

export type StudyLoader = () => Promise<Component>

/** Each entry says where its study board comes from, so that a game's script need not hold one. */
export const studyLoaderContext = defineContext<StudyLoader>('study loader')
