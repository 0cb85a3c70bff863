//! Reads Azure's OpenAPI documents and writes the catalog.
