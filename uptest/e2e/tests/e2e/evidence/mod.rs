//! The CRDs against Azure's own examples.
