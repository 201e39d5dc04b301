export interface Notice {
  kind: 'error' | 'offline' | 'online'
  text: string
  onClose?: () => void
  onRetry?: () => void
}
