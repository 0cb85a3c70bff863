//! A local control plane, the simulator and the provider, together.
