use std::sync::{Arc, LazyLock};

use fourfive_gomoku_engine::lab::{self, WIDTH, Weights};

use super::floats::Floats;
use super::*;
use crate::contender::Contender;
use crate::games::FORMAT;
use crate::self_play;

static GAMES: LazyLock<Vec<SelfPlayed>> = LazyLock::new(|| {
    let play = |seed| {
        self_play::play(&mut Contender::default().engine(), 200, seed, self_play::Purpose::Training)
    };
    (0..110).map(play).collect()
});

fn trained() -> Model {
    Model::new(Some(Weights::clone(Weights::trained())), 0)
}

#[test]
fn the_trainer_and_the_engine_have_the_same_network() {
    let (model, mut pass) = (trained(), Pass::new());
    let weights = model.quantised(Weights::trained().points_per_logit);
    let mut engine = lab::engine_with(0, Arc::new(weights.clone()));
    assert_eq!(weights.into_bytes(), Weights::clone(Weights::trained()).into_bytes());
    let mut errors = [Vec::new(), Vec::new()];
    for game in &GAMES[..20] {
        samples(game, 0.0, |probe, sample| {
            pass.forward(&model.layers[sample.input.role as usize], &sample.input);
            let (score, moves) = probe.predict(&mut engine);
            errors[0].push((score - pass.value).abs());
            let policy_logits = pass.policy_logits.iter().filter(|policy| policy.is_finite());
            errors[1]
                .extend(policy_logits.zip(moves).map(|(float, (_, fixed))| (float - fixed).abs()));
        });
    }
    for errors in errors {
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        assert!(errors.len() > 200 && mean < 0.08, "{mean} logits");
    }
}

#[test]
fn gradients_are_those_of_the_loss() {
    // Rounded weights often sum to exactly 0, where a rectifier has no gradient.
    let mut layers = Model::new(None, 3).layers;
    let samples = Vec::from_iter(GAMES[..3].iter().flat_map(|game| samples(game, 0.5, |_, _| {})));
    let samples =
        Vec::from_iter(samples.into_iter().filter(|sample| sample.best.is_some()).step_by(6));
    let mut share = Shard::new();
    share.add_gradients(&layers, &samples);
    // The error head aims at what the value was, and does not move the value to suit itself.
    let heads = |layers: &AllLayers, sample: &Sample| {
        let mut pass = Pass::new();
        pass.forward(&layers[sample.input.role as usize], &sample.input);
        (pass.value, pass.error)
    };
    let errors =
        Vec::from_iter(samples.iter().map(|sample| sample.error_of(heads(&layers, sample).0)));
    let loss = |layers: &AllLayers| {
        let [scores, moves] = Loss::of_floats(layers, &samples).means();
        let misses = samples
            .iter()
            .zip(&errors)
            .map(|(sample, error)| f64::from(heads(layers, sample).1 - error).powi(2));
        (scores + f64::from(backprop::POLICY_LOSS_WEIGHT) * moves) * samples.len() as f64
            + f64::from(backprop::ERROR_LOSS_WEIGHT) * misses.sum::<f64>() / 2.0
    };

    // The steepest weight of each kind is moved a little each way.
    let mut steepest = std::collections::HashMap::new();
    model::for_each(&mut share.gradients, |number, _, place, &mut Floats(gradients)| {
        let kind = match place {
            lab::WeightKind::Line(field, _) => format!("line {field}"),
            lab::WeightKind::Combination(field, _) => format!("combination {field}"),
            lab::WeightKind::ThreatBias(part, _) => format!("standing {part}"),
            _ => format!("{place:?} {}", number / WIDTH),
        };
        for (lane, gradient) in gradients.into_iter().enumerate() {
            let known = steepest.entry(kind.clone()).or_insert((number, lane, gradient));
            if gradient.abs() > known.2.abs() {
                *known = (number, lane, gradient);
            }
        }
    });
    assert!(steepest.values().filter(|known| known.2.abs() > 0.05).count() > 15);
    for (kind, (wanted, lane, gradient)) in steepest {
        const STEP: f32 = 2e-4;
        let mut loss_after = |change: f32| {
            model::for_each(&mut layers, |number, _, _, vector| {
                vector.0[lane] += if number == wanted { change } else { 0.0 };
            });
            loss(&layers)
        };
        let (above, below, here) = (loss_after(STEP), loss_after(-2.0 * STEP), loss_after(STEP));
        // A rectifier or a maximum may bend within the step to one side.
        let slopes = [above - here, here - below].map(|rise| rise as f32 / STEP);
        assert!(
            slopes.iter().any(|slope| (slope - gradient).abs() < 0.02 + 0.05 * gradient.abs()),
            "{kind}: {slopes:?} {gradient}"
        );
    }
}

#[test]
fn training_learns_and_a_run_that_was_cut_off_ends_with_the_same_network() {
    let folder = tempfile::tempdir().unwrap();
    let (games, output) = (folder.path().join("games"), folder.path().join("network"));
    let bytes = GAMES.iter().flat_map(SelfPlayed::to_bytes);
    fs::write(&games, Vec::from_iter(format!("{FORMAT}\n").bytes().chain(bytes))).unwrap();
    let args = Args {
        games: vec![games],
        output: output.clone(),
        start: None,
        epochs: 12,
        rate: 0.02,
        decay: 0.0,
        hindsight: 0.5,
        seed: 1,
    };
    run(&args).unwrap();
    let whole = fs::read(&output).unwrap();
    let move_loss = |weights: &Weights| Loss::of_engine(weights, &GAMES[..4], 0.5).means()[1];
    assert!(move_loss(&read_weights(&output).unwrap()) < 0.9 * move_loss(&Weights::blank()));

    fs::remove_file(&output).unwrap();
    train(&args, 2).unwrap();
    assert!(!output.exists());
    assert!(
        run(&Args { seed: 2, ..args.clone() }).unwrap_err().to_string().contains("another run")
    );
    run(&args).unwrap();
    assert_eq!(fs::read(&output).unwrap(), whole);
    assert!(!output.with_added_extension("partial").exists());
}
