//! The provider's command line.
