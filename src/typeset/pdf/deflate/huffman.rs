//! Huffman codes: the commoner a symbol, the fewer bits.

/// In bits.
pub const LONGEST_CODE: u8 = 15;

#[derive(Clone, Copy, Default)]
pub struct Code {
    /// In the order that they are written.
    pub bits: u16,
    /// 0 for a symbol that is not in use.
    pub length: u8,
}

/// By symbol, for symbols that occur so many times.
pub fn codes(counts: &[u32], longest: u8) -> Vec<Code> {
    // A count above its symbol, so that they sort as one number.
    let entry = |symbol: usize, count: u32| u64::from(count) << u32::BITS | symbol as u64;
    let mut used = Vec::with_capacity(counts.len());
    for (symbol, &count) in counts.iter().enumerate() {
        if count > 0 {
            used.push(entry(symbol, count));
        }
    }
    // Readers want a whole tree, which takes two symbols.
    for (symbol, &count) in counts.iter().enumerate().take(2) {
        if used.len() < 2 && count == 0 {
            used.push(entry(symbol, 1));
        }
    }
    used.sort_unstable();

    let weights = used.iter().map(|entry| (entry >> u32::BITS) as u32);
    let lengths = limited_depths(weights.collect(), longest);
    let mut next_code = first_codes(&lengths);
    let mut codes = vec![Code::default(); counts.len()];
    for (&entry, length) in used.iter().zip(lengths) {
        codes[entry as u32 as usize].length = length;
    }
    for code in codes.iter_mut().filter(|code| code.length > 0) {
        let next = &mut next_code[usize::from(code.length)];
        code.bits = (next.reverse_bits() >> (u32::BITS - u32::from(code.length))) as u16;
        *next += 1;
    }
    codes
}

/// By length. A reader is told only the lengths: shorter codes come first, in their symbols' order.
fn first_codes(lengths: &[u8]) -> [u32; LONGEST_CODE as usize + 1] {
    let mut how_many = [0; LONGEST_CODE as usize + 1];
    for &length in lengths {
        how_many[usize::from(length)] += 1;
    }
    let mut first = [0; _];
    for length in 1..how_many.len() {
        first[length] = (first[length - 1] + how_many[length - 1]) * 2;
    }
    first
}

fn limited_depths(mut weights: Vec<u32>, deepest: u8) -> Vec<u8> {
    loop {
        let depths = leaf_depths(&weights);
        if depths.iter().all(|&depth| depth <= deepest) {
            return depths;
        }
        // More even weights make a lower tree, and stay in order.
        for weight in &mut weights {
            *weight = weight.div_ceil(2);
        }
    }
}

/// In the tree that comes of joining the two lightest nodes until one is left. There are at least
/// two `weights`, the lightest first.
fn leaf_depths(weights: &[u32]) -> Vec<u8> {
    let leaves = weights.len();
    let root = 2 * leaves - 2;
    // The leaves, and then the joins, which also come lightest first.
    let mut nodes = vec![u32::MAX; root + 1];
    nodes[..leaves].copy_from_slice(weights);
    let mut parents = vec![0u16; root];
    let (mut next_leaf, mut next_join) = (0, leaves);
    for join in leaves..=root {
        let mut weight = 0;
        for _ in 0..2 {
            let is_leaf = next_leaf < leaves && nodes[next_leaf] <= nodes[next_join];
            let lightest = if is_leaf { next_leaf } else { next_join };
            next_leaf += usize::from(is_leaf);
            next_join += usize::from(!is_leaf);
            weight += nodes[lightest];
            parents[lightest] = join as u16;
        }
        nodes[join] = weight;
    }
    let mut depths = vec![0; root + 1];
    for node in (0..root).rev() {
        depths[node] = depths[usize::from(parents[node])] + 1;
    }
    depths.truncate(leaves);
    depths
}
