//! Runs the real decisions through every history of one resource, its object and a rival, of any length, with up
//! to [`FAULTS`] faults. `MODEL_FAULTS` allows more, and CI sets it to 2.

mod azure;
mod shell;
mod world;

use std::collections::{HashSet, VecDeque};

use self::{
    azure::Who,
    shell::{Script, reconcile},
    world::{Rights, Setting, World},
};
use crate::{Outcome, Problem};

const FAULTS: usize = 1;

/// Rounds without faults in which any world must come to rest.
const ROUNDS: usize = 16;

#[derive(Clone, Debug)]
enum Step {
    Reconcile(Who, Script),
    Tick,
    EndOperation { fails: bool },
    EndDelay { lands: bool },
    Crash,
    Edit,
    ApplyRival,
    Delete(Who),
    Restore,
}

#[derive(Clone)]
struct Node {
    world: World,
    faults_left: usize,
    has_applied_rival: bool,
}

impl Node {
    fn steps(&self) -> Vec<Step> {
        let (azure, may_fail) = (&self.world.azure, self.faults_left > 0);
        let stays = |who: Who| self.world.objects[who].as_ref().is_some_and(|object| !object.deleting);
        let steps = [
            (Step::Reconcile(0, Script::new()), self.world.objects[0].is_some()),
            (Step::Reconcile(1, Script::new()), self.world.objects[1].is_some()),
            (Step::Tick, !matches!(azure.delayed, Some((_, true)))),
            (Step::EndOperation { fails: false }, azure.running.is_some()),
            (Step::EndOperation { fails: true }, azure.running.is_some() && may_fail),
            (Step::EndDelay { lands: true }, azure.delayed.is_some()),
            (Step::EndDelay { lands: false }, azure.delayed.is_some()),
            (Step::Crash, may_fail),
            (Step::Edit, stays(0) && self.world.object(0).value == 0),
            (Step::ApplyRival, !self.has_applied_rival),
            (Step::Delete(0), stays(0)),
            (Step::Delete(1), stays(1)),
            // A restore takes longer than a request can take to land.
            (Step::Restore, stays(0) && may_fail && azure.delayed.is_none()),
        ];
        steps.into_iter().filter_map(|(step, is_possible)| is_possible.then_some(step)).collect()
    }

    /// Also gives the steps that are this one with one more fault.
    fn after(&self, step: &Step) -> (Self, Vec<Step>) {
        let (mut next, mut variants) = (self.clone(), Vec::new());
        let world = &mut next.world;
        next.faults_left -= match step {
            Step::Reconcile(_, script) => script.len(),
            Step::Crash | Step::Restore | Step::EndOperation { fails: true } => 1,
            _ => 0,
        };
        match step {
            Step::Reconcile(who, script) => {
                let further = reconcile(world, *who, script)
                    .further_faults
                    .into_iter()
                    .filter(|_| next.faults_left > 0);
                variants.extend(further.map(|fault| Step::Reconcile(*who, [&script[..], &[fault]].concat())));
            }
            Step::Tick => world.tick(),
            Step::EndOperation { fails } => world.azure.finish(*fails),
            Step::EndDelay { lands } => end_delay(world, *lands),
            Step::Crash => world.crash(),
            Step::Edit => world.objects[0].iter_mut().for_each(|object| object.value = 1),
            Step::ApplyRival => {
                world.apply(1);
                next.has_applied_rival = true;
            }
            Step::Delete(who) => world.delete(*who),
            Step::Restore => world.restore(0),
        }
        (next, variants)
    }
}

fn end_delay(world: &mut World, lands: bool) {
    if let Some((sent, _)) = world.azure.delayed.take().filter(|_| lands) {
        world.land(sent);
    }
}

