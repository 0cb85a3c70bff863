//! The catalog's model and text format.
