//! A proxy in front of the API server that can hold back the events of one resource's watches.

use std::{path::PathBuf, sync::Arc};

use axum::{
    Router,
    body::{Body, Bytes},
    extract::{Request, State},
    response::Response,
};
use azure_native_world::ControlPlane;
use futures::{StreamExt, stream};
use kube::config::{KubeConfigOptions, Kubeconfig};
use serde_json::json;
use tokio::{net::TcpListener, sync::watch};

pub struct WatchProxy {
    /// Leads through the proxy, which signs in as the provider.
    pub kubeconfig: PathBuf,
    upstream: kube::Client,
    plural: &'static str,
    /// How many more events may pass; `None` for all.
    allowance: watch::Sender<Option<usize>>,
}

impl WatchProxy {
    /// Serves as long as the test's runtime does.
    pub async fn start(control_plane: &ControlPlane, plural: &'static str) -> Arc<Self> {
        let real = Kubeconfig::read_from(control_plane.provider_kubeconfig()).unwrap();
        let mut config =
            kube::Config::from_custom_kubeconfig(real, &KubeConfigOptions::default()).await.unwrap();
        config.proxy_url = None;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let kubeconfig = json!({
            "current-context": "proxy",
            "contexts": [{"name": "proxy", "context": {"cluster": "proxy", "namespace": config.default_namespace}}],
            "clusters": [{"name": "proxy", "cluster": {"server": format!("http://{}", listener.local_addr().unwrap())}}],
        });
        let proxy = Arc::new(Self {
            kubeconfig: control_plane.sandbox().write("proxy.kubeconfig", kubeconfig.to_string()).unwrap(),
            upstream: config.try_into().unwrap(),
            plural,
            allowance: watch::Sender::new(None),
        });
        tokio::spawn(
            axum::serve(listener, Router::new().fallback(forward).with_state(proxy.clone())).into_future(),
        );
        proxy
    }

    pub fn hold(&self) {
        self.allowance.send_replace(Some(0));
    }

    /// Lets the oldest held event pass, and waits until it has.
    pub async fn pass_one(&self) {
        self.allowance.send_replace(Some(1));
        super::lab::until("a held event", || *self.allowance.borrow() == Some(0)).await;
    }

    pub fn release(&self) {
        self.allowance.send_replace(None);
    }

    /// An event is a line, which may come in pieces.
    async fn admit(self: Arc<Self>, piece: Bytes) -> std::io::Result<Bytes> {
        drop(self.allowance.subscribe().wait_for(|left| *left != Some(0)).await);
        if piece.ends_with(b"\n") && !piece.starts_with(br#"{"type":"BOOKMARK""#) {
            self.allowance.send_modify(|left| *left = left.map(|left| left.saturating_sub(1)));
        }
        Ok(piece)
    }
}

async fn forward(State(proxy): State<Arc<WatchProxy>>, request: Request) -> Response {
    let (mut head, body) = request.into_parts();
    let is_held = head.uri.path().ends_with(proxy.plural)
        && head.uri.query().is_some_and(|it| it.contains("watch=true"));
    head.headers.remove("host");
    let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
    let response = proxy.upstream.send(Request::from_parts(head, body.into())).await.unwrap().map(Body::new);
    if !is_held {
        return response;
    }
    let lines = |chunk: Bytes| {
        stream::iter(
            chunk.split_inclusive(|byte| *byte == b'\n').map(Bytes::copy_from_slice).collect::<Vec<_>>(),
        )
    };
    response.map(|body| {
        let pieces = body.into_data_stream().flat_map(move |chunk| lines(chunk.unwrap_or_default()));
        Body::from_stream(pieces.then(move |piece| proxy.clone().admit(piece)))
    })
}
