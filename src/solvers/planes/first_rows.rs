//! The first rows, which have no earlier planes to draw on. Marking them directly takes a fraction
//! of the time that setting up the planes and the wheel would.

pub(super) fn losing_below(end: usize) -> Vec<usize> {
    let (mut wins, mut losing) = (vec![false; end], Vec::new());
    let wins = wins.as_mut_slice();
    for position in 0..end {
        if wins[position] {
            continue;
        }
        losing.push(position);
        // The gaps between squares are the odd numbers.
        let (mut to, mut gap) = (position + 1, 3);
        while to < wins.len() {
            wins[to] = true;
            (to, gap) = (to + gap, gap + 2);
        }
    }
    losing
}
