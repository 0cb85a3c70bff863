//! Has glibc give back what a large answer or object took. By itself it keeps all that lies below a live block.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "neither call takes a pointer, and glibc locks what they change")]
mod glibc {
    use std::ffi::c_int;

    pub const M_TRIM_THRESHOLD: c_int = -1;
    pub const M_MMAP_THRESHOLD: c_int = -3;

    unsafe extern "C" {
        pub safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        pub safe fn malloc_trim(pad: usize) -> c_int;
    }
}

/// Unless they are set, the thresholds rise to the largest block that was ever freed.
pub fn fix_thresholds() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for parameter in [glibc::M_TRIM_THRESHOLD, glibc::M_MMAP_THRESHOLD] {
        glibc::mallopt(parameter, 1 << 20);
    }
}

pub fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::malloc_trim(0);
}
