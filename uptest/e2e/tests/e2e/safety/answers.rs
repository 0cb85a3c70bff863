//! An answer that is no resource never leads to a write.

use azure_native_simulator::{Class, Fault};
use futures::future::join_all;
use serde_json::json;

use super::lab::{Lab, address_space, met};

const NETWORK: &str = "VirtualNetwork/net";

#[tokio::test]
async fn a_hollow_answer_is_an_error_at_adoption_and_at_rest() {
    let only_named = r#"{"id": "/a/b", "name": "net", "type": "t", "location": "westeurope"}"#.into();
    let only_named = Fault::Answer { status: 200, headers: Vec::new(), body: only_named };
    let deceived = async |hollow: Fault| {
        let t = Lab::shared().await;
        let id = t.seed("Network/virtualNetworks/net", address_space());
        let theirs =
            t.seed("Network/virtualNetworks/net/subnets/theirs", json!({"addressPrefix": "10.0.0.0/24"}));
        for _ in ["adoption", "rest"] {
            let lie = t.inject(&id, Class::Read, hollow.clone());
            t.declare_in_group(NETWORK, address_space()).await;
            met(&lie, 2).await;
            assert!(t.writes().is_empty() && t.exists(&theirs), "{:#?}", t.writes());
            t.message(NETWORK, "Synced", "Azure answered").await;
            drop(lie);
            t.settled(NETWORK).await;
        }
    };
    join_all(Fault::hollow().into_iter().chain([only_named]).map(deceived)).await;
}
