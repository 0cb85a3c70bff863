//! Calls to Azure.

mod lists;
mod sessions;

pub use self::{
    lists::{DIRECT_READ_EVERY, ListRequest, Lists},
    sessions::{Session, Sessions},
};
