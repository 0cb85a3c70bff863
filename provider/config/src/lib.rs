//! Provider configs, and the credentials that they name.
