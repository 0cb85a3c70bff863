//! Makes Azure's errors fit to be shown: it quotes what it refuses.

use azure_native_arm as arm;
use azure_native_catalog::Object;
use azure_native_json::Value;
use azure_native_lifecycle::{AzureError, ErrorKind, Outcome, Redactor, Stage};

use super::Reconciler;

/// A setting's shorter value, such as `true` or `debug`, would match ordinary words.
const SHORTEST_MASKED_SETTING: usize = 8;

impl Reconciler<'_> {
    pub(super) async fn on_azure_error(&mut self, stage: Stage, error: arm::Error) -> Outcome {
        let error = self.redacted(error).await;
        self.lifecycle.on_azure_error(stage, error)
    }

    /// Azure's text is shown only if every Secret that the pending write was made from is at hand to mask.
    pub(super) async fn redacted(&mut self, error: arm::Error) -> AzureError {
        let can_mask = self.load_secrets().await.is_ok()
            && self.lifecycle.state().pending().is_none_or(|pending| match &pending.secrets {
                Some(versions) => self.history.covers(versions),
                None => !has_secrets(&self.kind.body),
            });
        let (kind, retry_after) = (kind_of(&error), error.retry_after());
        let is_from_azure =
            error.status().is_some() || error.code().is_some() || error.correlation_id().is_some();
        let text = if can_mask || !is_from_azure {
            let manifest = Value::Object(self.spec.for_provider.clone());
            let settings = azure_native_plan::setting_values(&manifest);
            let settings =
                Redactor::new(settings.into_iter().filter(|value| value.len() >= SHORTEST_MASKED_SETTING));
            error.redacted(self.lifecycle.redactor.spellings().chain(settings.spellings())).to_string()
        } else {
            withheld(&error)
        };
        AzureError { kind, text, retry_after }
    }
}

fn kind_of(error: &arm::Error) -> ErrorKind {
    match error {
        _ if error.is_deferred() => ErrorKind::Deferred,
        _ if error.outcome_unknown() => ErrorKind::Unanswered,
        _ if error.status() == Some(412) => ErrorKind::LostRace,
        _ if error.is_busy() => ErrorKind::Busy,
        _ if error.rejects_body() => ErrorKind::Rejected,
        _ => ErrorKind::Refused,
    }
}

fn withheld(error: &arm::Error) -> String {
    // Some services put a sentence there.
    let code = error.code().filter(|code| code.chars().all(|it| it.is_ascii_alphanumeric() || it == '.'));
    let correlation = error.correlation_id().map(|id| format!(" (correlation ID {id})")).unwrap_or_default();
    format!(
        "{}: Azure's text is withheld, since it may quote a Secret's earlier value; the activity log has it{correlation}",
        code.unwrap_or("Failed")
    )
}

pub(super) fn has_secrets(object: &Object) -> bool {
    object.fields.iter().any(|field| field.secret || field.ty.innermost_object().is_some_and(has_secrets))
}
