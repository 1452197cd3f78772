//! A server with a database of its own and a calendar that can be put forward, and its visitors.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime};

use fourfive_server::admin::Admin;
use fourfive_server::{Location, Options, Server};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::socket::Socket;

pub(crate) const PASSWORD: &str = "correct horse";

/// An empty one.
pub(crate) fn database(folder: &TempDir) -> Location {
    let name = format!("test{}", guest().as_str().unwrap());
    let Ok(address) = std::env::var("FOURFIVE_TEST_POSTGRES") else {
        return Location::File(folder.path().join(name));
    };
    let mut client =
        postgres::Client::connect(&format!("{address}/postgres"), postgres::NoTls).unwrap();
    client.batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
    Location::Postgres(format!("{address}/{name}"))
}

/// A pass that is nobody's yet.
pub(crate) fn guest() -> Value {
    static MADE: AtomicU64 = AtomicU64::new(0);
    json!(format!("{:016x}{:016x}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed)))
}

pub(crate) fn denied(denial: &str) -> Value {
    json!({ "denied": denial })
}

pub(crate) fn renju(more: Value) -> Value {
    let mut terms = json!({ "rule": "renju", "size": 15, "opening": "free" });
    terms.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json!({ "gomoku": terms })
}

pub(crate) fn credentials(name: &str, password: &str) -> Value {
    json!({ "name": name, "password": password })
}

#[track_caller]
pub(crate) fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub(crate) struct Club {
    pub(crate) server: Option<Server>,
    pub(crate) options: Options,
    pub(crate) folder: TempDir,
    skipped: Arc<AtomicU64>,
}

impl Club {
    pub(crate) fn new() -> Self {
        Self::with(|_| {})
    }

    pub(crate) fn with(change: impl FnOnce(&mut Options)) -> Self {
        let (folder, skipped) = (TempDir::new().unwrap(), Arc::<AtomicU64>::default());
        let ahead = Arc::clone(&skipped);
        let calendar = move || {
            SystemTime::UNIX_EPOCH.elapsed().unwrap()
                + Duration::from_secs(ahead.load(Ordering::Relaxed))
        };
        let usual = Options::on_loopback(0, Default::default());
        let mut options = Options {
            database: database(&folder),
            calendar: Arc::new(calendar),
            page: None,
            ..usual
        };
        change(&mut options);
        Self { server: Some(Server::start(options.clone()).unwrap()), options, folder, skipped }
    }

    pub(crate) fn server(&self) -> &Server {
        self.server.as_ref().unwrap()
    }

    pub(crate) fn restart(&mut self) {
        self.server = None;
        self.server = Some(Server::start(self.options.clone()).unwrap());
    }

    pub(crate) fn admin(&self) -> Admin {
        Admin(self.options.database.clone())
    }

    pub(crate) fn skip(&self, seconds: u64) {
        self.skipped.fetch_add(seconds, Ordering::Relaxed);
    }

    /// With the address that a proxy would give, if any.
    #[track_caller]
    pub(crate) fn ask_from(&self, forwarded: Option<&str>, pass: &Value, question: Value) -> Value {
        let ask = json!({ "type": "ask", "protocol": 1, "pass": pass, "question": question });
        // A machine that is running many tests can make a server think itself busy.
        eventually(|| {
            let mut socket =
                Socket::open(self.server(), forwarded.map(|it| ("x-forwarded-for", it)))?;
            socket.say(ask.clone());
            let mut message =
                serde_json::from_str::<Value>(socket.0.read().ok()?.to_text().ok()?).unwrap();
            assert!(
                message["type"] == "answer" || message["fault"] == "busy",
                "{message} to {ask}"
            );
            Some(message["answer"].take()).filter(|answer| !answer.is_null())
        })
    }

    #[track_caller]
    pub(crate) fn ask(&self, pass: &Value, question: Value) -> Value {
        self.ask_from(None, pass, question)
    }

    pub(crate) fn lobby(&self, pass: &Value) -> Value {
        self.ask(pass, json!("lobby"))["lobby"].take()
    }

    pub(crate) fn profile(&self, name: &str) -> Value {
        self.ask(&guest(), json!({ "profile": { "name": name, "from": 0 } }))["profile"].take()
    }

    pub(crate) fn sign_in(&self, name: &str, password: &str) -> Value {
        self.ask(&guest(), json!({ "sign-in": credentials(name, password) }))
    }

    pub(crate) fn try_sign_up(&self, credentials: Value) -> Value {
        self.ask(&guest(), json!({ "sign-up": { "credentials": credentials } }))
    }

    /// Returns the pass.
    #[track_caller]
    pub(crate) fn sign_up(&self, name: &str) -> Value {
        let credentials =
            json!({ "name": name, "password": PASSWORD, "bot": name.ends_with("bot") });
        Some(self.try_sign_up(credentials)["signed-in"]["pass"].take())
            .filter(Value::is_string)
            .unwrap()
    }

    /// Returns the room's key.
    #[track_caller]
    pub(crate) fn arrange(&self, [one, other]: [&Value; 2], game: Value, rated: bool) -> Value {
        assert_eq!(self.ask(one, json!({ "challenge": { "game": game, "rated": rated } })), "done");
        let id = self.lobby(one)["challenges"][0]["id"].take();
        Some(self.ask(other, json!({ "accept": id }))["room"].take())
            .filter(Value::is_string)
            .unwrap()
    }

    #[track_caller]
    pub(crate) fn enter(&self, room: &Value, pass: &Value) -> Player {
        eventually(|| {
            let mut socket = Socket::open(self.server(), None)?;
            socket.say(json!({ "type": "enter", "protocol": 1, "room": room, "player": { "secret": guest(), "pass": pass } }));
            let (welcome, room) = (socket.next("welcome")?, socket.next("room")?);
            Some(Player {
                socket,
                seat: welcome["seat"].as_u64(),
                last_id: welcome["last_request"].as_u64()?,
                room,
            })
        })
    }

    /// Black places a stone, and the second of the two resigns. Returns the room as the first last saw it.
    #[track_caller]
    pub(crate) fn beat(&self, room: &Value, passes: [&Value; 2]) -> Value {
        let mut both = passes.map(|pass| self.enter(room, pass));
        both.iter_mut().for_each(|player| player.wait_for("playing"));
        let black = usize::from(both[1].seat == Some(0));
        if !both[black].room["gomoku"].is_null() {
            assert_eq!(both[black].request(json!({ "step": "h8" })), Value::Null);
        }
        assert_eq!(both[1].request(json!("resign")), Value::Null);
        both[0].wait_for("finished");
        both[0].room.take()
    }
}

pub(crate) struct Player {
    pub(crate) socket: Socket,
    pub(crate) seat: Option<u64>,
    last_id: u64,
    pub(crate) room: Value,
}

impl Player {
    #[track_caller]
    pub(crate) fn wait_for(&mut self, stage: &str) {
        while self.room["stage"] != stage {
            self.room = self.socket.hear("room");
        }
    }

    /// Returns the refusal.
    #[track_caller]
    pub(crate) fn request(&mut self, request: Value) -> Value {
        self.last_id += 1;
        self.socket.say(json!({ "type": "request", "id": self.last_id, "turn": self.room["turn"], "request": request }));
        self.socket.hear("done")["refusal"].take()
    }
}
