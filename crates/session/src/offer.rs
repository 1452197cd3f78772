//! What one player may ask, and only the other can grant.

use fourfive_common::Seat;

use crate::Refusal;

/// Something that needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// In Gomoku: go back to the asker's last decision.
    Undo,
    /// In Gomoku: end the game as a draw.
    Draw,
    /// In Gomoku over a network: allow both players hints and analysis.
    Help,
}

/// The offer that waits for an answer, and who made it. There is one at a time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pending(pub(crate) Option<(Seat, Offer)>);

impl Pending {
    pub(crate) fn make(&mut self, seat: Seat, offer: Offer) -> Result<(), Refusal> {
        if self.0.is_some() {
            return Err(Refusal::OfferPending);
        }
        self.0 = Some((seat, offer));
        Ok(())
    }

    /// Takes the offer that `seat` is to answer.
    pub(crate) fn take_for(&mut self, seat: Seat) -> Result<Offer, Refusal> {
        let offer = self.0.take_if(|(asker, _)| *asker == seat.opponent());
        offer.map(|(_, offer)| offer).ok_or(Refusal::NoOffer)
    }
}
