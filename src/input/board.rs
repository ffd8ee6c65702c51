//! The board of Flip Game II, such as `++-+++`.

use super::characters::plain;

/// The length of each run of plus signs, unless the text is not a board.
pub(crate) fn read(typed: &str) -> Option<Vec<u64>> {
    let text = plain(typed);
    let board = text
        .split_once("currentstate")
        .map_or(text.as_str(), |(_, rest)| rest.trim_start_matches([' ', '=', '"']));
    // In an address a plus sign stands for a space, and a board that has lost them all must not pass for an empty one.
    let has_lost_signs = !board.contains('+') && typed.contains(' ') && board == text;
    if board.is_empty() || has_lost_signs || board.contains(|sign| sign != '+' && sign != '-') {
        return None;
    }
    Some(runs(board))
}

/// The first word of a plain line that is a board, and what follows it.
pub(crate) fn find(line: &str) -> Option<(Vec<u64>, &str)> {
    let is_board = |word: &&str| !word.is_empty() && word.bytes().all(|sign| sign == b'+' || sign == b'-');
    let board = line.split([' ', '\n', '"', '\'', ',', '(', '[']).find(is_board)?;
    Some((runs(board), line.split_once(board)?.1))
}

fn runs(board: &str) -> Vec<u64> {
    let runs: Vec<u64> = board.split('-').map(|run| run.len() as u64).filter(|&run| run > 0).collect();
    if runs.is_empty() { vec![0] } else { runs }
}
