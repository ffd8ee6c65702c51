//! Either end, in linear time (Idziaszek, "An optimal algorithm for calculating the profit in the coins in a row game").
//! Three neighbours with a ≤ b ≥ c play like the one stone a − b + c: whoever takes the first gives up the second and
//! gets the third. Once no such three are left, the larger end is always best.

use super::{BestPlay, Scores};
use crate::game::Score;
use crate::position::{Move, Row, RowMove};

/// Up to this length each move is chosen afresh, so that the line agrees with the trees where moves are equally good.
const SHORT: usize = 64;

pub(super) struct Fusing;

/// Neighbours that play like one stone.
#[derive(Clone, Copy)]
struct Group {
    value: Score,
    stones: usize,
}

/// The groups in the order in which best play takes them, each with whether it goes from the left.
fn taken_groups(row: &Row) -> impl Iterator<Item = (Group, bool)> + use<> {
    let mut groups: Vec<Group> = Vec::new();
    for &value in &row.stones.values[row.state.first..row.state.end] {
        let mut last = Group { value, stones: 1 };
        while let [.., a, b] = groups[..]
            && a.value <= b.value
            && b.value >= last.value
        {
            last = Group { value: a.value - b.value + last.value, stones: a.stones + b.stones + last.stones };
            groups.truncate(groups.len() - 2);
        }
        groups.push(last);
    }
    let mut left = 0..groups.len();
    std::iter::from_fn(move || {
        let is_left = groups[left.clone()].first()?.value >= groups[left.end - 1].value;
        Some((groups[if is_left { left.next() } else { left.next_back() }?], is_left))
    })
}

impl Scores for Fusing {
    fn score(&self, at: &Row) -> Score {
        taken_groups(at).fold((0, 1), |(margin, sign), (group, _)| (margin + sign * group.value, -sign)).0
    }

    fn best_play(&self, from: &Row) -> Option<BestPlay<'_>> {
        if from.state.count() <= SHORT {
            return None;
        }
        let (stones, mut left, mut groups) =
            (from.stones.clone(), from.state.first..from.state.end, taken_groups(from));
        let (mut in_group, mut is_left) = (0, true);
        Some(Box::new(std::iter::from_fn(move || {
            if in_group == 0 {
                (Group { stones: in_group, .. }, is_left) = groups.next()?;
            }
            in_group -= 1;
            let (end, stone) =
                if is_left { (RowMove::Left, left.next()?) } else { (RowMove::Right, left.next_back()?) };
            Some((Move::OnRow(end), stones.values[stone]))
        })))
    }
}
