//! Serves the first large allocations from huge pages.
//!
//! At N=499 the text and the grid take 500 ordinary pages, and faulting those in one by one is a
//! quarter of the whole process's time.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const HUGE_PAGE: usize = 2 << 20;
const ARENA_BYTES: usize = 2 * HUGE_PAGE;
const LARGE: usize = 256 << 10;
const ALIGN: usize = 64;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages { start: OnceLock::new(), used: AtomicUsize::new(0) };

/// Each byte of the arena is handed out once at most, so it is still zero and is never freed.
struct HugePages {
    start: OnceLock<Option<usize>>,
    used: AtomicUsize,
}

impl HugePages {
    fn take(&self, layout: Layout) -> Option<*mut u8> {
        if layout.size() < LARGE || layout.align() > ALIGN {
            return None;
        }
        let start = (*self.start.get_or_init(map_arena))?;
        let grow = |used: usize| {
            Some(used + layout.size().next_multiple_of(ALIGN)).filter(|&end| end <= ARENA_BYTES)
        };
        Some((start + self.used.fetch_update(Relaxed, Relaxed, grow).ok()?) as *mut u8)
    }

    fn owns(&self, pointer: *mut u8) -> bool {
        matches!(self.start.get(), Some(&Some(start)) if (start..start + ARENA_BYTES).contains(&(pointer as usize)))
    }
}

fn map_arena() -> Option<usize> {
    let (access, kind) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
    // SAFETY: this makes a new mapping, and advises on a range inside it.
    unsafe {
        let mapped = libc::mmap(std::ptr::null_mut(), ARENA_BYTES + HUGE_PAGE, access, kind, -1, 0);
        let start =
            (mapped != libc::MAP_FAILED).then(|| (mapped as usize).next_multiple_of(HUGE_PAGE))?;
        libc::madvise(start as *mut _, ARENA_BYTES, libc::MADV_HUGEPAGE);
        Some(start)
    }
}

// SAFETY: `take` returns disjoint, aligned, zeroed blocks that live for ever, and every other
// block is passed to and from `System` with its layout unchanged.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.take(layout).unwrap_or_else(|| unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.take(layout).unwrap_or_else(|| unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        if !self.owns(pointer) {
            unsafe { System.dealloc(pointer, layout) }
        }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !self.owns(pointer) {
            return unsafe { System.realloc(pointer, layout, size) };
        }
        let moved =
            unsafe { System.alloc(Layout::from_size_align_unchecked(size, layout.align())) };
        if !moved.is_null() {
            unsafe { moved.copy_from_nonoverlapping(pointer, layout.size().min(size)) };
        }
        moved
    }
}
