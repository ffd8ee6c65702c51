// Generated from the Rust types by `UPDATE=1 cargo test typescript`.

/**
 * The kind of a refusal.
 */
export type ErrorCode = "invalid-input" | "too-large" | "unsupported";

/**
 * Why a question was refused.
 */
export type Refusal = { code: ErrorCode,
/**
 * The sentences in English.
 */
message: string,
/**
 * The key of the question that is at fault.
 */
key?: string,
/**
 * The largest value of that key that would have been accepted.
 */
limit?: number,
/**
 * Where a paste is in doubt, the values of that key that would settle it.
 */
choices?: Array<string>,
/**
 * The line of a paste that cannot be read with the rest, counted from 1.
 */
line?: number,
/**
 * The cause, then any advice.
 */
sentences: Array<Phrase>, };

/**
 * The rules of a game. Parse one from a name, a list of moves, a formula or an octal code.
 *
 * ```
 * # use takeaway::Game;
 * assert_eq!("Squares".parse(), Ok(Game::square()));
 * assert_eq!("{4, 1, 3}".parse(), Game::from_moves(&[1, 3, 4]));
 * assert_eq!("2k ≤ N".parse::<Game>().unwrap().to_string(), "2*x <= n");
 * ```
 */
export type Game = string;

/**
 * A method of finding the winner.
 */
export type Solver = "auto" | "recursive" | "top-down" | "bottom-up" | "sieve" | "parity" | "nim-values" | "closed-form" | "shortcut";

/**
 * The order in which a teaching solver tries moves. It changes the work, never the answer.
 */
export type Order = "smallest-first" | "largest-first";

/**
 * The stones on the table.
 */
export type Position = number | Array<number> | RowPosition | {
/**
 * The stones that are left.
 */
pile: number,
/**
 * The most that the next move may take.
 */
most: number, };

/**
 * What a player does in one turn. Only the game says which position it leaves. Piles are counted from 0.
 */
export type Move = number | {
/**
 * Which pile.
 */
pile: number,
/**
 * The amount.
 */
take: number, } | {
/**
 * Which pile.
 */
pile: number,
/**
 * The amount, which is 0 for a cut.
 */
take: number,
/**
 * The stones that stay on the left.
 */
left: number,
/**
 * Those that stay on the right. In an opening, the game works this out.
 */
right: number, } | {
/**
 * The pile that they leave.
 */
pile: number,
/**
 * The amount.
 */
take: number,
/**
 * The pile that they join. In an opening, the game works this out.
 */
onto: number, } | {
/**
 * Which piles.
 */
piles: number[] | "odd",
/**
 * The amount that each loses.
 */
take: number, } | string;

/**
 * The answer to a [`Question`].
 */
export type Solution = {
/**
 * The game, in its standard spelling.
 */
game: Game,
/**
 * Whether the player who moves first wins against any defence. It is false for a tie.
 */
firstPlayerWins: boolean,
/**
 * What the problem's judge expects. For a game with piles it is `first_player_wins`.
 */
answer: JudgeAnswer,
/**
 * Both players' points at the end of the game that the line plays, where points are scored.
 */
scores: [number, number] | null,
/**
 * The first of those less the second.
 */
margin: number | null,
/**
 * The first moves that win, ascending.
 */
winningMoves: Array<Move>,
/**
 * False where those stop at a limit, as they may with very many piles or a very large one that splits.
 */
winningMovesAreComplete: boolean,
/**
 * The positions of the opening and of optimal play after it, from the start to the end.
 */
line: Array<Position>,
/**
 * False where the line stops before the game does: at 10,000 positions, or at 1,000,000 piles in all of them.
 */
lineIsComplete: boolean,
/**
 * False with several piles, and for most games above 1,000,000. The winner still never errs, but need not be quickest.
 */
lineIsOptimal: boolean,
/**
 * The number of moves in optimal play from the start, where the line is optimal.
 */
length: number | null,
/**
 * With several piles, and where piles split, the nim-value of each.
 */
nimValues: Array<number> | null,
/**
 * The XOR of those nim-values. In normal play it is 0 exactly when the first player loses.
 */
nimSum: number | null,
/**
 * The solver that found the winner; never `auto`.
 */
solver: Solver,
/**
 * That solver's own time, without the line.
 */
milliseconds: number,
/**
 * Whether it only had to read work kept from an earlier question.
 */
reused: boolean, };

