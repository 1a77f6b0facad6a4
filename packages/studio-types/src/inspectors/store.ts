export type InspectorStores = object
