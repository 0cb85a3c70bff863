//! What may be a secret is not quoted in a status, an event or the log.

use azure_native_simulator::{Class, Fault, Refusal};
use serde_json::json;

use super::lab::{Lab, met};

async fn visible(t: &Lab, name: &str) -> String {
    format!("{} {:?} {}", t.get(name).await.data["status"], t.events(name).await, t.provider().logs())
}

/// The message with which an operation fails that quotes the password that its Secret no longer has.
async fn failure_after_rotation(t: &Lab, restarts: bool) -> String {
    let (name, id) = ("PostgreSQLFlexibleServer/db", t.arm("DBforPostgreSQL/flexibleServers/db"));
    let set_password = async |value: &str| {
        let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "db"}, "stringData": {"password": value}});
        t.apply(&secret.to_string()).await;
    };
    set_password("outgoing-marker").await;
    let failure = Refusal::new(400, "WeakPassword", "The password outgoing-marker will not do.");
    let _failing = t.inject_once(&id, Class::Write, Fault::FailOperation(failure));
    let running = t.inject_once(&id, Class::Write, Fault::HoldOperation);
    let password = json!({"name": "db", "key": "password"});
    t.declare_in_group(
        name,
        json!({"administratorLogin": "admin1", "administratorLoginPasswordSecretRef": password}),
    )
    .await;
    met(&running, 1).await;
    t.wait(name, "to store its operation", |it| it.data["status"]["operation"]["phase"] == "Running").await;

    set_password("incoming-marker").await;
    if restarts {
        t.provider().restart().await.unwrap();
    }
    t.further(2, Class::Poll, &id).await;
    drop(running);
    let message = t.event(name, "CannotCreateExternalResource").await.message.unwrap();
    t.settled(name).await;
    assert!(!visible(t, name).await.contains("outgoing-marker"), "{message}");
    message
}

#[tokio::test]
async fn a_password_that_changed_during_an_operation_is_masked_or_else_the_text_is_withheld() {
    let t = Lab::private().await;
    let masked = failure_after_rotation(&t, false).await;
    assert!(masked.contains("The password *** will not do."), "{masked}");
    let withheld = failure_after_rotation(&t.neighbour().await, true).await;
    assert!(withheld.starts_with("WeakPassword: ") && withheld.contains("correlation ID"), "{withheld}");
    assert!(!withheld.contains("will not do"), "{withheld}");
}

#[tokio::test]
async fn an_edit_of_a_setting_shows_no_value_though_azure_quotes_one() {
    let t = Lab::shared().await;
    let (name, id) = ("app/ContainerApp/app", t.arm("App/containerApps/app"));
    let settings = |mode: &str| {
        let env = json!([{"name": "MODE", "value": mode}, {"name": "KEY", "value": "setting-marker"}]);
        json!({"template": {"containers": [{"name": "api", "env": env}]}})
    };
    t.declare_in_group(name, settings("setting-marker-old")).await;
    t.settled(name).await;
    let _refusal =
        t.inject_once(&id, Class::Write, Fault::error(400, "BadSetting", "Not setting-marker-new."));
    t.change(name, settings("setting-marker-new")).await;
    let [refused, updated] =
        [t.event(name, "CannotUpdateExternalResource").await, t.event(name, "UpdatedExternalResource").await];
    let messages = [refused.message.unwrap(), updated.message.unwrap()].concat();
    assert!(messages.contains("MODE") && messages.contains("Not ***."), "{messages}");
    assert!(!(messages + &t.provider().logs()).contains("setting-marker"));
}
