export default {
  explore: 'Explore',
  exploreLoading: 'Loading the study board…',
  exploreUnavailable: 'The study board could not be loaded. Check your connection, and reload the page.',
}
