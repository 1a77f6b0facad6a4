export type PipelineStores = object
