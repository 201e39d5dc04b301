// These are also each error's `message`, so they lie beside the reader.
export { GCG_CAUSES as default } from '../../../../core/records/gcgCauses'
