//! What this machine has for hosting: its addresses, and the site installed with the program.

use std::env;
use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};

/// How the interfaces of containers, virtual machines and tunnels begin. Phones cannot reach them.
const VIRTUAL: [&str; 12] = [
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "wg",
];

/// The addresses at which others might reach this machine, the likeliest first.
pub(crate) fn local_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces.iter().filter(|interface| interface.is_oper_up());
    ranked(working.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some((interface.name.as_str(), address)),
        IpAddr::V6(_) => None,
    }))
}

fn ranked<'a>(interfaces: impl Iterator<Item = (&'a str, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    let mut interfaces: Vec<_> = interfaces.filter(|(_, address)| !address.is_loopback()).collect();
    interfaces.sort_by_key(|(name, address)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        let is_home = address.octets().starts_with(&[192, 168]);
        (is_virtual, address.is_link_local(), !address.is_private(), !is_home)
    });
    interfaces.into_iter().map(|(_, address)| address).collect()
}

/// The web version's files, if they came with this program.
pub(crate) fn installed_site() -> Option<PathBuf> {
    let chosen = env::var_os("MANCALA_SITE_FOLDER").filter(|folder| !folder.is_empty());
    // The program may have been started through a link to it.
    let installed = || site_near(&env::current_exe().ok()?.canonicalize().ok()?);
    chosen.map(PathBuf::from).or_else(installed)
}

fn site_near(program: &Path) -> Option<PathBuf> {
    let folder = program.parent()?;
    let places = ["site", "../Resources/site", "../share/mancala/site"];
    let places = places.map(|place| place.split('/').fold(folder.to_owned(), |a, b| a.join(b)));
    places.into_iter().find(|site| site.join("index.html").is_file())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_home_network_comes_first() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("vEthernet (WSL)", "192.168.80.1"),
            ("eth1", "169.254.3.4"),
            ("eth2", "203.0.113.9"),
            ("eth0", "10.0.0.7"),
            ("wlan0", "192.168.1.20"),
        ];
        let found = ranked(interfaces.into_iter().map(|(name, ip)| (name, ip.parse().unwrap())));
        let found: Vec<_> = found.iter().map(Ipv4Addr::to_string).collect();
        assert_eq!(
            found,
            ["192.168.1.20", "10.0.0.7", "203.0.113.9", "169.254.3.4", "192.168.80.1"]
        );
    }

    #[test]
    fn the_site_is_found_in_each_layout() {
        for place in ["bin/site", "Resources/site", "share/mancala/site"] {
            let root = tempfile::tempdir().unwrap();
            let (program, site) = (root.path().join("bin/mancala"), root.path().join(place));
            fs::create_dir_all(root.path().join("bin")).unwrap();
            fs::create_dir_all(&site).unwrap();
            assert_eq!(site_near(&program), None);
            fs::write(site.join("index.html"), "").unwrap();
            let found = site_near(&program).unwrap();
            assert_eq!(found.canonicalize().unwrap(), site.canonicalize().unwrap());
        }
    }
}
