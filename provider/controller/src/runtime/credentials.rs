//! Holds the Secrets of configs that have users. A namespace's deletion takes Secrets before the resources that
//! need them, and none can be made there again. A Secret that is deleted by itself is let go, since that is how
//! some replace or revoke one.

use std::time::Duration;

use tracing::warn;

use crate::{
    cache::Count,
    context::Context,
    kubernetes::Error,
    model::{ConfigKey, NamespacedName},
};

/// Of a Secret that is held, or should be.
#[derive(Default)]
pub struct Need {
    /// Its configs that have users, each with whether it is being deleted.
    pub configs: Vec<(ConfigKey, bool)>,
    /// How long ago its deletion was asked for, when `configs` was read. The verdict can come much later.
    pub deleted_for: Option<Duration>,
}

#[derive(Debug, PartialEq)]
enum Verdict {
    Keep,
    /// What is deleted along with it may not have been seen yet.
    KeepForNow,
    KeepIfNamespaceIsDeleted,
    Release,
}

fn judge(configs: &[(ConfigKey, bool)], deleted_for: Option<Duration>, delay: Duration) -> Verdict {
    match deleted_for {
        _ if configs.is_empty() => Verdict::Release,
        None => Verdict::Keep,
        Some(_) if configs.iter().any(|(_, is_deleting)| *is_deleting) => Verdict::Keep,
        Some(age) if age < delay => Verdict::KeepForNow,
        Some(_) => Verdict::KeepIfNamespaceIsDeleted,
    }
}

/// Returns false if it has to run again, even if nothing changes.
pub async fn settle(context: &Context, name: &NamespacedName, need: &Need, count: Count) -> bool {
    match carry_out(context, name, need, count).await {
        Ok(is_final) => is_final,
        Err(Error::Outdated) => true,
        Err(error) => {
            warn!(secret = %name, %error, "cannot hold or release the credentials' Secret");
            false
        }
    }
}

async fn carry_out(
    context: &Context,
    name: &NamespacedName,
    need: &Need,
    count: Count,
) -> Result<bool, Error> {
    let (Context { held_secrets, cluster, secrets, .. }, configs) = (context, &need.configs);
    match judge(configs, need.deleted_for, context.timing().report_delay()) {
        Verdict::Keep => held_secrets.hold(cluster, secrets, name).await.map(|()| true),
        Verdict::KeepForNow => Ok(false),
        Verdict::KeepIfNamespaceIsDeleted => {
            // Users in other namespaces are not being deleted, and would keep this one for ever.
            if !(has_users_in(context, &name.namespace, configs)
                && cluster.is_terminating(&name.namespace).await?)
            {
                held_secrets.release(cluster, name).await?;
            }
            Ok(true)
        }
        Verdict::Release => held_secrets.release_unused(cluster, name, count).await,
    }
}

fn has_users_in(context: &Context, namespace: &str, configs: &[(ConfigKey, bool)]) -> bool {
    (context.objects.in_namespace(namespace).iter())
        .any(|object| object.has_finalizer() && configs.iter().any(|(config, _)| *config == object.config))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deleted_secret_is_kept_only_for_a_teardown() {
        let config = |is_deleting| (ConfigKey { namespace: None, name: "default".into() }, is_deleting);
        let seconds = |seconds| Some(Duration::from_secs(seconds));
        for (configs, deleted_for, verdict) in [
            (vec![], None, Verdict::Release),
            (vec![], seconds(0), Verdict::Release),
            (vec![config(false)], None, Verdict::Keep),
            (vec![config(false), config(true)], seconds(99), Verdict::Keep),
            (vec![config(false)], seconds(9), Verdict::KeepForNow),
            (vec![config(false)], seconds(10), Verdict::KeepIfNamespaceIsDeleted),
        ] {
            assert_eq!(judge(&configs, deleted_for, Duration::from_secs(10)), verdict);
        }
    }
}
