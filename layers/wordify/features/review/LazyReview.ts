import { defineAsyncComponent } from 'vue'
import ReviewPlaceholder from './ReviewPlaceholder.vue'

/** `ReviewScreen`, fetched when it is first opened. After a failure, the next opening asks for it again. */
export const LazyReview = defineAsyncComponent({
  loader: () => import('./ReviewScreen.vue'),
  loadingComponent: ReviewPlaceholder,
  errorComponent: ReviewPlaceholder,
  // The table has already gone, so something must hold its room and the focus.
  delay: 0,
  suspensible: false,
})
