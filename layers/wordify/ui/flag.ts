/** The value of a hook's flag: present or absent, never "false". */
export function flag(isOn: unknown): '' | undefined {
  return isOn ? '' : undefined
}