/// At rest, what is deleted is gone, an object that can own the resource does, and nothing is written.
fn comes_to_rest(mut world: World, known_to_rest: &mut HashSet<u64>) -> Result<(), &'static str> {
    let mut passed = Vec::new();
    for _ in 0..ROUNDS {
        passed.push(world.fingerprint());
        let mut is_at_rest = passed.last().is_some_and(|it| known_to_rest.contains(it));
        if !is_at_rest {
            end_delay(&mut world, true);
            world.azure.finish(false);
            let (mut is_quiet, mut is_wanted, mut is_matched) = (true, false, false);
            for who in 0..2 {
                let Some((value, deleting)) = world.objects[who].as_ref().map(|it| (it.value, it.deleting))
                else {
                    continue;
                };
                let reconciled = reconcile(&mut world, who, &Script::new());
                // One that may be from a backup, and cannot read, shows Azure's refusal until it gets its rights.
                let is_refused = matches!(reconciled.outcome, Outcome::Failed(Problem::Azure(..)));
                is_quiet &= !reconciled.wrote && (!deleting || is_refused && world.object(who).is_restored());
                is_wanted |= world.rights(who) != Rights::None;
                is_matched |= reconciled.outcome == Outcome::AtRest && world.azure.value == Some(value);
            }
            world.tick();
            is_at_rest = is_quiet && if is_wanted { is_matched } else { world.azure.value.is_none() };
        }
        if is_at_rest {
            known_to_rest.extend(passed);
            return Ok(());
        }
    }
    Err("a run without further faults comes to rest")
}

/// Breadth first, so that a failure shows a shortest history. Gives the number of states.
fn search(setting: Setting, faults: usize) -> usize {
    let mut queue = VecDeque::from([(
        Node { world: World::new(setting), faults_left: faults, has_applied_rival: false },
        None,
    )]);
    let (mut seen, mut known_to_rest) = (HashSet::new(), HashSet::new());
    // The last step to each state, and the state before it.
    let mut trail: Vec<(Step, Option<usize>)> = Vec::new();
    while let Some((node, index)) = queue.pop_front() {
        let mut steps = node.steps();
        while let Some(step) = steps.pop() {
            let (next, variants) = node.after(&step);
            steps.extend(variants);
            let (world, rival) = (next.world.fingerprint(), next.has_applied_rival);
            // One with more faults to spend has all the histories of this one.
            let is_new = !(next.faults_left..=faults).any(|left| seen.contains(&(world, rival, left)));
            let mut verdict = next.world.check();
            if is_new && !known_to_rest.contains(&world) {
                verdict = verdict.and_then(|()| comes_to_rest(next.world.clone(), &mut known_to_rest));
            }
            if let Err(rule) = verdict {
                let earlier = std::iter::successors(index, |index: &usize| trail[*index].1)
                    .map(|index| &trail[index].0);
                let mut history: Vec<_> = [&step].into_iter().chain(earlier).collect();
                history.reverse();
                panic!("Broken: {rule}\nWith {setting:?}, after {history:?}");
            }
            if is_new {
                seen.insert((world, rival, next.faults_left));
                trail.push((step, index));
                queue.push_back((next, Some(trail.len() - 1)));
            }
        }
    }
    seen.len()
}

fn check(rival: Rights) {
    let faults =
        std::env::var("MODEL_FAULTS").map_or(FAULTS, |text| text.parse().expect("MODEL_FAULTS is a number"));
    for has_operations in [false, true] {
        let setting = Setting { rival, has_operations };
        let states = search(setting, faults);
        println!("{setting:?}: {states} states with up to {faults} faults");
        assert!(states > 100, "the search has not got going");
    }
}

#[test]
fn nothing_is_lost_beside_a_rival_of_the_same_identity() {
    check(Rights::SameIdentity);
}

#[test]
fn nothing_is_lost_beside_a_rival_of_another_identity() {
    check(Rights::OtherIdentity);
}

#[test]
fn nothing_is_lost_beside_a_rival_without_rights() {
    check(Rights::None);
}