/**
 * The winner and the line, both as a [`Solution`](crate::Solution) has them.
 */
export type Decision = {
/**
 * The game, in its standard spelling.
 */
game: Game,
/**
 * Whether the player who moves first wins against any defence. It is false for a tie.
 */
firstPlayerWins: boolean,
/**
 * What the problem's judge expects. For a game with piles it is `first_player_wins`.
 */
answer: JudgeAnswer,
/**
 * Both players' points at the end of the game that the line plays, where points are scored.
 */
scores: [number, number] | null,
/**
 * The first of those less the second.
 */
margin: number | null,
/**
 * The positions of the opening and of optimal play after it, from the start to the end.
 */
line: Array<Position>,
/**
 * False where the line stops before the game does: at 10,000 positions, or at 1,000,000 piles in all of them.
 */
lineIsComplete: boolean,
/**
 * False with several piles, and for most games above 1,000,000. The winner still never errs, but need not be quickest.
 */
lineIsOptimal: boolean,
/**
 * The number of moves in optimal play from the start, where the line is optimal.
 */
length: number | null,
/**
 * With several piles, and where piles split, the nim-value of each.
 */
nimValues: Array<number> | null,
/**
 * The XOR of those nim-values. In normal play it is 0 exactly when the first player loses.
 */
nimSum: number | null,
/**
 * The solver that found the winner; never `auto`.
 */
solver: Solver,
/**
 * That solver's own time, without the line.
 */
milliseconds: number,
/**
 * Whether it only had to read work kept from an earlier question.
 */
reused: boolean, };

/**
 * One legal move and its result.
 */
export type MoveResult = {
/**
 * The move as an opening takes it: in a row, and where `pile` and `take` do not say all.
 */
move?: Move,
/**
 * With several piles, the one it takes from, counted from 0.
 */
pile?: number,
/**
 * The amount it takes, or how many stones of a row it is done to.
 */
take: number,
/**
 * The position it leaves.
 */
to: number | number[],
/**
 * Whether the player who makes it wins.
 */
wins: boolean,
/**
 * Where points are scored, how far ahead its maker ends with best play after it.
 */
margin?: number,
/**
 * The moves in the whole game, this one included. Only where play is optimal.
 */
length: number | null,
/**
 * The amount the opponent takes next, if there is a length and the game goes on.
 */
reply: number | null, };

/**
 * A move as every figure gets it: a [`MoveResult`] with the move itself, perhaps before its winner is known.
 */
export type ListedMove = { move: Move, pile?: number, take: number, to: Position,
/**
 * Whether the player who makes it wins.
 */
wins: boolean | null,
/**
 * Where points are scored, how far ahead its maker comes out of the rest of the game, this move included.
 */
margin?: number, act?: Act, length: number | null, reply: number | null, };

/**
 * Why a position has its value.
 */
export type Reason = "stuck" | "winning-move" | "no-winning-move" | "memo" | "parity" | "nim-sum" | "single-stones" | "closed-form";

/**
 * One step of a solver. `wins` is always for the player to move at the position it describes.
 * `value` is that position's nim-value or score, where the solver works with those.
 */
export type Step = { "kind": "call", position: number, take: number | null, } | { "kind": "return", position: number, wins: boolean, reason: Reason, skipped: number, value?: number, } | { "kind": "read", position: number, take: number, to: number, wins: boolean, value?: number, } | { "kind": "split", position: number, take: number, left: number, right: number, value: number, } | { "kind": "fill", position: number, wins: boolean, reason: Reason, value?: number, } | { "kind": "strike", position: number, take: number, to: number, fresh: boolean, } | { "kind": "proof", position: number, take: number, to: number, moves: number, } | { "kind": "xor", position: number, pile: number, value: number, sum: number, } | { "kind": "cancel", position: number, pile: number, take: number, to: number, value: number, sum: number, split?: Move, } | { "kind": "visit", position: number, stone: number, group: number, points: number, value: number, };

/**
 * What a solver does, one step at a time.
 */
