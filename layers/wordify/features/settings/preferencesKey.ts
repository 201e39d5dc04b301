// These stand apart from the schema, so that a page which only follows the theme downloads none of the view.
export const PREFERENCES_KEY = 'wordify_settings'
export const PREFERENCES_VERSION = 1
