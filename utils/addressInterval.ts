/** Safari refuses more than 100 changes of address in 10 seconds, which a held key would pass. */
export const ADDRESS_INTERVAL_MS = 120
