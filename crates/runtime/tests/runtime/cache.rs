//! A cached table is either exactly what was built, or is built again.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Barrier, Mutex};
use std::time::Duration;

use unriddle_runtime::{Control, Event, Limit, Table, TableCache};

/// More than two blocks of the file.
const BIG: usize = 600_000;

struct Fixture {
    cache: TableCache,
    control: Control,
    notices: Arc<Mutex<Vec<String>>>,
    builds: AtomicUsize,
}

impl Fixture {
    fn new(folder: Option<&Path>) -> Self {
        let notices = Arc::new(Mutex::new(Vec::new()));
        let heard = Arc::clone(&notices);
        let control = Control::new().observe(move |event| {
            if let Event::Notice(text) = event {
                heard.lock().unwrap().push(text.to_owned());
            }
        });
        let cache = TableCache::new(folder.map(PathBuf::from));
        Self { cache, control, notices, builds: AtomicUsize::new(0) }
    }

    /// Gets the table, and checks that it holds what its name and size decide.
    fn get(&self, name: &str, bytes: usize) {
        let contents: Vec<u8> = name.bytes().chain(0..251).cycle().take(bytes).collect();
        let table = self.cache.load_or_build(name, &self.control, || {
            self.builds.fetch_add(1, Relaxed);
            Table::from_slice(&contents, &self.control)
        });
        assert!(table.unwrap().as_slice::<u8>() == contents);
    }

    /// The builds and the notices since the last call.
    fn news(&self) -> (usize, usize) {
        (self.builds.swap(0, Relaxed), self.notices.lock().unwrap().drain(..).count())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.cache.folder().unwrap().join(format!("{name}.unriddle-table"))
    }

    fn assert_repaired(&self, name: &str, bytes: usize) {
        assert!(self.cache.verify(name, &self.control).unwrap().is_err());
        self.get(name, bytes);
        assert!(self.notices.lock().unwrap()[0].contains(&format!("{name} is damaged")));
        assert_eq!(self.news(), (1, 1));
        assert_eq!(self.cache.verify(name, &self.control), Ok(Ok(())));
    }
}

fn with_table(bytes: usize) -> (tempfile::TempDir, Fixture) {
    let folder = tempfile::tempdir().unwrap();
    let fixture = Fixture::new(Some(&folder.path().join("not/yet/made")));
    fixture.get("one", bytes);
    assert_eq!(fixture.news(), (1, 0));
    (folder, fixture)
}

#[test]
fn a_table_is_built_once() {
    for bytes in [0, 1, 256 << 10, BIG] {
        let (_folder, first) = with_table(bytes);
        let later = Fixture::new(first.cache.folder());
        later.get("one", bytes);
        assert_eq!(later.news(), (0, 0));
    }
}

#[test]
fn a_file_of_the_wrong_length_is_rebuilt() {
    let (_folder, fixture) = with_table(BIG);
    let good = fs::read(fixture.file("one")).unwrap();
    for damaged in [&good[..good.len() / 2], &[], &[&good[..], &[0]].concat()] {
        fs::write(fixture.file("one"), damaged).unwrap();
        fixture.assert_repaired("one", BIG);
    }
}

#[test]
fn a_change_to_any_byte_is_noticed() {
    let (_folder, fixture) = with_table(40);
    let good = fs::read(fixture.file("one")).unwrap();
    for place in 0..good.len() {
        for change in [1, 0xff] {
            let mut damaged = good.clone();
            damaged[place] ^= change;
            fs::write(fixture.file("one"), damaged).unwrap();
            fixture.assert_repaired("one", 40);
        }
    }
}

#[test]
fn a_renamed_file_is_not_taken_for_another_table() {
    let (_folder, fixture) = with_table(40);
    fs::rename(fixture.file("one"), fixture.file("two")).unwrap();
    fixture.assert_repaired("two", 40);
}

#[test]
fn work_goes_on_without_a_writable_folder() {
    // Nobody can make a folder below a file, whereas root ignores permissions.
    let file = tempfile::NamedTempFile::new().unwrap();
    for (folder, notices) in [(Some(file.path().join("below")), 1), (None, 0)] {
        let fixture = Fixture::new(folder.as_deref());
        fixture.get("one", 40);
        fixture.get("two", 40);
        assert_eq!(fixture.news(), (2, notices));
        assert!(fixture.cache.list().unwrap().is_empty());
    }
}

#[test]
fn of_two_threads_one_builds_and_the_other_waits() {
    let folder = tempfile::tempdir().unwrap();
    let (fixture, building) = (Fixture::new(Some(folder.path())), Barrier::new(2));
    let Fixture { cache, control, .. } = &fixture;
    std::thread::scope(|scope| {
        scope.spawn(|| {
            cache.load_or_build("one", control, || {
                building.wait();
                building.wait();
                std::thread::sleep(Duration::from_millis(50));
                Table::from_slice(b"one", control)
            })
        });
        building.wait();
        let hasty = Control::new().time_limit(Duration::from_millis(20)).started();
        let waited = cache.load_or_build("one", &hasty, || Err(Limit::Memory));
        building.wait();
        assert_eq!(waited.unwrap_err(), Limit::Time);
        fixture.get("one", 3);
    });
    assert_eq!(fixture.news(), (0, 0));
}

#[test]
fn a_limit_neither_stores_nor_spoils_a_table() {
    let (_folder, fixture) = with_table(BIG);
    let (cache, small) = (&fixture.cache, Control::new().memory_limit(1000));
    for name in ["one", "two"] {
        let table = cache.load_or_build(name, &small, || Table::zeroed(BIG as u64, &small));
        assert_eq!(table.unwrap_err(), Limit::Memory);
    }
    assert!(!cache.contains("two"));
    fixture.get("one", BIG);
    assert_eq!(fixture.news(), (0, 0));
}

#[test]
fn clearing_leaves_foreign_files() {
    let (_folder, fixture) = with_table(40);
    let folder = fixture.cache.folder().unwrap();
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    fs::write(folder.join("two.unriddle-partial"), "left by a killed process").unwrap();
    let removed: Vec<_> = fixture.cache.clear().unwrap().into_iter().map(|it| it.name).collect();
    assert_eq!(removed, ["one"]);
    let left: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name()).collect();
    assert_eq!(left, ["notes.txt"]);
}

#[test]
fn a_full_cache_drops_the_unused_table_that_was_used_longest_ago() {
    let folder = tempfile::tempdir().unwrap();
    let limited = || TableCache::new(Some(folder.path().into())).limited_to(3500);
    let fixture = Fixture { cache: limited(), ..Fixture::new(None) };
    let names = || Vec::from_iter(limited().list().unwrap().into_iter().map(|it| it.name)).concat();
    let [foreign, partial] = ["notes", "x.unriddle-partial"].map(|name| folder.path().join(name));
    [&foreign, &partial].iter().for_each(|path| fs::write(path, [0; 9000]).unwrap());

    ["a", "b", "c", "a", "d"].iter().for_each(|name| fixture.get(name, 1000));
    assert_eq!((names(), fixture.news()), ("acd".into(), (4, 0)));

    let in_use = limited().load_or_build("c", &fixture.control, || unreachable!()).unwrap();
    fixture.get("e", 9000);
    assert_eq!(names(), "ce");
    drop(in_use);
    fixture.get("f", 1000);
    assert_eq!(names(), "f");
    assert!(foreign.exists() && !partial.exists());
}
