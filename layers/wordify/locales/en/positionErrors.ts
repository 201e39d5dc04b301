// These are also each error's `message`, so they lie beside the reader.
export { CGP_CAUSES as default } from '../../../../core/records/cgpCauses'
