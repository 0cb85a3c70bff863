//! What kinds, structs and enums have in common.

/// The kind's own type and its `Spec`, in a module that has `ForProvider`, `InitProvider` and `AtProvider`.
macro_rules! managed_resource {
    ($group:tt, $version:tt, $kind:tt, $plural:tt, $doc:tt) => {
        #[derive(
            Clone,
            Debug,
            PartialEq,
            ::serde::Serialize,
            ::serde::Deserialize,
            ::schemars::JsonSchema,
            ::kube::CustomResource,
        )]
        #[kube(group = $group, version = $version, kind = $kind, plural = $plural, doc = $doc, namespaced)]
        #[kube(status = "crate::ManagedStatus<AtProvider>", derive = "Default", derive = "PartialEq")]
        #[serde(rename_all = "camelCase")]
        pub struct Spec {
            /// The fields to keep as declared.
            pub for_provider: ForProvider,
            /// Fields to send at creation, and leave to Azure afterwards.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub init_provider: Option<InitProvider>,
            /// What the provider may do. An empty list pauses the resource.
            #[serde(default = "crate::ManagementPolicy::all")]
            pub management_policies: ::std::vec::Vec<crate::ManagementPolicy>,
            /// The config that says how to sign in.
            #[serde(default)]
            pub provider_config_ref: crate::ProviderConfigRef,
            /// The Secret, in this namespace, that gets the endpoints and keys.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub write_connection_secret_to_ref: Option<crate::SecretRef>,
            /// Fields of `forProvider` that come from other objects, Secrets and ConfigMaps.
            #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
            pub values_from: ::std::vec::Vec<crate::ValueFrom>,
            /// The ConfigMap, in this namespace, that gets the keys that are no secrets.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub write_config_map_to_ref: Option<crate::ConfigMapRef>,
            /// More keys, beside the kind's own.
            #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
            pub outputs: ::std::vec::Vec<crate::Output>,
            /// How fields are compared with Azure.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub diff: Option<crate::DiffSettings>,
        }

        impl Spec {
            /// Fully managed, through the default `ClusterProviderConfig`.
            pub fn new(for_provider: ForProvider) -> Self {
                Self {
                    for_provider,
                    init_provider: None,
                    management_policies: crate::ManagementPolicy::all(),
                    provider_config_ref: crate::ProviderConfigRef::default(),
                    write_connection_secret_to_ref: None,
                    values_from: ::std::vec::Vec::new(),
                    write_config_map_to_ref: None,
                    outputs: ::std::vec::Vec::new(),
                    diff: None,
                }
            }
        }

        impl ::std::default::Default for Spec {
            fn default() -> Self {
                Self::new(ForProvider::default())
            }
        }
    };
}

/// The traits of a struct of optional fields, each given with its name in a manifest.
macro_rules! object {
    ($name:ident, $side:ident, [$($field:ident = $key:literal),*] $(, $extra:ident)?) => {
        impl crate::object::Object for $name {
            fn layout(&self) -> &'static crate::object::Layout {
                &crate::object::Layout { name: stringify!($name), side: crate::object::Side::$side, keys: &[$($key),*] }
            }

            fn slots(&self) -> ::std::vec::Vec<&dyn crate::object::Slot> {
                ::std::vec::Vec::from([$(&self.$field as &dyn crate::object::Slot),*])
            }

            fn slots_mut(&mut self) -> ::std::vec::Vec<&mut dyn crate::object::Slot> {
                ::std::vec::Vec::from([$(&mut self.$field as &mut dyn crate::object::Slot),*])
            }

            $(
                fn extra(&self) -> Option<&crate::Fields> {
                    Some(&self.$extra)
                }

                fn extra_mut(&mut self) -> Option<&mut crate::Fields> {
                    Some(&mut self.$extra)
                }
            )?
        }

        impl ::std::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                <dyn crate::object::Object>::show(self, f)
            }
        }

        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <dyn crate::object::Object>::serialize(self, serializer)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                crate::object::deserialize(deserializer)
            }
        }

        inline_schema!($name, generator => <dyn crate::object::Object>::schema(&Self::default(), generator));
    };
}

macro_rules! inline_schema {
    ($name:ident, $generator:pat => $schema:expr) => {
        impl ::schemars::JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                ::std::borrow::Cow::Borrowed(concat!(module_path!(), "::", stringify!($name)))
            }

            fn json_schema($generator: &mut ::schemars::SchemaGenerator) -> ::schemars::Schema {
                $schema
            }
        }
    };
}

/// A string with known values, which keeps any other. `closed` only says whether its schema lists them.
macro_rules! string_enum {
    ($name:ident, closed: $closed:literal, $($variant:ident = $text:literal),*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($variant,)*
            /// A value that this release does not know, as it was spelt.
            Unrecognized(::std::string::String),
        }

        impl $name {
            pub fn as_str(&self) -> &str {
                match self {
                    $(Self::$variant => $text,)*
                    Self::Unrecognized(text) => text,
                }
            }
        }

        impl ::std::convert::From<&str> for $name {
            fn from(text: &str) -> Self {
                match text {
                    $($text => Self::$variant,)*
                    _ => Self::Unrecognized(text.to_owned()),
                }
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Self::from(<String as ::serde::Deserialize>::deserialize(deserializer)?.as_str()))
            }
        }

        inline_schema!($name, _ => crate::_support::enum_schema(&[$($text),*], $closed));
    };
}