export type Trace = {
/**
 * The solver that ran; never `auto`.
 */
solver: Solver,
/**
 * Its first 100,000 steps.
 */
steps: Array<Step>,
/**
 * How many more it takes, in decimal.
 */
omittedSteps: string,
/**
 * Where the solver goes through whole positions of several piles or of a row, the steps' `position` and `to` are
 * indices into this list.
 */
positions?: Array<Position>,
/**
 * In a row, the steps' `take` is an index into this list.
 */
acts?: Array<Act>,
/**
 * The same where it goes through whole positions of piles that split or are tied together.
 */
moves?: Array<Move>, };

/**
 * A solver's exact work. The counts are in decimal, because they outgrow every integer type.
 */
export type Cost = {
/**
 * The solver that was counted; never `auto`.
 */
solver: Solver,
/**
 * Its answer.
 */
firstPlayerWins: boolean,
/**
 * Calls, with the first, those on end positions and those that the memo answers.
 */
calls: string,
/**
 * Moves followed, cells read or marks made.
 */
movesTried: string,
/**
 * Calls that the memo answers.
 */
memoHits: string,
/**
 * The most calls open at once.
 */
maxDepth: string,
/**
 * The bytes of its table and stack.
 */
bytes: string, };

/**
 * From `start` on, a position has the same winner, or nim-value, as the one `length` above it.
 */
export type Period = {
/**
 * The smallest position at which the repetition holds.
 */
start: number,
/**
 * The smallest distance at which it holds.
 */
length: number, };

/**
 * How a program's answers compare with the truth. Where each answer follows a row or a list of piles, n is that list's length.
 */
export type Check = {
/**
 * The answers that were compared.
 */
checked: number,
/**
 * Those that are wrong.
 */
wrong: number,
/**
 * The smallest n whose answer is wrong.
 */
firstWrong: number | null,
/**
 * The smallest n that was checked.
 */
from: number,
/**
 * The largest.
 */
to: number,
/**
 * Whether the text gives each answer's n.
 */
numbered: boolean,
/**
 * Unfilled cells, and answers for a pile that the game does not have.
 */
skipped: number,
/**
 * The first 100 lines that were set aside as titles, headings or remarks, counted from 1.
 */
setAside: Array<number>,
/**
 * The answers around the first wrong one, or else the first few.
 */
around: Array<Comparison>,
/**
 * 1 or -1 where adding that to each n would make every answer right.
 */
offBy: number | null,
/**
 * A wrong idea that gives exactly these answers.
 */
idea: Idea | null,
/**
 * Whether a guess is proved for every n, as it can be where both it and the game repeat.
 */
holdsForAll: boolean,
/**
 * Where a guess holds as far as was asked and such a proof fails, its first counterexample.
 */
laterWrong: number | null,
/**
 * Where each answer follows a row or a list of piles, the shortest one whose answer is wrong or missing. It takes the place of `around`.
 */
wrongRow?: WrongRow, };

/**
 * One answer as it was read, and the truth. An outcome is 1 where the first player wins, and otherwise 0.
 */
export type Comparison = {
/**
 * The pile.
 */
n: number,
/**
 * The program's answer.
 */
said: number,
/**
 * The right one.
 */
truth: number,
/**
 * The line of the text, counted from 1.
 */
line: number, };

/**
 * A mistake that programs are known to make.
 */
export type Idea = "greedy" | "only-squares" | "mod-five" | "strict-bound" | "swapped-players";

export type Paste = { reading: Reading,
/**
 * What `check` would refuse it with.
 */
doubt: Refusal | null,
/**
 * Whether each answer follows a whole position. Then `check` alone reads it.
 */
followsPositions: boolean, };

/**
 * What has been read so far, which the page shows while it asks.
 */
export type Reading = {
/**
 * The first few cells of answers, out of `count`.
 */
first: Array<Glimpse>, count: number,
/**
 * Whether the text gives each answer's n.
 */
numbered: boolean,
/**
 * The first lines that were set aside.
 */
setAside: Array<number>, };

export type Glimpse = { n: number | null, text: string,
/**
 * None while it is unfilled or in doubt.
 */
value: number | null, };

export type Shape = "heap" | "square" | "triangle" | "rows";

/**
 * How a move shows the rule it follows.
 */
export type Figure = { shape: Shape,
/**
 * The side of the square or triangle, or the number of rows.
 */
size: number,
/**
 * The amount as the rule sees it, such as 4 = 2².
 */
note: Phrase | null, };

