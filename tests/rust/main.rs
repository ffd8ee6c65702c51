//! The crate, through its public interface.

#![cfg(not(target_arch = "wasm32"))]

mod brute_force;
mod decide;
mod formula;
mod input;
mod interface;
mod limits;
mod play;
mod published;
mod rows;
mod searched;
mod solvers;
mod splits;
mod tied;

use proptest::test_runner::{Config, RngSeed};
use takeaway::{Game, Question};

fn ask(game: &str, n: u64) -> Question {
    Question::new(game.parse::<Game>().unwrap(), n)
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1510), failure_persistence: None, ..Config::default() }
}
