//! The real HTTP client, against a server on loopback.

use axum::{
    Router,
    body::Body,
    response::Redirect,
    routing::{any, get},
};
use bytes::Bytes;
use tokio::net::TcpListener;

use super::*;
use crate::transport::{MAX_ANSWER_BYTES, Route};

fn route() -> Route {
    // With a bundle, the client can be built on a machine that has no trust store.
    static BUNDLE: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| rcgen::generate_simple_self_signed([]).unwrap().cert.pem());
    Route { ca_bundle: Some(BUNDLE.clone()), direct: true }
}

#[tokio::test]
async fn answers_are_bounded_and_redirects_left_to_the_caller() {
    let chunk = || Ok::<_, std::io::Error>(Bytes::from(vec![b' '; 1 << 20]));
    let router = Router::new()
        .route("/largest", get(async || vec![b' '; MAX_ANSWER_BYTES]))
        .route("/announced", get(async || vec![b' '; MAX_ANSWER_BYTES + 1]))
        .route("/endless", get(async move || Body::from_stream(futures::stream::repeat_with(chunk))))
        .route("/moved", any(async || Redirect::temporary("/largest")));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(axum::serve(listener, router).into_future());

    let transport = route().transport().unwrap();
    let fetch = |path| {
        transport.send(reqwest::Request::new(
            http::Method::GET,
            format!("http://{address}/{path}").parse().unwrap(),
        ))
    };
    assert_eq!(fetch("largest").await.unwrap().body.len(), MAX_ANSWER_BYTES);
    assert!(matches!(fetch("announced").await, Err(Failure::TooLarge)));
    assert!(matches!(fetch("endless").await, Err(Failure::TooLarge)));
    assert_eq!(fetch("moved").await.unwrap().status, 307);
}

#[test]
fn clients_of_one_route_are_shared() {
    assert!(Arc::ptr_eq(&route().transport().unwrap(), &route().transport().unwrap()));
    let garbled = Route { ca_bundle: Some("no certificate".into()), direct: true };
    assert!(matches!(garbled.transport(), Err(SetupError::CaBundle)));
}

#[test]
fn an_endpoint_is_https_unless_on_loopback() {
    let with = |url| {
        Cloud::named("public").unwrap().with(Endpoints { resource_manager: Some(url), ..Default::default() })
    };
    for good in ["https://arm.example:8443/", "http://127.0.0.1:1", "http://localhost:1"] {
        with(good).unwrap();
    }
    for bad in [
        "http://arm.example",
        "arm.example",
        "https://arm.example/path",
        "https://u:p@arm.example",
        "file:///",
    ] {
        with(bad).unwrap_err();
    }
}
