//! The calls into JavaScript.

#![allow(unsafe_code)]

mod imports {
    // The host reads or writes only the `len` bytes at a pointer, and only during the call.
    #[link(wasm_import_module = "unriddle")]
    unsafe extern "C" {
        pub fn read_input(into: *mut u8, len: usize);
        pub fn send(message: *const u8, len: usize);
        pub fn report_panic(words: *const u8, len: usize);
        pub safe fn asks_to_stop() -> u32;
        pub fn open_table(name: *const u8, len: usize) -> f64;
        pub fn read_table(into: *mut u8, len: usize) -> usize;
        pub fn write_table(bytes: *const u8, len: usize);
        pub fn keep_table(name: *const u8, len: usize);
    }
}

fn lend<T>(bytes: &[u8], import: unsafe extern "C" fn(*const u8, usize) -> T) -> T {
    // SAFETY: the import reads these bytes alone.
    unsafe { import(bytes.as_ptr(), bytes.len()) }
}

fn fill<T>(bytes: &mut [u8], import: unsafe extern "C" fn(*mut u8, usize) -> T) -> T {
    // SAFETY: the import writes these bytes alone.
    unsafe { import(bytes.as_mut_ptr(), bytes.len()) }
}

pub fn input(len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fill(&mut bytes, imports::read_input);
    bytes
}

/// It waits for a slow reader, so that nothing piles up.
pub fn send(message: &[u8]) {
    lend(message, imports::send);
}

pub fn report_panic(words: &str) {
    lend(words.as_bytes(), imports::report_panic);
}

pub fn asks_to_stop() -> bool {
    imports::asks_to_stop() != 0
}

/// The length of the table's file, if there is one. [`read_table`] then starts on it.
pub fn open_table(name: &str) -> Option<u64> {
    let bytes = lend(name.as_bytes(), imports::open_table);
    (bytes >= 0.0).then_some(bytes as u64)
}

pub fn read_table(into: &mut [u8]) -> usize {
    fill(into, imports::read_table)
}

pub fn write_table(bytes: &[u8]) {
    lend(bytes, imports::write_table);
}

/// Keeps what was written since the last one.
pub fn keep_table(name: &str) {
    lend(name.as_bytes(), imports::keep_table);
}
