"""Drives the simulator with Microsoft's SDK. The end-to-end test `safety::sdk` starts it."""

import json
import os
import time
from collections.abc import Callable, Iterable
from typing import Any, Protocol

import requests
from azure.core.credentials import AccessToken
from azure.core.exceptions import HttpResponseError
from azure.mgmt.containerservice import ContainerServiceClient
from azure.mgmt.containerservice import models as aks
from azure.mgmt.network import NetworkManagementClient
from azure.mgmt.network import models as net
from azure.mgmt.resource.resources import ResourceManagementClient
from azure.mgmt.resource.resources.models import ResourceGroup

ENDPOINT = os.environ["ENDPOINT"]
CA_FILE = os.environ["CA_FILE"]
CREDENTIALS: dict[str, str] = json.loads(os.environ["CREDENTIALS"])
GROUP = "sdk"
PROVIDERS_GROUP = "rg"


class Named(Protocol):
    @property
    def name(self) -> str | None: ...


class ClientSecret:
    def get_token(self, *scopes: str, **_options: object) -> AccessToken:
        form = {
            "grant_type": "client_credentials",
            "client_id": CREDENTIALS["clientId"],
            "client_secret": CREDENTIALS["clientSecret"],
            "scope": " ".join(scopes),
        }
        url = f"{ENDPOINT}/{CREDENTIALS['tenantId']}/oauth2/v2.0/token"
        answer = requests.post(url, data=form, verify=CA_FILE, timeout=60).json()
        return AccessToken(answer["access_token"], int(time.time()) + answer["expires_in"])


OPTIONS: dict[str, Any] = {
    "credential": ClientSecret(),
    "subscription_id": CREDENTIALS["subscriptionId"],
    "base_url": ENDPOINT,
    "connection_verify": CA_FILE,
    "polling_interval": 0.05,
}
resources = ResourceManagementClient(**OPTIONS)
network = NetworkManagementClient(**OPTIONS)
containers = ContainerServiceClient(**OPTIONS)


def expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise AssertionError(f"found {found!r}, wanted {wanted!r}")


def expect_error(code: str, call: Callable[[], object]) -> None:
    try:
        call()
    except HttpResponseError as error:
        expect(error.error and error.error.code, code)
    else:
        raise AssertionError(f"no {code}")


def names(items: Iterable[Named] | None) -> list[str | None]:
    return [item.name for item in items or []]


def use_a_network() -> None:
    def subnet(prefix: str) -> net.Subnet:
        return net.Subnet(properties=net.SubnetPropertiesFormat(address_prefix=prefix))

    space = net.AddressSpace(address_prefixes=["10.0.0.0/16"])
    body = net.VirtualNetwork(location="westeurope", properties=net.VirtualNetworkPropertiesFormat(address_space=space))
    made = network.virtual_networks.begin_create_or_update(GROUP, "net", body).result()
    expect(made.provisioning_state, net.ProvisioningState.SUCCEEDED)
    for name, prefix in [("a", "10.0.1.0/24"), ("b", "10.0.2.0/24"), ("c", "10.0.3.0/24")]:
        child = network.subnets.begin_create_or_update(GROUP, "net", name, subnet(prefix)).result()
        expect(child.address_prefix, prefix)
    network.subnets.begin_delete(GROUP, "net", "b").result()
    expect(names(network.subnets.list(GROUP, "net")), ["a", "c"])

    tagged = network.virtual_networks.update_tags(GROUP, "net", net.TagsObject(tags={"a": "1"}))
    expect((tagged.tags, names(tagged.subnets)), ({"a": "1"}, ["a", "c"]))
    expect_error("ResourceNotFound", lambda: network.subnets.get(GROUP, "net", "b"))


def use_a_cluster() -> None:
    system = aks.ManagedClusterAgentPoolProfile(name="system", mode="System", count=1, vm_size="Standard_D4s_v5")
    properties = aks.ManagedClusterProperties(dns_prefix="sdk", agent_pool_profiles=[system])
    body = aks.ManagedCluster(location="westeurope", properties=properties)
    made = containers.managed_clusters.begin_create_or_update(GROUP, "aks", body).result()
    expect((made.provisioning_state, made.fqdn), ("Succeeded", "aks.hcp.westeurope.azmk8s.io"))

    work = aks.AgentPool(properties=aks.AgentPoolManagedClusterAgentPoolProfileProperties(count=2))
    pool = containers.agent_pools.begin_create_or_update(GROUP, "aks", "work", work).result()
    expect(pool.upgrade_settings.max_surge, "10%")
    expect(names(containers.agent_pools.list(GROUP, "aks")), ["system", "work"])
    containers.agent_pools.begin_delete(GROUP, "aks", "work").result()
    expect_error("MustDefineAtLeastOneSystemPool", lambda: containers.agent_pools.begin_delete(GROUP, "aks", "system"))

    kubeconfigs = containers.managed_clusters.list_cluster_admin_credentials(GROUP, "aks").kubeconfigs or []
    expect([(kubeconfig.value or b"").startswith(b"simulated-secret") for kubeconfig in kubeconfigs], [True])


def read_what_the_provider_made() -> None:
    made = network.virtual_networks.get(PROVIDERS_GROUP, "net")
    expect(made.address_space.address_prefixes, ["10.0.0.0/16"])
    expect([(subnet.name, subnet.address_prefix) for subnet in made.subnets], [("nodes", "10.0.1.0/24")])

    cluster = containers.managed_clusters.get(PROVIDERS_GROUP, "aks")
    expect((cluster.dns_prefix, cluster.identity and cluster.identity.type), ("test", "SystemAssigned"))
    pools = [(pool.name, pool.mode, pool.count) for pool in cluster.agent_pool_profiles]
    expect(pools, [("system", "System", 1), ("work", "User", 3)])
    work = containers.agent_pools.get(PROVIDERS_GROUP, "aks", "work")
    expect(work.vnet_subnet_id.lower(), made.subnets[0].id.lower())


def main() -> None:
    group = resources.resource_groups.create_or_update(GROUP, ResourceGroup(location="West Europe"))
    expect(group.location, "westeurope")
    use_a_network()
    use_a_cluster()
    expect(names(resources.resource_groups.list()), [PROVIDERS_GROUP, GROUP])
    expect(names(resources.resources.list_by_resource_group(GROUP)), ["aks", "net"])
    expect(names(network.virtual_networks.list_all()), ["net", "net"])
    resources.resource_groups.begin_delete(GROUP).result()
    expect(resources.resource_groups.check_existence(GROUP), False)
    read_what_the_provider_made()


if __name__ == "__main__":
    main()
