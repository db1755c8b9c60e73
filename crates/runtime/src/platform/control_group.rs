//! The memory limit of this process's control group, on Linux.
//!
//! `sysinfo` reads the root group. Its call for one process gives nothing if any group on the way
//! up has no memory controller, which is common under a limited parent.

use std::fs::read_to_string;
use std::path::Path;

pub fn limit() -> Option<u64> {
    let [groups, mounts] = ["/proc/self/cgroup", "/proc/self/mountinfo"]
        .map(|path| std::fs::read(path).unwrap_or_default());
    least_limit(&String::from_utf8_lossy(&groups), &String::from_utf8_lossy(&mounts))
}

/// Over the process's groups and their ancestors, in every mount that shows them.
pub fn least_limit(groups: &str, mounts: &str) -> Option<u64> {
    let has_memory = |list: &str| list.split(',').any(|item| item == "memory");
    let in_mount = |mount: &str| {
        let (places, system) = mount.split_once(" - ")?;
        let mut places = places.split(' ').skip(3).map(|place| place.replace("\\040", " "));
        let (root, top) = (places.next()?, places.next()?);
        let is_v1 = match system.split(' ').next()? {
            "cgroup" if has_memory(system.rsplit(' ').next()?) => true,
            "cgroup2" => false,
            _ => return None,
        };
        let group = groups.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
            (if is_v1 { has_memory(controllers) } else { controllers.is_empty() }).then_some(group)
        })?;
        // A container may see its own group at the top, under another name.
        let below = Path::new(group).strip_prefix(root).unwrap_or(Path::new(""));
        let file = if is_v1 { "memory.limit_in_bytes" } else { "memory.max" };
        let files = below.ancestors().map(|group| Path::new(&top).join(group).join(file));
        files.filter_map(|file| read_to_string(file).ok()?.trim().parse().ok()).min()
    };
    mounts.lines().filter_map(in_mount).min()
}