export type Turn = { move: Move, pile: number, take: number, figure: Figure,
/**
 * Who has the next move: 0 for the first player, 1 for the second.
 */
next: number,
/**
 * Where this move is worth less than the best, that one.
 */
missed: Move | null,
/**
 * In a row, what this move does, and what the missed one would have done.
 */
act?: Act, missedAct?: Act,
/**
 * Where points are scored, how much of its maker's margin a mistake gave away.
 */
cost?: number, };

/**
 * A game as it was played.
 */
export type GameRecord = { line: Array<Position>,
/**
 * For each position, how far ahead the first player ends with best play from there: 1 or -1 where no points
 * are scored, and 0 for a tie. In a game so far the last is missing.
 */
margins: Array<number>, turns: Array<Turn>, isOver: boolean,
/**
 * Where points are scored, both totals at the end with best play: from the start, and after each move of the
 * opening. The last holds for the rest of the line.
 */
outlooks: Array<[number, number]>,
/**
 * Whether only the first player moves.
 */
isSolo: boolean,
/**
 * Why a row game without points is over, once it is.
 */
ending: Phrase | null,
/**
 * Whether its position is told as a number on a board.
 */
isOnBoard: boolean, kind: GameKind,
/**
 * In the normal play of piles that split or are tied together, why each position wins or loses. Otherwise empty.
 */
evidence: Array<Evidence>, };

export type Watch = {
/**
 * Its line is the record's, and is left empty here.
 */
decision: Decision,
/**
 * None where they need more of the table than the verdict did.
 */
winningMoves: Array<Move> | null,
/**
 * Whether more moves may win than those.
 */
moreWin: boolean, record: GameRecord, };

/**
 * A game in progress, whose moves so far are the question's opening.
 */
export type Play = { record: GameRecord, options: Options, best: Move | null,
/**
 * What the stones of a move form.
 */
shape: Shape, };

export type Description = { game: Game, position: Position, solver: Solver, order: Order, misere: boolean, opening: Array<Move>, smallestPile: number, title: Phrase,
/**
 * What a player may do, and what becomes of one who cannot.
 */
rule: Array<Phrase>,
/**
 * The picker's entry for this very game, where it has a name of its own there.
 */
entry: Entry | null, isNamed: boolean, kind: GameKind,
/**
 * On a board in normal play, the first losing positions, each with its smaller pile first.
 */
losingPairs: Array<[number, number]>, isOnBoard: boolean,
/**
 * The solvers whose steps can be followed from this position, slowest first.
 */
solvers: Array<Solver>, stepSolvers: StepSolvers, moveGrowth: MoveGrowth,
/**
 * Whether each size of one pile has a winner, so that there is a pattern to show.
 */
hasPattern: boolean,
/**
 * Whether the pattern of winners must repeat, so that `period` may be asked.
 */
hasPeriod: boolean, hasNimValues: boolean, hasLengths: boolean,
/**
 * Whether its judge gives the piles as a board of signs.
 */
hasBoard: boolean,
/**
 * Whether this position is within the reach of the game tree, and of the nim-values' panel.
 */
showsTree: boolean, showsNimValues: boolean, hasWrongIdeas: boolean, favoursPiles: boolean,
/**
 * The largest position on the map.
 */
mapLimit: number,
/**
 * The width of the rows in which the map shows its pattern best.
 */
rowWidth: number,
/**
 * The index with which a b-file of losing positions starts.
 */
offset: number, judge: Judge | null,
/**
 * The first of the judge's piles on which plain recursion is sure to run out of time.
 */
timeout: { n: number, calls: number, } | null,
/**
 * What the listings of a subtraction game are printed from.
 */
program: Program | null,
/**
 * The same where piles split or are tied together.
 */
recurrence: string | null, rowGame: RowGame | null, };

/**
 * What fills a placeholder. `digits` is a count too big for a number, in decimal.
 */
export type Value = number | string | Array<number> | Array<string> | { digits: string, };

/**
 * A sentence or a label, not yet put into words.
 */
export type Phrase = { kind: string, values: Record<string, Value>,
/**
 * A refusal brings its own words, which its `message` needs anyway.
 */
english?: string, };

/**
 * A game as the picker lists it.
 */
export type Entry = { group: Group, name: Phrase,
/**
 * The judge and the problem's number there.
 */
source: string | null,
/**
 * Its rule in a word or two.
 */
title: Phrase, game: Game, example: Position, };

