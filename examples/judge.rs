//! Reads n from standard input and prints whether the first player wins, as a judge expects.
//!
//! `echo 7 | cargo run --example judge`, or `echo 2 | cargo run --example judge divisor`.

use std::{env, error::Error, io, process::ExitCode};
use takeaway::{Game, Question, parse_number, solve};

fn first_player_wins() -> Result<bool, Box<dyn Error>> {
    let game = env::args().nth(1).map_or(Ok(Game::square()), |name| name.parse())?;
    let n = parse_number(&io::read_to_string(io::stdin())?)?;
    Ok(solve(&Question::new(game, n))?.first_player_wins)
}

fn main() -> ExitCode {
    match first_player_wins() {
        Ok(wins) => {
            println!("{wins}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
