//! `unriddle-gpu` on the emulator.

use unriddle_gpu::{Device, Forecast, Source, devices};
use unriddle_runtime::{Control, Error, Stats};

use super::{Machine, assert_nvrtc_compiles};

fn source() -> Source {
    let text = r#"
        extern "C" __global__ void __launch_bounds__(THREADS) sum(const u32* items, u64* total) {
            __shared__ u32 of_warp[THREADS / 32];
            DYNAMIC_SHARED(u32, mirrored);
            mirrored[THREADS - 1 - threadIdx.x] = items[blockIdx.x * THREADS + threadIdx.x];
            __syncthreads();
            u32 sum = mirrored[threadIdx.x];
            for (u32 flip = 1; flip < 32; flip *= 2) sum += __shfl_xor_sync(ALL_LANES, sum, flip);
            if (threadIdx.x % 32 == 0) of_warp[threadIdx.x / 32] = sum;
            __syncthreads();
            if (threadIdx.x < THREADS / 32) atomicAdd(total, (u64)of_warp[threadIdx.x]);
        }"#;
    Source::new(text).define("THREADS", 128)
}

fn sum_below_512(device: &Device) -> Result<u64, Box<dyn std::error::Error>> {
    let kernel = device.load(&source())?.kernel("sum", 128, 512)?;
    let (items, total) = (device.upload(&Vec::from_iter(0..512u32))?, device.allocate::<u64>(1)?);
    total.zero(0..1)?;
    // SAFETY: there is an item for each thread.
    unsafe { kernel.launch(4, &[&items.address(0), &total.address(0)]) }?;
    let mut sum = [0];
    total.read(0, &mut sum)?;
    Ok(sum[0])
}

#[test]
fn a_kernel_runs_on_each_device_from_any_thread() {
    let machine = Machine { devices: 2, ..Machine::default() }.install();
    for device in devices().unwrap() {
        let sum = std::thread::spawn(move || sum_below_512(&device).unwrap());
        assert_eq!(sum.join().unwrap(), 511 * 256);
    }
    assert_eq!((machine.usage().devices_launched_on, machine.usage().allocated_bytes), (2, 0));
}

#[test]
fn an_unusable_machine_fails_with_the_cause() {
    let usual = Machine::default();
    for (machine, cause) in [
        (Machine { devices: 0, ..usual }, "finds no device"),
        (Machine { driver_version: 11_040, ..usual }, "too old: it has CUDA 11.4"),
        (Machine { architecture: 61, ..usual }, "compute capability 6.1"),
        (Machine { architecture: 70, ..usual }, "V100 or older; install NVRTC 12"),
        (Machine { driver_version: 0, ..usual }, "stub, with no driver behind it"),
        (Machine { memory_bytes: 1000, ..usual }, "too little memory"),
    ] {
        machine.install();
        let error = devices().map_err(Into::into).and_then(|found| sum_below_512(&found[0]));
        let error = error.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_call_is_checked() {
    for failing_call in 1..=8 {
        let machine = Machine { failing_call, ..Machine::default() }.install();
        let error = sum_below_512(&devices().unwrap()[0]).unwrap_err().to_string();
        assert!(error.starts_with("GPU 0 (emulated) failed to"), "{error}");
        assert_eq!(machine.usage().allocated_bytes, 0);
    }
}

#[test]
fn a_copy_stays_within_its_buffer() {
    Machine::default().install();
    let buffer = devices().unwrap()[0].allocate::<u32>(4).unwrap();
    assert!(buffer.write(2, &[1, 2]).is_ok() && buffer.write(3, &[1, 2]).is_err());
}

#[test]
fn nvrtc_compiles_the_prelude() {
    assert_nvrtc_compiles(&source());
}

#[test]
fn unasked_a_gpu_counts_only_what_it_is_quicker_at_and_can_finish() {
    let long = Forecast { thread_seconds: 100.0, multiprocessor_seconds: 10.0 };
    let attempt = |machine: Machine, forecast: Forecast, control: Control, nodes| {
        machine.install();
        let (control, stats) = (control.keeping_notes(), &mut Stats::default());
        let sum = forecast.count_if_quicker(&control, stats, |devices, stats| {
            (stats.device, stats.nodes) = ("gpu", nodes);
            sum_below_512(&devices[0]).map_err(|it| Error::Failed(it.to_string()).into())
        });
        assert_eq!(stats.device == "cpu", sum == Ok(None));
        (sum.map(|sum| sum.is_some()).ok(), control.take_notes().concat())
    };
    let (usual, control) = (Machine::default(), || Control::new().threads(2).memory_limit(2 << 30));
    assert_eq!(attempt(usual, long, control(), 0), (Some(true), String::new()));
    for (machine, forecast, control) in [
        (usual, Forecast { thread_seconds: 1.0, multiprocessor_seconds: 0.0 }, control()),
        (usual, long, control().threads(32)),
        (usual, long, control().memory_limit(100 << 20)),
        (Machine { devices: 0, ..usual }, long, control()),
    ] {
        assert_eq!(attempt(machine, forecast, control, 0), (Some(false), String::new()));
    }
    let (failing, saving) =
        (Machine { failing_call: 5, ..usual }, || control().checkpoint("unused"));
    for (machine, control, nodes, cause) in [
        (Machine { memory_bytes: 1000, ..usual }, saving(), 0, "too little memory"),
        (Machine { driver_version: 11_040, ..usual }, control(), 0, "too old"),
        (failing, control(), 7, "failed to"),
    ] {
        let (is_on_gpu, notes) = attempt(machine, long, control, nodes);
        assert!(is_on_gpu == Some(false) && notes.contains(cause), "{notes}");
    }
    assert_eq!(attempt(failing, long, saving(), 7).0, None);
}
