//! The moves, sorted by what they do to a plane. A square takes every position of one plane to one
//! other plane, a fixed number of rows up: its span.

use super::tuning::MODULUS;

/// The squares in classes, by their residue modulo MODULUS.
pub(super) struct Squares {
    pub residues: Vec<u16>,
    /// Each class's spans, apart for squares that are 1, 4 and 0 modulo 8. Within a group the spans
    /// are equal modulo 8, so their windows of bits can be merged as bytes and shifted once.
    pub groups: Vec<[Vec<u32>; 3]>,
    class_of_residue: Vec<Option<u16>>,
    next_root: u64,
}

impl Squares {
    pub fn new() -> Self {
        Self { residues: Vec::new(), groups: Vec::new(), class_of_residue: vec![None; MODULUS], next_root: 1 }
    }

    /// Adds the squares that span fewer than `rows` rows.
    pub fn extend_to(&mut self, rows: usize) {
        while self.next_root.pow(2) < rows as u64 * MODULUS as u64 {
            let square = self.next_root.pow(2);
            let (span, residue) = (square / MODULUS as u64, (square % MODULUS as u64) as usize);
            let class = *self.class_of_residue[residue].get_or_insert_with(|| {
                self.residues.push(residue as u16);
                self.groups.push(Default::default());
                self.groups.len() as u16 - 1
            });
            let group = self.next_root.trailing_zeros().min(2);
            self.groups[usize::from(class)][group as usize].push(span as u32);
            self.next_root += 1;
        }
    }
}
