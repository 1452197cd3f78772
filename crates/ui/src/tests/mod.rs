//! The window as a player meets it, with no display: widgets are found by their labels, keys are
//! physical, and the clock moves only when a test moves it.

mod access;
mod blocks;
mod bots;
mod club;
mod coach;
mod computer;
mod contest;
mod driver;
mod faults;
mod gamepad;
mod gomoku;
mod history;
mod host;
mod keys;
mod library;
mod modern;
mod monkey;
mod navigation;
mod openings;
mod practice;
mod progress;
mod puzzles;
mod records;
mod rooms;
mod rule_sets;
mod settings;
mod sound;
mod study;
mod trainers;
mod walk;

use driver::Window;
