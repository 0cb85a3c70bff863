//! The kinds that the generator does not make, since no spec has a PUT for them.

use crate::{Kind, text};

const REGISTRATION: &str = r#"ResourceProviderRegistration {"name":"resources/ResourceProviderRegistration","plural":"resourceproviderregistrations","armType":"Microsoft.Resources/providers","apiVersion":"2021-04-01","template":"/subscriptions/{{ .parameters.subscriptionId }}/providers/{{ .external_name }}","place":[{"role":"subscription","field":{"name":"subscriptionId","reference":{"kinds":["subscription/Alias"],"fieldPath":"subscriptionId"}}},{"role":"name","field":{"name":"name"}}],"deletion":"keep","behaviour":{"absentWhen":[{"path":"registrationState","is":["NotRegistered","Unregistered"]}],"busyWhen":[{"path":"registrationState","is":["Registering","Unregistering"]}],"createdBy":"register"}}
 id {"type":{"formatted":"armId"},"readOnly":true}
 namespace {"readOnly":true}
 registrationPolicy {"readOnly":true}
 registrationState {"readOnly":true}
"#;

impl Kind {
    /// `GenericResource` and `ResourceProviderRegistration`.
    pub fn built_in() -> [Self; 2] {
        [Self::generic(), text::read(REGISTRATION).expect("every build of the catalog reads it")]
    }
}
