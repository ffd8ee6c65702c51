//! Numbers that look random, and are the same for the same seed.

/// Knuth's MMIX generator.
pub(crate) struct Random(pub u64);

impl Random {
    pub fn below(&mut self, count: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 11) % count
    }
}
