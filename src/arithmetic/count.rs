//! Counts of any size. They are only added and printed, which decimal limbs do in a few lines,
//! where a big-integer crate would bring multiplication and division into the embed.

const LIMB: u64 = 1_000_000_000_000_000_000;

/// Limbs of 18 digits, least significant first.
#[derive(Clone)]
pub(crate) struct Count(Vec<u64>);

impl From<u32> for Count {
    fn from(count: u32) -> Self {
        Self(vec![count.into()])
    }
}

impl Count {
    pub fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (index, limb) in self.0.iter_mut().enumerate() {
            let sum = *limb + other.0.get(index).unwrap_or(&0) + carry;
            carry = u64::from(sum >= LIMB);
            *limb = sum - carry * LIMB;
        }
        if carry > 0 {
            self.0.push(carry);
        }
    }

    /// This count less `amount`, which must not exceed it.
    pub fn minus(&self, amount: u32) -> Self {
        let mut limbs = self.0.clone();
        let mut owed = u64::from(amount);
        for limb in &mut limbs {
            let borrow = u64::from(*limb < owed);
            *limb = *limb + borrow * LIMB - owed;
            owed = borrow;
        }
        if limbs.len() > 1 {
            limbs.pop_if(|top| *top == 0);
        }
        Self(limbs)
    }

    pub fn to_u64(&self) -> Option<u64> {
        (self.0.len() == 1).then(|| self.0[0])
    }

    pub fn digits(&self) -> String {
        let mut limbs = self.0.iter().rev();
        let top = limbs.next().map(u64::to_string).unwrap_or_default();
        limbs.fold(top, |digits, limb| digits + &(LIMB + limb).to_string()[1..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carries_and_borrows_cross_limbs() {
        let (mut count, mut expected) = (Count::from(1), 1u128);
        for _ in 0..120 {
            count.add(&count.clone());
            expected *= 2;
            assert_eq!(count.digits(), expected.to_string());
        }
        assert_eq!(Count(vec![3, 1]).minus(4).digits(), "999999999999999999");
    }
}
