export default {
  share: 'Share',
  linkCopied: 'Link copied',
  copyLink: 'Select this link and copy it.',
  noLink: 'The link could not be made.',
}