export type Group = "interviews" | "rows" | "contests" | "piles" | "splits" | "tied" | "amounts";

/**
 * What `auto` stands for where a solver is followed step by step, by what the figure has to show.
 */
export type StepSolvers = { any: Solver, callTree: Solver, table: Solver,
/**
 * With neither diagram.
 */
code: Solver, both: Solver, };

/**
 * The steps it takes to find a pile's moves: about √n, or any other number.
 */
export type MoveGrowth = "root" | "other";

/**
 * The problem as an online judge sets it.
 */
export type Judge = {
/**
 * The function that the judge calls.
 */
name: string,
/**
 * The largest n in its tests.
 */
bound: number,
/**
 * Large piles for a test driver: a square or a prime, the last that loses, and the bound.
 */
edgeCases: Array<number>, };

/**
 * What the code listings need to know about a game.
 */
export type Program = {
/**
 * The function's name.
 */
name: string,
/**
 * None where the function is passed an array of moves.
 */
loop: Loop | null,
/**
 * The moves to pass in that array: all of them, or the start of an endless set.
 */
sampleMoves: Array<number>,
/**
 * Whether the moves go on past that sample.
 */
isEndless: boolean,
/**
 * A bound on how deep a search's calls nest, on this pile and on any that a judge may give.
 */
depth: number,
/**
 * Where the moves are all the amounts below some number.
 */
closedForm: ClosedForm | null, };

/**
 * A loop over the moves from the variable `pile`.
 */
export type Loop = { "over": "counter",
/**
 * The variable that runs from 1 to `last`.
 */
counter: string, last: Expression,
/**
 * The amount, unless that is the counter itself.
 */
take: Expression | null,
/**
 * A formula in `x` and `n`, which holds where the amount is a move.
 */
rule: Expression | null,
/**
 * Holds where the pile has no move at all. With a formula, only trying them all tells.
 */
stuck: Expression | null, } | { "over": "proper-divisors", stuck: Expression, };

/**
 * A number, a variable, or an operator with its operands.
 */
export type Expression = number | string | [operator: string, ...Expression[]];

export type ClosedForm = {
/**
 * The function's name.
 */
name: string,
/**
 * None in Nim, where any amount is a move.
 */
modulus: number | null, };

/**
 * A position's moves, each with the best reply unless it ends the game.
 */
export type Branches = { count: Value | null,
/**
 * None where the moves are not all judged.
 */
winning: number | null, moreWin: boolean,
/**
 * The best comes first. Of many, the rest are an even spread, less any that are not judged.
 */
moves: Array<[ListedMove, ListedMove | null]>, };

/**
 * A position in a list of them. Its moves lead to earlier ones, and the last is the start.
 */
export type Node = { position: Position,
/**
 * Whether the player to move wins.
 */
wins: boolean,
/**
 * Where points are scored, how far ahead that player comes out of the rest of the game.
 */
margin?: number,
/**
 * None in misère play, in a row, and where points are scored.
 */
nimValue: number | null, moves: Array<Move>,
/**
 * In a row, what each move does.
 */
acts?: Array<Act>,
/**
 * For each move, the index of the node that it leads to.
 */
to: Array<number>,
/**
 * In a survey, the index in `moves` of the one that optimal play makes.
 */
best: number | null, };

/**
 * Every position that can be reached, with those that play alike as one.
 */
export type Positions = {
/**
 * Empty where they would pass `limit`.
 */
nodes: Array<Node>,
/**
 * The node of the start, and the one after each move of the opening.
 */
line: Array<number>,
/**
 * The moves after the opening, each with the node that it leads to.
 */
choices: Array<[Move, number]>,
/**
 * Whether the piles of a node are sorted, with the empty ones left out.
 */
isSorted: boolean, limit: number,
/**
 * Past the limit, a start of the same proportions, or the front of a row, that is well within it.
 */
smaller: Position | null, };

/**
 * The calls of plain recursion, or for any other solver those of `top-down`. The lists are flat,
 * since a million objects are slow to hand over, and they run from the first call's state down to 0.
 */
