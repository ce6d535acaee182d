//! Work shared between the machine's cores, with results in a fixed order.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// More threads cost more memory than they save time.
const MOST_THREADS: usize = 4;

/// For so few pages, a second core costs as much time as it saves, and more memory.
const FEW_PAGES: usize = 16;

/// As [`map`], where the work makes enough pages for that to pay.
pub fn map_for_pages<'a, T: Sync, R: Send>(pages: usize, items: &'a [T], work: impl Fn(&'a T) -> R + Sync) -> Vec<R> {
    if pages <= FEW_PAGES { items.iter().map(work).collect() } else { map(items, work) }
}

pub fn map<'a, T: Sync, R: Send>(items: &'a [T], work: impl Fn(&'a T) -> R + Sync) -> Vec<R> {
    static CORES: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < items.len());
    let run = || std::iter::from_fn(take).map(|index| (index, work(&items[index]))).collect::<Vec<_>>();
    let mut results = thread::scope(|scope| {
        // Where no thread can be had, this one does it all.
        let helpers: Vec<_> = (1..items.len().min(MOST_THREADS).min(*CORES))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, run).ok())
            .collect();
        let mut results = run();
        helpers
            .into_iter()
            .for_each(|helper| results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))));
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
