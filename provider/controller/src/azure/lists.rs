//! Observing in bulk: one list call for each poll serves every resource in it, and their inline children.
//!
//! A list can be stale or abridged, so what it says can only ever spare a direct read.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use azure_native_catalog::ArmId;
use azure_native_json::Value;
use parking_lot::Mutex;
use tokio::{sync::OnceCell, time::Instant};
use tracing::debug;

use super::Session;
use crate::{
    cache::Objects,
    coordination::Tick,
    model::{ConfigKey, ListSource, inline_children},
};

/// Each resource is read directly at least once in this many polls.
pub const DIRECT_READ_EVERY: u64 = 20;

/// With fewer resources in it, a list saves too little to be worth its size.
const FEWEST_MEMBERS: usize = 3;

/// A list with this many items for each one of ours costs more, in pages and bytes, than direct reads.
const MOST_ITEMS_FOR_A_MEMBER: usize = 50;

/// What one credential sees of one source, at one poll interval.
type ListKey = (ConfigKey, ListSource, Duration);

#[derive(Default)]
pub struct Lists(Mutex<HashMap<ListKey, Arc<Listing>>>);

/// As text, which is far smaller; each is taken by the one object that wants it.
type Items = Mutex<HashMap<ArmId, Box<str>>>;

struct Listing {
    tick: u64,
    began: Instant,
    items: OnceCell<Result<Items, Unfit>>,
    /// How many of its items showed all that is declared, and how many did not.
    matched: AtomicUsize,
    differed: AtomicUsize,
}

/// One resource, as a list has it.
pub struct Item {
    pub body: Value,
    listing: Arc<Listing>,
}

impl Item {
    pub fn note_comparison(&self, matched: bool) {
        if matched { &self.listing.matched } else { &self.listing.differed }.fetch_add(1, Relaxed);
    }
}

/// The list is not asked for again until this many polls have passed.
struct Unfit {
    polls: u64,
}

pub struct ListRequest<'a> {
    pub config: &'a ConfigKey,
    pub session: &'a Session,
    pub source: &'a ListSource,
    pub interval: Duration,
    pub tick: Tick,
}

impl Listing {
    fn serves(&self, tick: Tick) -> bool {
        let polls = match self.items.get() {
            Some(Err(unfit)) => unfit.polls,
            _ if self.is_abridged() => DIRECT_READ_EVERY,
            _ => 1,
        };
        (self.tick..self.tick + polls).contains(&tick.number)
    }

    fn is_abridged(&self) -> bool {
        self.matched.load(Relaxed) == 0 && self.differed.load(Relaxed) >= FEWEST_MEMBERS
    }
}

impl Lists {
    /// The resource as this poll's list has it; `None` where it has to be read directly.
    pub async fn take(&self, request: ListRequest<'_>, id: &ArmId, objects: &Objects) -> Option<Item> {
        let members = objects.list_members(request.source);
        if members < FEWEST_MEMBERS {
            return None;
        }
        let listing = {
            let key = (request.config.clone(), request.source.clone(), request.interval);
            let mut lists = self.0.lock();
            lists.get(&key).filter(|listing| listing.serves(request.tick)).cloned().unwrap_or_else(|| {
                let fresh = Arc::new(Listing {
                    tick: request.tick.number,
                    began: Instant::now(),
                    items: OnceCell::new(),
                    matched: AtomicUsize::new(0),
                    differed: AtomicUsize::new(0),
                });
                lists.insert(key, fresh.clone());
                fresh
            })
        };
        if listing.tick != request.tick.number {
            return None;
        }
        let items = listing.items.get_or_init(|| fetch(&request, members, objects)).await.as_ref().ok()?;
        let text = items.lock().remove(id)?;
        Some(Item { body: serde_json::from_str(&text).ok()?, listing })
    }

    /// Forgets the lists that nobody is in any more.
    pub fn sweep(&self, objects: &Objects) {
        self.0.lock().retain(|(_, source, interval), listing| {
            listing.began.elapsed() < *interval * DIRECT_READ_EVERY as u32
                && objects.list_members(source) >= FEWEST_MEMBERS
        });
    }
}

async fn fetch(request: &ListRequest<'_>, members: usize, objects: &Objects) -> Result<Items, Unfit> {
    /// A list that hangs keeps all its members waiting, so it gets less time than other calls.
    const TIMEOUT: Duration = Duration::from_secs(20);

    let (kind, collection) = (request.source.shape(), &request.source.collection);
    let (mut ours, mut count) = (HashMap::new(), 0);
    let keep = |listed: Value| {
        count += 1;
        ours.extend(std::iter::once(&listed).chain(inline_children(kind, &listed)).filter_map(|item| {
            let id = item.get("id")?.as_str()?.parse().ok().filter(|id| objects.is_bound(id))?;
            Some((id, item.to_string().into()))
        }));
    };
    let list = request.session.list(collection, &request.source.api_version, keep);
    let listed = tokio::time::timeout(TIMEOUT, list).await;
    listed.map_err(|_| Unfit { polls: 2 })?.map_err(|error| {
        debug!(%collection, %error, "cannot list; reading directly");
        let refused = matches!(error.status(), Some(400 | 403 | 404 | 405));
        Unfit { polls: if refused { DIRECT_READ_EVERY } else { 1 } }
    })?;
    if count > members * MOST_ITEMS_FOR_A_MEMBER {
        return Err(Unfit { polls: DIRECT_READ_EVERY });
    }
    Ok(Mutex::new(ours))
}
