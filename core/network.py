"""The address at which phones on the local network can reach this server."""

from ipaddress import IPv4Address

import ifaddr

_EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")
# Windows names an adapter by its description, such as "Hyper-V Virtual Ethernet Adapter".
_VIRTUAL_WORDS = (
    *("virtual", "vmware", "vpn", "loopback", "bluetooth"),
    *("tap-", "tunnel", "wintun", "wireguard", "zerotier"),
)
_listening: tuple[str, int] | None = None


def listening_on(host: str, port: int) -> None:
    global _listening
    _listening = (host, port)


def lan_urls() -> list[str]:
    """Likeliest first; empty unless the server listens on every interface."""
    if _listening is None or _listening[0] not in _EVERY_INTERFACE:
        return []
    return [f"http://{address}:{_listening[1]}" for address in own_addresses()]


def lan_url() -> str | None:
    return next(iter(lan_urls()), None)


def own_addresses() -> list[IPv4Address]:
    """Read from the machine's interfaces: nothing is sent, so it works with no internet."""
    found = [
        (_is_virtual(adapter.nice_name.lower()), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not ip.is_loopback]
    usable.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [ip for _virtual, ip in usable]


def _is_virtual(name: str) -> bool:
    return name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
