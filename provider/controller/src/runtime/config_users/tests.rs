//! The accounting beside a config's first user, at every moment at which that can come.

use azure_native_contract::FINALIZER;
use azure_native_lifecycle::{Flow, Outcome};

use super::{
    api_server::{ApiServer, HANGING, TICK, Tenant, config, secret},
    *,
};
use crate::{
    model::{CachedObject, test_key},
    reconcile::usage,
};

fn user(finalizers: &[&str]) -> Arc<CachedObject> {
    let metadata = json!({"name": "user", "namespace": "test", "uid": "user", "finalizers": finalizers});
    let spec = json!({"providerConfigRef": {"kind": "ProviderConfig", "name": "own"}});
    let text = json!({"metadata": metadata, "spec": spec}).to_string();
    CachedObject::new(test_key("user").kind, serde_json::from_str(&text).unwrap()).into()
}

async fn hold(context: &Context) -> Flow {
    loop {
        match usage::hold(context, &user(&[])).await {
            Err(Outcome::Stale) => sleep(TICK).await,
            outcome => return outcome,
        }
    }
}

async fn store_finalizer(context: &Context) {
    sleep(TICK * 9).await;
    let user = user(&[FINALIZER]);
    context.objects.put(&user, None);
    context.configs.on_joined(&user.key);
    context.usages.recount();
}

