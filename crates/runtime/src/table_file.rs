//! The file that holds one cached table.
//!
//! ```text
//! magic      8 bytes  "unriddle"
//! version    u32      of this layout
//! name       u32 length, then UTF-8: the table's kind, its own version and its parameters
//! size       u64      bytes of table
//! blocks     the table in blocks of 256 KiB, each followed by a u32: the CRC-32 of the block,
//!            continued from that of the block before, or for the first block, of the header
//! ```
//!
//! These numbers are little-endian. The table itself is in the machine's byte order, which the
//! version records. Chaining the checksums ties each block to its place and its header.

use std::io::{self, Read, Write};

use crate::{Control, Limit, Table};

const MAGIC: &[u8; 8] = b"unriddle";
const VERSION: u32 = if cfg!(target_endian = "little") { 1 } else { 1 | 1 << 31 };
/// Small enough that a block is checked while it is still in the processor's cache.
pub const BLOCK: usize = 256 << 10;

/// How a file is damaged, or the limit that ended its reading.
pub enum ReadError {
    Damaged(String),
    Stopped(Limit),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Damaged(match error.kind() {
            io::ErrorKind::UnexpectedEof => "it is cut short".into(),
            _ => error.to_string(),
        })
    }
}

fn header_start(name: &str) -> Vec<u8> {
    let name_length = (name.len() as u32).to_le_bytes();
    [MAGIC, &VERSION.to_le_bytes()[..], &name_length, name.as_bytes()].concat()
}

pub fn chain(previous: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(bytes);
    hasher.finalize()
}

pub fn write(file: &mut dyn Write, name: &str, table: &Table) -> io::Result<()> {
    let header = [header_start(name), table.bytes().to_le_bytes().to_vec()].concat();
    file.write_all(&header)?;
    let mut checksum = chain(0, &header);
    for block in table.as_slice::<u8>().chunks(BLOCK) {
        checksum = chain(checksum, block);
        file.write_all(block)?;
        file.write_all(&checksum.to_le_bytes())?;
    }
    Ok(())
}

/// Checks every block. If the table is to be kept, it is read into private memory, so that nothing
/// done to the file later can change it; otherwise the result holds nothing.
pub fn read(
    mut file: impl Read,
    file_bytes: u64,
    name: &str,
    keeps: bool,
    control: &Control,
) -> Result<Table, ReadError> {
    let damaged = |cause: &str| Err(ReadError::Damaged(cause.into()));
    let expected = header_start(name);
    let (mut start, mut size, mut stored) = (vec![0; expected.len()], [0; 8], [0; 4]);
    file.read_exact(&mut start)?;
    if start != expected {
        return damaged("its header is not that of this table");
    }
    file.read_exact(&mut size)?;
    let mut checksum = chain(chain(0, &start), &size);
    let size = u64::from_le_bytes(size);
    // Checked before any memory is set aside for that size.
    let framing = start.len() as u64 + 8 + 4 * size.div_ceil(BLOCK as u64);
    if size.checked_add(framing) != Some(file_bytes) {
        return damaged("it has the wrong size");
    }
    let table = Table::zeroed(if keeps { size } else { 0 }, control);
    let mut table = table.map_err(ReadError::Stopped)?;
    let mut spare = vec![0; if keeps { 0 } else { BLOCK }];
    for done in (0..size).step_by(BLOCK) {
        control.check().map_err(ReadError::Stopped)?;
        control.progress(format_args!("reading {name}"), done, Some(size));
        let room = if keeps { &mut table.as_mut_slice()[done as usize..] } else { &mut spare[..] };
        let block = &mut room[..(size - done).min(BLOCK as u64) as usize];
        file.read_exact(block)?;
        file.read_exact(&mut stored)?;
        checksum = chain(checksum, block);
        if u32::from_le_bytes(stored) != checksum {
            return damaged("a checksum does not match");
        }
    }
    Ok(table)
}
