"""This computer's addresses, and which of them friends in the same room can reach."""

from ipaddress import ip_address, ip_network

import ifaddr

LOOPBACK = "127.0.0.1"
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = (
    "br-",
    "docker",
    "podman",
    "lxc",
    "lxd",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "hyper-v",
    "tun",
    "tap",
    "utun",
    "wg",
    "wireguard",
    "tailscale",
    "zt",
)
"""How the adapters of containers, virtual machines and private networks are named."""


def own_addresses() -> list[str]:
    """The home network's first, and the loopback address last. Nothing is sent to find them."""
    ranked = {LOOPBACK: (True, True, 0)}
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if not (address.is_link_local or address.is_loopback):
                home = (n for n, network in enumerate(_HOME_NETWORKS) if address in network)
                ranked[str(address)] = False, virtual, next(home, address.version)
    return sorted(ranked, key=ranked.__getitem__)
