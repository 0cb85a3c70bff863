//! The planner's behaviour, through its public interface.

mod behaviours;
mod children;
mod codec;
mod confidential;
mod growth;
mod meaning;
mod memory;
mod merging;
mod omissions;
mod overrides;
mod properties;
mod rejections;
mod respellings;
mod rig;
mod rules;
mod shapes;
mod shared;
mod upgrade;
