//! What a real API server makes of the generated CRDs.

mod rules;
mod served;
pub mod shared;
