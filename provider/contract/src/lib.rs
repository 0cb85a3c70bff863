//! The fields that every managed resource shares.
