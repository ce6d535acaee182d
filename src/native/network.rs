//! The address at which the guests' phones reach the host's laptop.

use std::net::{IpAddr, Ipv4Addr};

use crate::base::diagnostic::{Diagnostic, Message};
use crate::config::Scorer;

pub const HOST_NAME: &str = "sankaskepp.local";
pub const PORT: u16 = 8642;

/// Interfaces of VPNs, containers and virtual machines, by how their names start on Linux and
/// macOS.
const VIRTUAL_PREFIXES: [&str; 19] = [
    "docker", "br-", "virbr", "podman", "cni", "flannel", "lxc", "lxd", "incus", "vmnet",
    "vboxnet", "bridge", "tun", "tap", "utun", "wg", "zt", "ppp", "ipsec",
];
/// The same, by a word in the longer names that Windows gives them.
const VIRTUAL_WORDS: [&str; 11] = [
    "vpn",
    "tailscale",
    "wireguard",
    "zerotier",
    "nordlynx",
    "hamachi",
    "virtualbox",
    "vmware",
    "wsl",
    "default switch",
    "bluetooth",
];
/// Windows' names for the adapter, which differ with its language and age.
const WIRELESS_WORDS: [&str; 4] = ["wi-fi", "wifi", "wlan", "wireless"];

/// Sorts the address that is likeliest to be on the guests' network first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_outside_private_ranges: bool,
    is_wired: bool,
    range: Range,
    address: Ipv4Addr,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Range {
    HomeRouter,
    LargePrivate,
    OtherPrivate,
    Public,
    /// Shared address space, which mesh VPNs use.
    Shared,
}

/// The port of the config's `http://` address, or else the standard one.
pub fn usual_port(scorer: &Scorer) -> u16 {
    scorer.port().unwrap_or(PORT)
}

/// This machine's address on the home network.
pub fn lan_address() -> Result<Ipv4Addr, Diagnostic> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses = Vec::new();
    for interface in &interfaces {
        if let IpAddr::V4(address) = interface.ip()
            && interface.is_oper_up()
            && !interface.is_p2p()
        {
            addresses.push((interface.name.as_str(), address));
        }
    }
    most_reachable(addresses.into_iter()).ok_or_else(|| Message::new("no-home-network").error())
}

fn most_reachable<'a>(addresses: impl Iterator<Item = (&'a str, Ipv4Addr)>) -> Option<Ipv4Addr> {
    let best = addresses
        .filter_map(|(name, address)| rank(name, address))
        .min()?;
    Some(best.address)
}

/// `None` for an address that no phone can reach.
fn rank(interface: &str, address: Ipv4Addr) -> Option<Rank> {
    let name = interface.to_lowercase();
    let is_virtual = VIRTUAL_PREFIXES
        .iter()
        .any(|prefix| name.starts_with(prefix))
        || VIRTUAL_WORDS.iter().any(|word| name.contains(word));
    if is_virtual || address.is_loopback() || address.is_link_local() {
        return None;
    }
    let is_wireless = name.starts_with("wl")
        || name == "en0"
        || WIRELESS_WORDS.iter().any(|word| name.contains(word));
    let range = match address.octets() {
        [192, 168, ..] => Range::HomeRouter,
        [10, ..] => Range::LargePrivate,
        [172, 16..=31, ..] => Range::OtherPrivate,
        [100, 64..=127, ..] => Range::Shared,
        _ => Range::Public,
    };
    Some(Rank {
        is_outside_private_ranges: !address.is_private(),
        is_wired: !is_wireless,
        range,
        address,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(interfaces: &[(&'static str, &str)]) -> Option<String> {
        most_reachable(
            interfaces
                .iter()
                .map(|(name, address)| (*name, address.parse().unwrap())),
        )
        .map(|address| address.to_string())
    }

    #[test]
    fn the_wi_fi_wins_by_any_of_its_names() {
        for name in ["Wi-Fi", "WiFi", "WiFi 2", "WLAN", "vEthernet (WiFi)"] {
            // VirtualBox's adapter has a plain name.
            let interfaces = [("Ethernet 2", "192.168.56.1"), (name, "192.168.68.7")];
            assert_eq!(chosen(&interfaces).unwrap(), "192.168.68.7", "{name}");
        }
    }

    #[test]
    fn the_home_network_wins_over_vpns_bridges_and_link_local_addresses() {
        let others = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("eth1", "169.254.3.4"),
            ("vEthernet (WSL)", "192.168.80.1"),
        ];
        assert_eq!(chosen(&others), None);
        assert_eq!(
            chosen(
                &[
                    &others[..],
                    &[("Wi-Fi", "10.0.0.7"), ("Ethernet 2", "192.168.56.1")]
                ]
                .concat()
            )
            .unwrap(),
            "10.0.0.7"
        );
    }
}
