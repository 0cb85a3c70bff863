//! The lifecycle runner, the demo and the benchmarks.
