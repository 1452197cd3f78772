//! A load generator: many games at once on one server, and how long their moves take to be relayed.

mod blocks;
mod gomoku;
mod wire;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use fourfive_protocol::Address;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{Instant, sleep, sleep_until};

use self::wire::Dialler;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A server on this machine, such as 127.0.0.1:4545
    server: std::net::SocketAddr,
    /// Games of Gomoku with clocks, at a move every 3 s
    #[arg(long, default_value_t = 0)]
    gomoku: u32,
    /// Shared out among those games
    #[arg(long, default_value_t = 0)]
    spectators: u32,
    /// Matches of Blocks, at 2 pieces a second for each player
    #[arg(long, default_value_t = 0)]
    blocks: u32,
    /// Games that are begun each second
    #[arg(long, default_value_t = 250)]
    ramp: u32,
    /// How long to measure, once all have begun
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    /// The server's process, to report its memory and its use of the cores. Linux only
    #[arg(long)]
    pid: Option<u32>,
}

/// What all the games add to.
#[derive(Default)]
struct Tally {
    /// From a move's leaving its player until the opponent has it.
    relays: RefCell<Vec<Duration>>,
    pieces: Cell<u32>,
    begun: Cell<u32>,
    /// Games that the server would not begin, and games that it dropped once they had.
    refused: Cell<u32>,
    broken: Cell<u32>,
}

fn count(counter: &Cell<u32>) {
    counter.update(|count| count + 1);
}

pub(crate) fn run(args: &Args) -> Result<()> {
    anyhow::ensure!(args.server.ip().is_loopback(), "the server must be on this machine");
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, measure(args))
}

async fn measure(args: &Args) -> Result<()> {
    let (tally, began) = (Rc::<Tally>::default(), Instant::now());
    let address = Address::parse(&args.server.to_string()).context("that is no address")?;
    let worker = blocks::worker();
    for number in 0..args.gomoku + args.blocks {
        sleep_until(began + Duration::from_secs(1) * number / args.ramp.max(1)).await;
        let (dialler, tally) =
            (Dialler { server: args.server, address: address.clone(), number }, Rc::clone(&tally));
        match number < args.gomoku {
            true => {
                spawn_local(gomoku::play(dialler, (args.spectators + number) / args.gomoku, tally))
            }
            false => spawn_local(blocks::play(dialler, Rc::clone(&worker), tally)),
        };
    }
    // Past the last countdown, and the last clock's wait.
    sleep(Duration::from_secs(6)).await;
    let processes = [args.pid, Some(std::process::id())];
    let (before, _, _) = (processes.map(cpu_seconds), tally.relays.take(), tally.pieces.take());
    sleep(Duration::from_secs(args.seconds)).await;

    let (mut relays, span) = (tally.relays.take(), args.seconds as f64);
    relays.sort_unstable();
    let at = |share: f64| {
        relays
            .get((share * relays.len() as f64) as usize)
            .map_or(f64::NAN, |it| 1000.0 * it.as_secs_f64())
    };
    println!(
        "games: {} begun, {} refused, {} broken off",
        tally.begun.get(),
        tally.refused.get(),
        tally.broken.get()
    );
    println!(
        "relayed: {:.0} a second; {:.1} ms median, {:.1} ms at the 99th percentile",
        relays.len() as f64 / span,
        at(0.5),
        at(0.99)
    );
    if args.blocks > 0 {
        println!(
            "pieces: {:.2} a second for each player",
            f64::from(tally.pieces.get()) / span / f64::from(2 * args.blocks)
        );
    }
    for ((name, pid), before) in ["server", "generator"].into_iter().zip(processes).zip(before) {
        if let Some(((after, before), megabytes)) =
            cpu_seconds(pid).zip(before).zip(peak_megabytes(pid))
        {
            println!("{name}: {:.2} cores, {megabytes} MB at most", (after - before) / span);
        }
    }
    Ok(())
}

fn cpu_seconds(pid: Option<u32>) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/stat", pid?)).ok()?;
    let ticks = status
        .rsplit_once(") ")?
        .1
        .split(' ')
        .skip(11)
        .take(2)
        .map(|field| field.parse::<f64>().ok());
    Some(ticks.sum::<Option<f64>>()? / 100.0)
}

fn peak_megabytes(pid: Option<u32>) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", pid?)).ok()?;
    Some(
        status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()? * 1024
            / 1_000_000,
    )
}
