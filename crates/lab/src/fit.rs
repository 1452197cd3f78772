//! `fit`: from self-play games to a file of weights.

use std::path::PathBuf;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use fourfive_gomoku::Side;
use fourfive_gomoku_engine::lab::{self, Meaning, POINTS_PER_LOGIT, Probe};

use crate::games::SelfPlayed;
use crate::model::Model;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of self-play games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The file of weights to write
    #[arg(long, short)]
    output: PathBuf,
    /// How many times to go through the games
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// How much the evaluation learns from results, from 0 to 1; the rest is from searches
    #[arg(long, default_value_t = 0.3)]
    results: f32,
    /// How hard rare weights are pulled towards their parts
    #[arg(long, default_value_t = 1e-4)]
    decay: f32,
}

/// One position, and what should be predicted for it.
trait Sample {
    /// The cross-entropy of the prediction. Its slopes are added to the model's.
    fn loss(&self, model: &mut Model) -> f32;
}

struct Outlook {
    terms: Box<[(u16, i16)]>,
    chance: f32,
}

impl Sample for Outlook {
    fn loss(&self, model: &mut Model) -> f32 {
        let terms =
            || self.terms.iter().map(|&(term, count)| (usize::from(term), f32::from(count)));
        let predicted = logistic(terms().map(|(term, count)| model.weights[term] * count).sum());
        terms().for_each(|(term, count)| model.slopes[term] += (predicted - self.chance) * count);
        cross_entropy(predicted, self.chance)
    }
}

struct Choice {
    moves: Box<[[u16; 4]]>,
    best: usize,
}

impl Sample for Choice {
    fn loss(&self, model: &mut Model) -> f32 {
        let appeal = |terms: &[u16; 4]| {
            terms.iter().map(|&term| model.weights[usize::from(term)]).sum::<f32>()
        };
        let odds: Vec<f32> =
            self.moves.iter().map(|terms| appeal(terms).clamp(-60.0, 60.0).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (index, (terms, odds)) in self.moves.iter().zip(&odds).enumerate() {
            let slope = odds / total - f32::from(index == self.best);
            terms.iter().for_each(|&term| model.slopes[usize::from(term)] += slope);
        }
        (total / odds[self.best]).ln()
    }
}

#[derive(Default)]
struct Samples {
    outlooks: Vec<Outlook>,
    choices: Vec<Choice>,
    /// A search's score, and the points that its side went on to take.
    results: Vec<(f32, f32)>,
}

impl Samples {
    fn add(&mut self, game: &SelfPlayed, weight_of_results: f32) {
        // After a stray move the result says little of what came before.
        let last_stray = game.turns.iter().rposition(|turn| turn.played != turn.best);
        let (mut probe, mut side) = (Probe::new(&game.opening), game.opening.position().turn());
        for (index, turn) in game.turns.iter().enumerate() {
            if probe.is_open() {
                let (score, is_decided) = (turn.score as f32, turn.score.abs() > 10_000);
                let mut chance = logistic(score / POINTS_PER_LOGIT);
                if last_stray < Some(index) && !is_decided {
                    let points = if side == Side::Black {
                        game.black_points
                    } else {
                        1.0 - game.black_points
                    };
                    chance += weight_of_results * (points - chance);
                    self.results.push((score, points));
                }
                self.outlooks.push(Outlook { terms: probe.value_terms().into(), chance });
                let moves = probe.move_terms();
                // In a lost position no move is right.
                let best = moves
                    .iter()
                    .position(|&(point, _)| point == turn.best)
                    .filter(|_| !is_decided || score > 0.0);
                let moves = moves.into_iter().map(|(_, terms)| terms).collect();
                self.choices.extend(best.map(|best| Choice { moves, best }));
            }
            probe.play(turn.played);
            side = side.opponent();
        }
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut samples = Samples::default();
    for path in &args.games {
        let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
        for (number, line) in (1..).zip(text.lines()) {
            let game =
                line.parse().with_context(|| format!("{}, line {number}", path.display()))?;
            samples.add(&game, args.results);
        }
    }
    let Samples { outlooks, choices, results } = samples;
    ensure!(choices.len() >= 1000, "{} positions are too few to fit to", choices.len());
    eprintln!("{} positions", outlooks.len());
    let (values, appeals) = thread::scope(|scope| {
        let values =
            scope.spawn(|| train("evaluation", outlooks, &lab::value_meanings(), 0.002, args));
        let appeals = train("move order", choices, &lab::appeal_meanings(), 0.01, args);
        (values.join().expect("training does not panic"), appeals)
    });
    let scale = points_per_logit(&results);
    eprintln!("winning chances: the odds grow e-fold in {scale} points");
    fs::write(&args.output, lab::encode(&values, &appeals, scale))
        .with_context(|| args.output.display().to_string())
}

fn train(
    name: &str,
    mut samples: Vec<impl Sample>,
    meanings: &[Meaning],
    rate: f32,
    args: &Args,
) -> Vec<f32> {
    const BATCH: usize = 4096;
    // Positions of one game are alike, so whole games are held out: the last ones.
    let held_out = samples.split_off(samples.len() - samples.len() / 30);
    let (mut model, mut rng) = (Model::new(meanings), Rng::with_seed(0));
    let steps = args.epochs * samples.len().div_ceil(BATCH);
    let mut rates = (0..steps).map(|step| rate * (1.0 - step as f32 / steps as f32));
    for epoch in 1..=args.epochs {
        rng.shuffle(&mut samples);
        let mut loss = 0.0;
        for (batch, rate) in samples.chunks(BATCH).zip(&mut rates) {
            loss += batch.iter().map(|sample| sample.loss(&mut model)).sum::<f32>()
                / samples.len() as f32;
            model.step(batch.len(), rate, args.decay);
        }
        let unseen = held_out.iter().map(|sample| sample.loss(&mut model)).sum::<f32>()
            / held_out.len() as f32;
        model.slopes.fill(0.0);
        eprintln!("{name}, epoch {epoch}: loss {loss:.4}, held out {unseen:.4}");
    }
    model.weights
}

/// The scale at which scores best foretell results.
fn points_per_logit(results: &[(f32, f32)]) -> f32 {
    let loss = |scale: f32| -> f64 {
        results
            .iter()
            .map(|&(score, points)| f64::from(cross_entropy(logistic(score / scale), points)))
            .sum()
    };
    let tried = (10..=120).map(|step| 5.0 * step as f32).map(|scale| (scale, loss(scale)));
    tried.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(POINTS_PER_LOGIT, |(scale, _)| scale)
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn cross_entropy(predicted: f32, actual: f32) -> f32 {
    let predicted = predicted.clamp(1e-6, 1.0 - 1e-6);
    -(actual * predicted.ln() + (1.0 - actual) * (1.0 - predicted).ln())
}

#[test]
fn the_scale_of_chances_is_recovered_from_results() {
    let results = Vec::from_iter(
        (-20..=20).map(|step| 25.0 * step as f32).map(|score| (score, logistic(score / 150.0))),
    );
    assert_eq!(points_per_logit(&results), 150.0);
}
