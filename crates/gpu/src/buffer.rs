//! Plain allocations of device memory.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::Pod;
use cudarc::driver::sys::{self, CUresult};
use unriddle_runtime::Error;

use crate::Device;

/// An array on a device, freed when dropped.
pub struct Buffer<T> {
    device: Device,
    address: u64,
    len: usize,
    item: PhantomData<T>,
}

impl Device {
    /// An array whose items are arbitrary until they are written.
    pub fn allocate<T: Pod>(&self, len: usize) -> Result<Buffer<T>, Error> {
        // The driver refuses an empty allocation.
        let bytes = len.saturating_mul(size_of::<T>()).max(1);
        let (mut address, mut result) = (0, CUresult::CUDA_SUCCESS);
        let allocated = self.call("allocate memory", || {
            // SAFETY: it writes one address.
            result = unsafe { sys::cuMemAlloc_v2(&mut address, bytes) };
            result
        });
        if result == CUresult::CUDA_ERROR_OUT_OF_MEMORY {
            return Err(self.too_little_memory(bytes as u64));
        }
        allocated.map(|()| Buffer { device: self.clone(), address, len, item: PhantomData })
    }

    /// A copy of these items.
    pub fn upload<T: Pod>(&self, items: &[T]) -> Result<Buffer<T>, Error> {
        let buffer = self.allocate(items.len())?;
        buffer.write(0, items).map(|()| buffer)
    }
}

impl<T: Pod> Buffer<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn bytes(&self) -> u64 {
        (self.len * size_of::<T>()) as u64
    }

    /// What a kernel takes as a pointer to this item.
    pub fn address(&self, index: usize) -> u64 {
        self.address + (index * size_of::<T>()) as u64
    }

    /// Copies `items` to the device, from the item `start` on.
    pub fn write(&self, start: usize, items: &[T]) -> Result<(), Error> {
        // SAFETY: both sides have that many bytes, and the host's are read before it returns.
        self.on(start, items.len(), "take a copy", &mut |address, bytes| unsafe {
            sys::cuMemcpyHtoD_v2(address, items.as_ptr().cast(), bytes)
        })
    }

    /// Waits for all that was launched, and fills `items` from the item `start` on.
    pub fn read(&self, start: usize, items: &mut [T]) -> Result<(), Error> {
        self.device.wait()?;
        // SAFETY: both sides have that many bytes, and any bytes make a `T`.
        self.on(start, items.len(), "give a copy", &mut |address, bytes| unsafe {
            sys::cuMemcpyDtoH_v2(items.as_mut_ptr().cast(), address, bytes)
        })
    }

    pub fn zero(&self, items: Range<usize>) -> Result<(), Error> {
        // SAFETY: the allocation has that many bytes.
        self.on(items.start, items.len(), "clear memory", &mut |address, bytes| unsafe {
            sys::cuMemsetD8_v2(address, 0, bytes)
        })
    }

    /// Calls the driver with the address and the size of some items, if they lie in the array.
    fn on(
        &self,
        start: usize,
        len: usize,
        purpose: &str,
        call: &mut dyn FnMut(u64, usize) -> CUresult,
    ) -> Result<(), Error> {
        if start.checked_add(len).is_none_or(|end| end > self.len) {
            let device = &self.device;
            return Err(Error::Failed(format!("{device} was asked to {purpose} out of bounds")));
        }
        if len == 0 {
            return Ok(());
        }
        self.device.call(purpose, || call(self.address(start), len * size_of::<T>()))
    }
}

impl<T> Drop for Buffer<T> {
    fn drop(&mut self) {
        // A device that fails here has failed a call that was reported, or has done its work.
        let _ = self.device.wait();
        // SAFETY: the allocation is this buffer's alone, and no kernel runs.
        let _ = self.device.call("free memory", || unsafe { sys::cuMemFree_v2(self.address) });
    }
}
