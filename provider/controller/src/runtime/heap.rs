//! Has glibc give back what a large answer or object took. By itself it keeps all that lies below a live block.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "neither call takes a pointer, and glibc locks what they change")]
mod glibc {
    use std::ffi::c_int;

    pub const M_TRIM_THRESHOLD: c_int = -1;
    pub const M_MMAP_THRESHOLD: c_int = -3;
    pub const M_ARENA_MAX: c_int = -8;

    unsafe extern "C" {
        pub safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        pub safe fn malloc_trim(pad: usize) -> c_int;
    }
}

/// Before there is a second thread.
pub fn configure() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // Unless they are set, the thresholds rise to the largest block that was ever freed.
        glibc::mallopt(glibc::M_TRIM_THRESHOLD, 1 << 20);
        glibc::mallopt(glibc::M_MMAP_THRESHOLD, 1 << 20);
        // A large reconcile moves from thread to thread, and the arena of each would grow to its size.
        glibc::mallopt(glibc::M_ARENA_MAX, 1);
    }
}

pub fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::malloc_trim(0);
}
