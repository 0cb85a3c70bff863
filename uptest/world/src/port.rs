//! Ports for programs that must be told theirs.

use std::{
    net::{Ipv4Addr, TcpListener, UdpSocket},
    ops::Range,
};

use anyhow::{Context, Result};

/// Below the ports that the kernel hands out, so that no connection takes one while its server is down.
const RANGE: Range<u16> = 20000..30000;

/// A free TCP port on loopback, which no other world takes while this is held.
pub struct Port {
    pub number: u16,
    /// The UDP port of the same number is the lock: it is seen by every process, and leaves nothing behind.
    _lock: UdpSocket,
}

impl Port {
    pub fn reserve() -> Result<Self> {
        let reserve = |number| {
            let lock = UdpSocket::bind((Ipv4Addr::LOCALHOST, number)).ok()?;
            TcpListener::bind((Ipv4Addr::LOCALHOST, number)).ok()?;
            Some(Self { number, _lock: lock })
        };
        let mut tries = (0..1000).map(|_| fastrand::u16(RANGE));
        tries.find_map(reserve).with_context(|| format!("found no free port on loopback in {RANGE:?}"))
    }
}
