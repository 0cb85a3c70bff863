//! Looks up the IDs that the manifest gives by name, such as a role's.

use azure_native_lifecycle::{Action, Flow, Outcome, Stage};
use azure_native_wiring::take_names;

use super::{
    Reconciler,
    inputs::{Inputs, ResultSort},
};

impl Reconciler<'_> {
    /// Fills in what earlier look-ups found.
    pub(super) fn recall_names(&self, inputs: &mut Inputs) -> Flow {
        let names = take_names(self.kind, &inputs.id, &mut inputs.resolved);
        inputs.names = names.map_err(|problem| Outcome::invalid(Stage::Resolve, problem))?;
        for query in &inputs.names {
            let kept = query.kept(self.lifecycle.state().resolved_refs());
            kept.into_iter().for_each(|kept| query.fill(&mut inputs.resolved, &kept.values[0]));
        }
        Ok(())
    }

    /// A creation asks anew, since what had the name may have been replaced meanwhile.
    pub(super) async fn look_up_names(&mut self, inputs: &mut Inputs, action: Action) -> Flow {
        let mut results = Vec::new();
        for query in inputs.names.iter().filter(|query| action == Action::Create || !query.is_init) {
            let kept =
                query.kept(self.lifecycle.state().resolved_refs()).filter(|_| action != Action::Create);
            let result = match kept.cloned() {
                Some(kept) => kept,
                None => match self.session().await?.look_up(query).await {
                    // Nothing tells us when one of that name is made, so this is tried again.
                    Ok(listed) => query
                        .choose(&listed)
                        .map_err(|problem| Outcome::unavailable(Stage::Resolve, problem))?,
                    Err(error) => return Err(self.on_azure_error(Stage::Resolve, error).await),
                },
            };
            query.fill(&mut inputs.resolved, &result.values[0]);
            results.push(result);
        }
        self.keep_results(ResultSort::Name, &results);
        Ok(())
    }
}
