//! Emits a kind's CustomResourceDefinition from the catalog.
