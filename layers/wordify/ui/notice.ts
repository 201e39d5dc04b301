export interface Notice {
  kind: 'error' | 'offline' | 'online'
  text: string
  /** A page to go on to. */
  link?: { label: string; href: string }
  onClose?: () => void
  onRetry?: () => void
}
