use unriddle_runtime::platform::control_group::least_limit;

#[test]
fn the_least_limit_of_a_group_and_its_ancestors_holds() {
    for (file, system, own) in [
        ("memory.max", "cgroup2 cgroup2 rw", "0:"),
        ("memory.limit_in_bytes", "cgroup cgroup rw,memory", "4:memory"),
    ] {
        let top = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(top.path().join("a/b/c/d")).unwrap();
        for (group, limit) in [("a", "900\n"), ("a/b", "500\n"), ("a/b/c", "max\n")] {
            std::fs::write(top.path().join(group).join(file), limit).unwrap();
        }
        let limit = |root: &str, group: &str| {
            let mount = format!("9 8 0:7 {root} {} rw shared:9 - {system}", top.path().display());
            let mounts = format!("1 0 8:1 / / rw - ext4 /dev/root rw\n{mount}\n");
            least_limit(&format!("2:cpu:/a\n{own}:{group}\n"), &mounts)
        };
        assert_eq!(limit("/", "/a/b/c/d"), Some(500));
        assert_eq!(limit("/box", "/box/a"), Some(900));
        assert_eq!(limit("/", "/"), None);
    }
}
