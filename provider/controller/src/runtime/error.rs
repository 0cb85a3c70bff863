//! Why the controller stops.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no cluster to work on: run in a pod, or set KUBECONFIG")]
    FindCluster(#[source] Box<kube::config::InferConfigError>),
    #[error("cannot make a client for the cluster")]
    MakeClient(#[source] Box<kube::Error>),
    #[error("cannot listen on {address}")]
    Listen { address: String, source: io::Error },
    #[error("cannot listen for signals")]
    Signals(#[source] io::Error),
    #[error("the leader's lease could not be renewed in time; stopping, so that another replica can lead")]
    LostLeadership,
}