export type Calls = {
/**
 * Two a position, in decimal: how many times it is asked about, and the calls that working it
 * out takes, its own included.
 */
counts: Array<string>,
/**
 * Five a position: 1 if the player to move wins, the position that asks first, where its moves
 * start in `drops`, how many of them it tries, and how many it skips.
 */
facts: ArrayLike<number>,
/**
 * Each move, as its caller's state less its callee's.
 */
drops: ArrayLike<number>,
/**
 * The amounts that those moves take. It is empty for one pile, where they are the same. In a row it has
 * their points, or where nothing is scored the values of their stones. A cut has its left part, negated.
 */
takes: ArrayLike<number>,
/**
 * Where points are scored, each position's margin.
 */
values: ArrayLike<number>,
/**
 * The most calls open at once.
 */
depth: number, };

export type Measurement = { cost: Cost,
/**
 * The mean time of a run from scratch; none where it would make too many calls.
 */
milliseconds: number | null, };

export type Growth = {
/**
 * How many equal piles there are, each with one of the sizes. For a row, a size is its length.
 */
piles: number, sizes: Array<number>,
/**
 * For each solver, its moves tried at each size, in decimal.
 */
curves: Array<[Solver, Array<string>]>, };

/**
 * An idea and its first counterexample.
 */
export type Myth = { claim: Phrase, position: Position, firstPlayerWins: boolean,
/**
 * The move that the idea recommends, if it is a strategy.
 */
move: Move | null,
/**
 * In a row, what that move does. Where points are scored, the margin with best play and after that move.
 */
act: Act | null, margins: [number, number] | null, };

export type Finding = {
/**
 * Empty where no simple pattern shows.
 */
sentences: Array<Phrase>,
/**
 * The same as a guess, unless that would be too long.
 */
guess: string | null,
/**
 * How far it was seen; none where it is proved.
 */
seen: number | null,
/**
 * The distance at which it repeats, but for its exceptions.
 */
period: number | null,
/**
 * Where piles split, how their nim-values repeat.
 */
nim: NimPattern | null, };

export type Options = { moves: Array<ListedMove>,
/**
 * How many there are, listed or not, unless they are too many to count.
 */
count: Value | null,
/**
 * How many of those win, once all are judged.
 */
winning: number | null,
/**
 * Whether more may win than that count says.
 */
moreWin: boolean, };

export type Preview = { rule: Phrase,
/**
 * Any sentences that go on from it.
 */
details: Array<Phrase>,
/**
 * Whether `rule` itself gives the amounts, so that `takes` would only repeat them.
 */
isList: boolean,
/**
 * The largest move from any pile, where there is one.
 */
largest: number | null,
/**
 * Of several, the largest.
 */
pile: number, count: number,
/**
 * The first few, and the last.
 */
takes: Array<number>, };

export type NimValues = {
/**
 * Of very many, only the first hundred. The sum and the move are for all.
 */
piles: Array<Valued>, sum: number,
/**
 * The best move where it wins, and the value that it leaves its pile with.
 */
winning: [Move, number] | null,
/**
 * In misère Nim, whether single stones decide the game and the XOR does not.
 */
isEndgame: boolean, firstPlayerWins: boolean, };

export type Valued = { size: number, value: number,
/**
 * Some values, ascending, each with the first move that leaves it if any does. A plain take is just its amount.
 */
nearby: Array<[number, Move | null]>,
/**
 * The largest value one move away.
 */
largest: number | null, };

export type Nearby = { position: Position,
/**
 * Unknown past the piles that a table reaches.
 */
wins: boolean | null, };

/**
 * What is left of a row.
 */
export type RowPosition = {
/**
 * The values. After a move, more than 12 are cut down to the first 4 and the last 4.
 */
row: Array<number>,
/**
 * The second player's values of the same stones.
 */
secondRow?: Array<number>,
/**
 * How many stones are left.
 */
count: number,
/**
 * They lie from here to before `end` in the starting row. A merged stone stands at `first`.
 */
first: number, end: number,
/**
 * Where any stone may be taken, the place of the one that went last.
 */
taken?: number,
/**
 * The sum of the stones that went, and in a row of up to 30 a bit for each.
 */
total?: number, mask?: number,
/**
 * The total that has to be reached.
 */
target?: number,
/**
 * The M of Stone Game II, once it has grown past 1.
 */
reach?: number, };

/**
 * What a move does to a row.
 */