#[tokio::test(start_paused = true)]
async fn a_config_and_its_secret_stay_held_from_their_first_user_to_their_last() {
    for (was_held, lag) in [(false, 0), (true, 0), (false, 7), (true, 7), (true, 30)] {
        for arrival in 0..60 {
            let case =
                format!("held before: {was_held}, watch behind by {lag}, user after {arrival} half ticks");
            let tenant = Tenant { config_is_held: was_held, secret_is_held: was_held, ..Tenant::default() };
            let (server, context) = ApiServer::start(&[("test", tenant)], TICK * lag);
            let accounting = tokio::spawn(account(context.clone()));
            sleep(TICK * arrival / 2).await;

            hold(&context).await.unwrap();
            let joined = server.tenant("test");
            assert!(joined.config_is_held && joined.secret_is_held, "{case}");
            store_finalizer(&context).await;
            sleep(TICK * 100).await;
            assert_eq!(server.tenant("test").changes, joined.changes, "{case}");

            context.evict(&user(&[]).key, "user");
            sleep(TICK * 100).await;
            assert!(!server.tenant("test").secret_is_held, "{case}");
            accounting.abort();
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_deleted_config_either_stays_for_a_new_user_or_refuses_it() {
    let (mut stayed, mut refused) = (0, 0);
    for arrival in 0..30 {
        let tenant = Tenant { config_is_held: true, config_is_deleting: true, ..Tenant::default() };
        let (server, context) = ApiServer::start(&[("test", tenant)], TICK * 3);
        let accounted = context.clone();
        let accounting = tokio::spawn(async {
            sleep(TICK * 5).await;
            account(accounted).await;
        });
        sleep(TICK * arrival / 2).await;

        let outcome = hold(&context).await;
        if outcome.is_ok() {
            store_finalizer(&context).await;
            stayed += 1;
        } else {
            assert!(format!("{outcome:?}").contains("test/own is being deleted"), "{outcome:?}");
            assert!(!context.configs.is_being_joined(&config("test")));
            refused += 1;
        }
        sleep(TICK * 100).await;
        assert_eq!(server.tenant("test").config_is_held, outcome.is_ok(), "after {arrival} half ticks");
        accounting.abort();
    }
    assert!(stayed > 0 && refused > 0);
}

#[tokio::test(start_paused = true)]
async fn an_object_that_is_refused_its_finalizer_holds_the_secret_once_and_until_it_gives_up() {
    let (server, context) =
        ApiServer::start(&[("test", Tenant { config_is_held: true, ..Tenant::default() })], TICK);
    tokio::spawn(account(context.clone()));
    for _ in 0..3 {
        hold(&context).await.unwrap();
        assert!(!context.configs.on_reconciled(&user(&[]).key));
        sleep(TICK * 100).await;
    }
    assert_eq!(server.tenant("test").changes, 1);

    assert!(context.configs.on_reconciled(&user(&[]).key));
    context.usages.recount();
    sleep(TICK * 100).await;
    assert!(!server.tenant("test").secret_is_held);
}

#[tokio::test(start_paused = true)]
async fn a_namespace_whose_writes_hang_holds_up_no_other() {
    let held = Tenant { config_is_held: true, secret_is_held: true, ..Tenant::default() };
    let (server, context) = ApiServer::start(&[(HANGING, held.clone()), ("test", held)], TICK);
    store_finalizer(&context).await;
    tokio::spawn(account(context.clone()));
    sleep(TICK * 50).await;
    assert!(server.tenant("test").secret_is_held);

    context.evict(&user(&[]).key, "user");
    sleep(TICK * 20).await;
    assert!(server.tenant(HANGING).secret_is_held && !server.tenant("test").secret_is_held);
}

#[tokio::test(start_paused = true)]
async fn writes_that_hang_in_every_namespace_leave_room_for_reconciles() {
    let names: Vec<_> = (0..100).map(|n| format!("{HANGING}-{n}")).collect();
    let held = Tenant { config_is_held: true, secret_is_held: true, ..Tenant::default() };
    let tenants: Vec<_> =
        names.iter().map(String::as_str).chain(["test"]).map(|it| (it, held.clone())).collect();
    let (_server, context) = ApiServer::start(&tenants, TICK);
    tokio::spawn(account(context.clone()));
    sleep(TICK * 1000).await;
    tokio::time::timeout(TICK * 5, usage::record(&context, &user(&[FINALIZER]))).await.unwrap().unwrap();
}

#[tokio::test(start_paused = true)]
async fn new_users_whose_secret_hangs_leave_room_for_other_namespaces() {
    let held = Tenant { config_is_held: true, ..Tenant::default() };
    let (server, context) = ApiServer::start(&[(HANGING, held.clone()), ("test", held)], TICK);
    for _ in 0..64 {
        let context = context.clone();
        tokio::spawn(async move {
            context.held_secrets.hold(&context.cluster, &context.secrets, &secret(HANGING)).await
        });
    }
    sleep(TICK * 1000).await;
    tokio::time::timeout(TICK * 5, hold(&context)).await.unwrap().unwrap();
    assert!(server.tenant("test").secret_is_held);
}

#[tokio::test(start_paused = true)]
async fn a_config_that_waits_for_nobody_is_not_said_to() {
    let mut tenant = Tenant { config_is_held: true, ..Tenant::default() };
    tenant.status.conditions.push(Condition::new(Terminating::InUse, None, 1, now().wall));
    let (server, context) = ApiServer::start(&[("test", tenant)], TICK);
    tokio::spawn(account(context));
    sleep(TICK * 100).await;
    assert_eq!(server.tenant("test").status.conditions, []);
}

#[tokio::test(start_paused = true)]
async fn users_that_come_with_their_config_all_go_ahead() {
    let (server, context) = ApiServer::start(&[("test", Tenant::default())], TICK * 1000);
    let user = user(&[]);
    assert_eq!(tokio::join!(usage::hold(&context, &user), usage::hold(&context, &user)), (Ok(()), Ok(())));
    assert!(server.tenant("test").config_is_held);
}

#[tokio::test(start_paused = true)]
async fn a_deleted_config_names_the_object_that_keeps_trying_to_use_it() {
    let tenant = Tenant { config_is_held: true, config_is_deleting: true, ..Tenant::default() };
    let (server, context) = ApiServer::start(&[("test", tenant)], TICK);
    hold(&context).await.unwrap();
    tokio::spawn(account(context.clone()));
    sleep(TICK * 100).await;
    let tenant = server.tenant("test");
    assert!(tenant.config_is_held);
    assert!(tenant.status.conditions[0].message.as_ref().unwrap().contains("test/user"));
}

#[tokio::test(start_paused = true)]
async fn a_usage_whose_deletion_is_seen_before_its_creation_is_answered_is_not_counted() {
    let (_server, context) = ApiServer::start(&[("test", Tenant::default())], TICK);
    let (user, name) = (user(&[FINALIZER]), NamespacedName::new("test", "user"));
    let watch = async {
        sleep(TICK).await;
        context.usages.put(name.clone(), config("test"));
        context.usages.remove(&name);
    };
    tokio::join!(usage::record(&context, &user), watch).0.unwrap();
    assert_eq!(context.usages.count(&config("test")), 0);
}

#[tokio::test(start_paused = true)]
async fn a_secret_that_is_being_withdrawn_is_read_only_afterwards() {
    let (_server, context) = ApiServer::start(&[("test", Tenant::default())], TICK);
    let (name, began) = (secret("test"), Instant::now());
    let read = async || context.secrets.get(&context.cluster, &name).await.unwrap().unwrap();
    let cached = read().await;
    let removal = async {
        sleep(TICK * 4).await;
        Ok(())
    };
    let newcomer = async {
        sleep(TICK).await;
        context.secrets.outdate(&name, Some("an earlier change"));
        assert!(!Arc::ptr_eq(&read().await, &cached));
        assert_eq!(began.elapsed(), TICK * 4);
    };
    tokio::join!(context.secrets.withdraw(&name, removal), newcomer).0.unwrap();
}
