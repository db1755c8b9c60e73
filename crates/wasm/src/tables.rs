//! Tables that the host keeps, in the format of the program's files.

use std::io::{self, Read, Write};

use unriddle_runtime::TableStore;

use crate::host;

#[derive(Debug)]
pub struct HostTables;

impl TableStore for HostTables {
    fn open(&self, name: &str) -> Option<(Box<dyn Read>, u64)> {
        Some((Box::new(Self), host::open_table(name)?))
    }

    fn keep(&self, name: &str, write: &dyn Fn(&mut dyn Write) -> io::Result<()>) {
        write(&mut Self).expect("the host takes all that is written");
        host::keep_table(name);
    }
}

impl Read for HostTables {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        Ok(host::read_table(into))
    }
}

impl Write for HostTables {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        host::write_table(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
