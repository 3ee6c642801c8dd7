//! The address that others can reach a listener by. It comes from the list of interfaces, so no other host is asked.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::diagnostics::Fault;
use crate::protocol::Server;

/// Interfaces with these names lead to containers, virtual machines and tunnels, and not to the room.
const VIRTUAL: [&str; 10] = ["docker", "br-", "virbr", "veth", "vEthernet", "vmnet", "tun", "utun", "wg", "tailscale"];

/// This computer's on the local network, if it is on one.
pub(super) fn on_the_local_network() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(if_addrs::Interface::is_oper_up);
    best_of(interfaces.map(|interface| (interface.ip(), interface.name)))
}

fn best_of(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Option<Ipv4Addr> {
    let usable = interfaces.filter_map(|(address, name)| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some((address, name)),
        _ => None,
    });
    let is_virtual = |name: &str| VIRTUAL.iter().any(|start| name.starts_with(start));
    usable.min_by_key(|(address, name)| (is_virtual(name), !address.is_private())).map(|(address, _)| address)
}

/// A listener on every interface goes by the best of them.
pub(super) fn server_at(mut listener: SocketAddr) -> Result<Server, Fault> {
    if listener.ip().is_unspecified() {
        listener.set_ip(on_the_local_network().unwrap_or(Ipv4Addr::LOCALHOST).into());
    }
    format!("http://{listener}/").parse().map_err(Fault::new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_chosen_over_loopback_containers_and_tunnels() {
        let all = [("127.0.0.1", "lo"), ("172.17.0.1", "docker0"), ("169.254.3.4", "eth1"), ("fe80::1", "wlan0")];
        let all = all.into_iter().chain([("10.8.0.2", "tun0"), ("192.168.0.12", "wlan0")]);
        let best =
            |count| best_of(all.clone().take(count).map(|(address, name)| (address.parse().unwrap(), name.to_owned())));
        assert_eq!([1, 6].map(best), [None, Some(Ipv4Addr::new(192, 168, 0, 12))]);
    }
}
