//! Blocks in a terminal. The rules need no window: this program brings the clock, the keys and the
//! picture, and nothing else.
//!
//! `cargo run --no-default-features --example terminal_blocks`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::style::{Color, Print, Stylize};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use fourfive_blocks::{Board, Button, Cell, Game, Input, Kind, Micros, Mode, Setup, Well};

fn main() -> io::Result<()> {
    let mut setup = Setup::new(Mode::Marathon, RandomState::new().hash_one(()));
    setup.countdown_millis = 0;
    let mut game = Game::new(setup);

    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    let played = play(&mut game);
    execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    println!("{} points, {} lines", game.well().score(), game.well().lines());
    played
}

fn play(game: &mut Game) -> io::Result<()> {
    let began = Instant::now();
    // The game says how long nothing will happen by itself, so there is no frame rate.
    while let Some(quiet) = game.quiet_for() {
        draw(game.well())?;
        let has_event = event::poll(Duration::from_micros(quiet.0))?;
        game.advance(Micros(began.elapsed().as_micros() as u64) - game.state().now());
        let event = has_event.then(event::read).transpose()?;
        let Some(key) = event.and_then(|event| event.as_key_press_event()) else { continue };
        let button = match key.code {
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => break,
            KeyCode::Esc | KeyCode::Char('q') => break,
            KeyCode::Left => Button::Left,
            KeyCode::Right => Button::Right,
            KeyCode::Down => Button::Down,
            KeyCode::Up | KeyCode::Char('x') => Button::Clockwise,
            KeyCode::Char('z') => Button::Anticlockwise,
            KeyCode::Char('c') => Button::Hold,
            KeyCode::Char(' ') => Button::Drop,
            _ => continue,
        };
        // A terminal does not tell when a key comes up, so every press is a tap.
        game.input(Input::Press(button));
        game.input(Input::Release(button));
    }
    Ok(())
}

fn draw(well: &Well) -> io::Result<()> {
    let panel = [
        format!("Score  {}", well.score()),
        format!("Lines  {}", well.lines()),
        format!("Next   {}", String::from_iter(well.previews().map(|piece| piece.kind.letter()))),
        format!("Hold   {}", well.hold().map_or('-', Kind::letter)),
        String::new(),
        "Arrows move, Z and X turn, Space drops, C holds, Q quits".into(),
    ];
    let mut screen = io::BufWriter::new(io::stdout());
    for (line, y) in (0..).zip((0..Board::WELL_HEIGHT as i8).rev()) {
        let row =
            String::from_iter((0..Board::WIDTH as i8).map(|x| picture(well, Cell::new(x, y))));
        let words = panel.get(usize::from(line)).map_or("", String::as_str);
        let row = Print(format!("│{row}│  {words}"));
        queue!(screen, cursor::MoveTo(0, line), row, Clear(ClearType::UntilNewLine))?;
    }
    write!(screen, "\r\n└{}┘", "──".repeat(Board::WIDTH))?;
    screen.flush()
}

fn picture(well: &Well, cell: Cell) -> String {
    let falling = well.active().filter(|(_, cells)| cells.contains(&cell));
    let colour =
        match falling.map(|(piece, _)| piece.kind).or_else(|| well.board().tile(cell)?.kind()) {
            None if well.ghost().is_some_and(|cells| cells.contains(&cell)) => return "░░".into(),
            None => return " .".dark_grey().to_string(),
            Some(Kind::I) => Color::Cyan,
            Some(Kind::O) => Color::Yellow,
            Some(Kind::T) => Color::Magenta,
            Some(Kind::S) => Color::Green,
            Some(Kind::Z) => Color::Red,
            Some(Kind::J) => Color::Blue,
            Some(Kind::L) => Color::DarkYellow,
        };
    "██".with(colour).to_string()
}
