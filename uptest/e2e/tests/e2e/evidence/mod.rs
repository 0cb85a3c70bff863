//! What a real API server makes of the generated CRDs.

mod names;
mod rules;
mod served;
pub mod shared;
