//! Questions to a club, over one connection that is made when there is something to ask.

use std::collections::VecDeque;
use std::time::Duration;

use fourfive_protocol::club::{Answer, Question};
use fourfive_protocol::{Address, Fault, Key, ToClient, ToServer, VERSION};

use crate::{Dial, Failure, Socket, SocketEvent};

const PATIENCE: Duration = Duration::from_secs(10);
/// The server hangs up on a connection that has been idle for a little longer.
const LONGEST_IDLE: Duration = Duration::from_secs(10);

/// Each question is sent once, when the one before has been answered.
pub struct Desk {
    dial: Dial,
    server: Address,
    /// Who asks.
    pub pass: Key,
    socket: Option<Box<dyn Socket>>,
    questions: VecDeque<Question>,
    is_sent: bool,
    /// When to give the socket up.
    due: Duration,
    /// The parts of a file that have come so far.
    file: String,
}

impl Desk {
    /// It connects at the first question.
    pub fn new(dial: Dial, server: Address, pass: Key) -> Self {
        let (socket, questions, is_sent, due, file) = Default::default();
        Self { dial, server, pass, socket, questions, is_sent, due, file }
    }

    /// Whom it asks.
    pub fn server(&self) -> &Address {
        &self.server
    }

    /// Those that have not been answered, oldest first.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter()
    }

    /// It is sent by the next call of [`answer`](Self::answer) that has none to give.
    pub fn ask(&mut self, question: Question) {
        self.questions.push_back(question);
    }

    /// When [`answer`](Self::answer) has something to do, unless a message comes first.
    pub fn wake_at(&self) -> Option<Duration> {
        self.questions.front().map(|_| if self.is_sent { self.due } else { Duration::ZERO })
    }

    /// The oldest question and its answer, once there is one. A file comes whole.
    pub fn answer(&mut self, now: Duration) -> Option<(Question, Result<Answer, Failure>)> {
        let silence = (now >= self.due).then(|| SocketEvent::Closed(String::new()));
        let event = self.socket.as_mut().and_then(|socket| socket.receive().or(silence));
        if let Some(event) = event {
            let answer = read(event);
            self.socket.take_if(|_| answer.is_err());
            self.due = now + LONGEST_IDLE;
            if std::mem::take(&mut self.is_sent)
                && let Some(answer) = self.put_together(answer)
            {
                return Some((self.questions.pop_front()?, answer));
            }
        }
        let question = self.questions.front().filter(|_| !self.is_sent)?.clone();
        let socket = self.socket.get_or_insert_with(|| (self.dial)(&self.server.socket()));
        socket.send(ToServer::Ask { protocol: VERSION, pass: self.pass, question }.encode());
        (self.is_sent, self.due) = (true, now + PATIENCE);
        None
    }

    /// Gives nothing if the question is to be asked again, for the next part of its file.
    fn put_together(&mut self, answer: Result<Answer, Failure>) -> Option<Result<Answer, Failure>> {
        let so_far = std::mem::take(&mut self.file);
        let Ok(Answer::File { text, next }) = answer else { return Some(answer) };
        match (self.questions.front_mut(), next) {
            (
                Some(Question::ExportAccount { from } | Question::ExportTournament { from, .. }),
                Some(next),
            ) if next > *from => {
                (*from, self.file) = (next, so_far + &text);
                None
            }
            _ => Some(Ok(Answer::File { text: so_far + &text, next: None })),
        }
    }
}

fn read(event: SocketEvent) -> Result<Answer, Failure> {
    match event.message()? {
        ToClient::Answer { answer } => Ok(answer),
        _ => Err(Failure::Refused(Fault::Malformed("that is no answer".into()))),
    }
}
