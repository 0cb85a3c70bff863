//! Who owns an ID.

use super::rig::*;
use crate::*;

fn pinned(name: &str, created: u64) -> Peer {
    Peer { binding: Binding::Owning(ID.clone()), created_at: at(created).wall, ..peer(name) }
}

#[test]
fn of_those_with_a_pin_the_one_that_stays_wins_and_then_the_older() {
    let leaving = |peer| Peer { deleting: true, ..peer };
    // The owner and whether it can hand over; whether the claim is exclusive.
    for (claimant, other, owner, is_exclusive) in [
        (peer("a"), peer("b"), None, true),
        (peer("a"), pinned("b", 0), Some(false), false),
        (peer("a"), leaving(pinned("b", 0)), Some(true), true),
        (peer("a"), Peer { writing: true, ..leaving(pinned("b", 0)) }, Some(false), false),
        (pinned("a", 0), pinned("b", 0), None, true),
        (pinned("a", 1), pinned("b", 0), Some(false), true),
        (pinned("a", 1), leaving(pinned("b", 0)), None, true),
        (leaving(pinned("a", 1)), leaving(pinned("b", 0)), None, true),
        (leaving(pinned("a", 0)), Peer { writing: true, ..leaving(pinned("b", 1)) }, Some(false), true),
    ] {
        let (found, exclusive) = arbitrate(&claimant, std::slice::from_ref(&other));
        assert_eq!(
            (found.map(|it| it.is_leaving), exclusive),
            (owner, is_exclusive),
            "{claimant:?} {other:?}"
        );
    }
}

#[test]
fn only_an_identity_that_can_read_contends_and_only_after_its_own_read_inherits() {
    let conflict = || Err(Problem::Conflict { id: ID.clone(), owner: "owner".into() }.into());
    let waits = || Err(Wait::Claim { object: "owner".into(), id: ID.clone() }.into());
    let (contends, owns) = (|| Binding::Contending(ID.clone()), || Binding::Owning(ID.clone()));
    for (shares_identity, is_leaving, observed, answer, binding) in [
        (false, false, None, Ok(Ownership::NeedRead), Binding::Unbound),
        (false, true, None, Ok(Ownership::NeedRead), Binding::Unbound),
        (false, false, Some(Observed::Absent), conflict(), Binding::Unbound),
        (false, false, Some(Observed::Settled), conflict(), contends()),
        (false, true, Some(Observed::Settled), Ok(Ownership::Ours), owns()),
        (true, false, None, conflict(), contends()),
        (true, true, None, Ok(Ownership::NeedRead), contends()),
        (true, true, Some(Observed::Absent), waits(), contends()),
    ] {
        let (mut rig, owner) = (Rig::new(), Owner { name: "owner".into(), shares_identity, is_leaving });
        observed.iter().for_each(|observed| rig.read(observed));
        let found = rig.on_claim(&ID, &ClaimResult::OwnedBy(owner.clone()), observed.as_ref());
        assert_eq!((found, rig.state().binding()), (answer, &binding), "{owner:?} {observed:?}");
    }
    assert_eq!(Rig::new().on_claim(&ID, &ClaimResult::Granted, None), Ok(Ownership::Ours));
    assert_eq!(Rig::new().on_claim(&ID, &ClaimResult::ClaimedBy("owner".into()), None), waits());
}

#[test]
fn an_owner_cannot_move_and_an_observer_that_does_forgets_what_it_saw() {
    let mut rig = Rig::owner();
    assert_eq!(rig.on_identity(&id("TABLE")), Ok(()));
    assert_eq!(
        rig.on_identity(&id("other")),
        Err(Problem::Moved { pinned: ID.clone(), named: id("other") }.into())
    );
    let mut rig = rig.allowed("O");
    rig.route(Ok(())).unwrap();
    rig.on_identity(&id("other")).unwrap();
    assert_eq!(
        (rig.state().binding(), rig.state().at_provider(), rig.mark()),
        (&Binding::Unbound, None, None)
    );
}

#[test]
fn neither_an_observer_nor_a_stranger_takes_a_child_from_its_parent() {
    let read = |letters| Peer { has_read: true, permissions: permissions(letters), ..peer("child") };
    let children = [read("OCUD"), read(""), read("O"), peer("stranger")];
    assert_eq!(children.map(|child| child.manages_resource()), [true, true, false, false]);
}