export type Act = {
/**
 * How the rule treats the stones.
 */
kind: ActKind,
/**
 * The first stone that it is done to, as a place in the starting row.
 */
first: number,
/**
 * The place after the last.
 */
end: number,
/**
 * The sum of their values.
 */
value: number,
/**
 * What the move scores.
 */
points: number, };

/**
 * How a move treats its stones.
 */
export type ActKind = "takeLeft" | "takeRight" | "dropLeft" | "dropRight" | "takeFirst" | "keepLeft" | "keepRight" | "merge" | "pick" | "remove" | "add";

/**
 * What a problem's judge expects.
 */
export type JudgeAnswer = boolean | number | string;

/**
 * What a judge wants to know.
 */
export type Asks = "wins" | "does-not-lose" | "total" | "margin" | "winner" | "sign";

export type TableLayout = "stretch" | "front" | "merged-front" | "front-and-reach" | "subset";

export type RowProblem = {
/**
 * The function that the judge calls, and its parameters.
 */
function: string, parameters: Array<string>,
/**
 * Whether the judge runs a whole program instead, which reads the length and the row.
 */
readsInput: boolean, asks: Asks,
/**
 * The shortest and the longest row of the judge's tests, and the least and the most that a stone is worth.
 */
lengths: [number, number], values: [number, number], };

export type RowGame = { layout: TableLayout, isScored: boolean,
/**
 * Whether only the first player moves.
 */
isSolo: boolean, hasSecondRow: boolean, hasTarget: boolean,
/**
 * What the solver `shortcut` does, where it has steps.
 */
shortcut: "sort" | "counts" | "running-best" | null,
/**
 * The solver whose listing passes the judge.
 */
submit: Solver, problem: RowProblem,
/**
 * Whether this row could be among the judge's tests.
 */
isJudged: boolean, recurrence: string,
/**
 * The longest row that is solved, and the longest that can be stepped through.
 */
limit: number, steppedLimit: number, };

/**
 * A row on which a program fails.
 */
export type WrongRow = {
/**
 * The row, with any second row and total to reach. Piles come as a row of their sizes.
 */
position: RowPosition,
/**
 * The program's answer, unless it crashed or printed something else.
 */
said: JudgeAnswer | null,
/**
 * The right one.
 */
truth: JudgeAnswer,
/**
 * The line of the answer, or without one of the row, counted from 1.
 */
line: number,
/**
 * Whether the row could be among the judge's tests.
 */
isJudged: boolean, };

/**
 * Which picture shows a game, and why its positions win or lose.
 */
export type GameKind = "amounts" | "row" | "split" | "board" | "zeckendorf" | "stairs" | "odd-piles";

/**
 * The numbers that show why a position wins or loses.
 *
 * - `split`: each pile's nim-value, and their XOR.
 * - `board`: the losing position whose piles differ by as much, and that difference.
 * - `zeckendorf`: the terms of the sum from the largest, and the most that may be taken.
 * - `stairs`: 1 for each stair that counts and 0 for the others, and the XOR of those that count.
 * - `odd-piles`: 1 for each odd pile and 0 for the others, and how many are odd.
 */
export type Evidence = { values: Array<number>, key: number, };

export type NimPattern = {
/**
 * Only once the theorem has proved it.
 */
period: Period | null,
/**
 * The largest pile that it was looked for in, where none was proved.
 */
searched: number | null,
/**
 * By a pile's remainder, the value that repeats. It is empty for a period too long to draw.
 */
repeated: Array<number>,
/**
 * How many piles before the period's start have another value than that.
 */
exceptions: number, };

/** Each operation of the engine, and its result. */
export interface Operations {
  solve: Solution;
  decide: Decision;
  moves: Array<MoveResult>;
  trace: Trace;
  cost: Cost;
  sequence: Float64Array;
  period: Period | null;
  check: Check;
  describe: Description;
  catalogue: Array<Entry>;
  preview: Preview;
  watch: Watch;
  play: Play;
  gameSoFar: GameRecord;
  options: Options;
  branches: Branches;
  survey: Array<Node>;
  positions: Positions;
  nimValues: NimValues;
  nearby: Array<Nearby>;
  steps: Trace;
  calls: Calls;
  measure: Measurement;
  growth: Growth;
  myths: Array<Myth>;
  random: Position;
  driverRows: Array<Position>;
  finding: Finding;
  paste: Paste;
  number: number;
  decimal: number;
}
