import { useEventListener } from '@vueuse/core'
import { onScopeDispose, type Ref } from 'vue'

/** Pitches in hertz, seconds between them, seconds that each rings, and milliseconds of vibration. */
const SOUNDS = {
  tile: [[330], 0, 0.06, 8],
  turn: [[587, 880], 0.11, 0.35, 30],
  refusal: [[196, 156], 0.11, 0.18, 60],
  message: [[1047], 0, 0.25, 15],
  bingo: [[523, 659, 784, 1047], 0.08, 0.35, 40],
  end: [[392, 523, 659, 784, 1047], 0.14, 0.7, 80],
} satisfies Record<string, [number[], number, number, number]>

const VOLUME = 0.16

export type PlaySound = (name: keyof typeof SOUNDS, delay?: number) => void

/** Short tones, made on the spot, and a light vibration. While `isOn` is false no audio is even set up. */
export function useSounds(root: Readonly<Ref<HTMLElement | null>>, isOn: () => boolean): PlaySound {
  let audio: AudioContext | undefined

  function wake(): AudioContext | undefined {
    // Until the player has touched the page, tones would only queue up, to be heard all at once.
    if (!isOn() || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return undefined
    audio ??= new AudioContext()
    // After a call, iOS leaves it `interrupted`. During one it refuses, and the next gesture tries again.
    if (['suspended', 'interrupted'].includes(audio.state)) audio.resume().catch(() => {})
    return audio
  }

  // Safari starts audio only within a gesture.
  useEventListener(root, ['pointerup', 'keyup'], wake)
  onScopeDispose(() => void audio?.close())

  return (name, delay = 0) => {
    const context = wake()
    if (!context) return
    const [pitches, gap, length, vibration] = SOUNDS[name]
    navigator.vibrate?.(vibration)
    pitches.forEach((pitch, index) => {
      const start = context.currentTime + delay + index * gap
      const [tone, volume] = [context.createOscillator(), context.createGain()]
      tone.type = 'triangle'
      tone.frequency.value = pitch
      volume.gain.setValueAtTime(VOLUME, start)
      volume.gain.exponentialRampToValueAtTime(0.001, start + length)
      tone.connect(volume).connect(context.destination)
      tone.start(start)
      tone.stop(start + length)
    })
  }
}
