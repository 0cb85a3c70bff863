//! HTTPS on loopback, on a thread of its own, so that it outlives any one test's runtime.

use std::{io, net::Ipv4Addr, sync::Arc};

use bytes::Bytes;
use http_body_util::{BodyExt, Full, Limited};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair,
    KeyUsagePurpose,
};
use rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::{CancellationToken, DropGuard};
use uuid::Uuid;

use crate::{Refusal, gateway::Gateway, reply::Reply};

/// ARM's own limit.
const MAX_REQUEST_BYTES: usize = 4 << 20;

type Error = Box<dyn std::error::Error + Send + Sync>;

pub struct Server {
    listener: std::net::TcpListener,
    tls: TlsAcceptor,
    pub url: String,
    pub ca_pem: String,
}

impl Server {
    pub fn bind() -> io::Result<Self> {
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let (config, ca_pem) = tls_config().map_err(io::Error::other)?;
        let url = format!("https://{}", listener.local_addr()?);
        Ok(Self { listener, tls: Arc::new(config).into(), url, ca_pem })
    }

    /// Serves until the guard is dropped.
    pub fn spawn(self, gateway: Arc<Gateway>) -> io::Result<DropGuard> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _entered = runtime.enter();
            TcpListener::from_std(self.listener)?
        };
        let accept = async move {
            loop {
                match listener.accept().await {
                    Ok((stream, _)) => {
                        drop(tokio::spawn(connection(stream, self.tls.clone(), gateway.clone())))
                    }
                    // Out of file descriptors, most likely: let some connections end.
                    Err(_) => tokio::time::sleep(std::time::Duration::from_millis(50)).await,
                }
            }
        };
        let stop = CancellationToken::new();
        let serve = stop.clone().run_until_cancelled_owned(accept);
        std::thread::Builder::new().name("arm-simulator".into()).spawn(move || runtime.block_on(serve))?;
        Ok(stop.drop_guard())
    }
}

fn tls_config() -> Result<(ServerConfig, String), Error> {
    let mut authority = CertificateParams::default();
    authority.distinguished_name.push(DnType::CommonName, "ARM simulator CA");
    authority.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
    authority.key_usages = vec![KeyUsagePurpose::KeyCertSign];
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate()?)?;

    let mut leaf = CertificateParams::new(["localhost".into(), Ipv4Addr::LOCALHOST.to_string()])?;
    leaf.distinguished_name.push(DnType::CommonName, "ARM simulator");
    leaf.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    leaf.use_authority_key_identifier_extension = true;
    let key = KeyPair::generate()?;
    let chain = vec![leaf.signed_by(&key, &authority)?.der().clone()];

    let config = ServerConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, PrivatePkcs8KeyDer::from(key.serialize_der()).into())?;
    Ok((config, authority.pem()))
}

async fn connection(stream: TcpStream, tls: TlsAcceptor, gateway: Arc<Gateway>) -> Result<(), Error> {
    stream.set_nodelay(true)?;
    let stream = TokioIo::new(tls.accept(stream).await?);
    Ok(http1::Builder::new()
        .serve_connection(stream, service_fn(|request| answer(request, &gateway)))
        .await?)
}

/// An error closes the connection with no answer.
async fn answer(
    request: http::Request<Incoming>,
    gateway: &Gateway,
) -> Result<http::Response<Full<Bytes>>, Error> {
    let (head, body) = request.into_parts();
    let reply: Reply = match Limited::new(body, MAX_REQUEST_BYTES).collect().await {
        Ok(body) => gateway.handle(&head, &body.to_bytes()).await.ok_or("the connection is cut")?,
        Err(cause) => Refusal::new(413, "RequestEntityTooLarge", cause.to_string()).into(),
    };
    if !reply.delay.is_zero() {
        tokio::time::sleep(reply.delay).await;
    }
    let id = Uuid::new_v4().to_string();
    let mut response = http::Response::builder()
        .status(reply.status)
        .header("x-ms-request-id", &id)
        .header("x-ms-correlation-request-id", &id);
    for (name, value) in reply.headers {
        response = response.header(name, value);
    }
    Ok(response.body(Full::new(reply.body))?)
}
