## Opening rules

opening-free = Free
opening-pro = Pro
opening-swap1 = Swap after one
opening-swap = Swap
opening-swap2 = Swap2
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
opening-pro-about = Black starts in the centre, and must play the third stone well away from it.
opening-swap1-about = One player places the first stone; the other picks a colour.
opening-swap-about = One player places three stones; the other picks a colour.
opening-swap2-about = One player places three stones; the other picks a colour, or adds two and hands the choice back.
opening-soosyrv-8-about = Two chances to swap colours, then White picks one of up to eight fifth moves.
opening-taraguchi-10-about = A chance to swap after each of five stones, or White picks one of ten fifth moves.

## Who must do what next

duty-place = { $player }: place stone { $number }, a { $stone }, anywhere.
duty-centre = { $player }: place stone { $number }, a { $stone }, on the centre point.
duty-inside = { $player }: place stone { $number }, a { $stone }, inside the bright { $side } × { $side } square.
duty-outside = { $player }: place stone { $number }, a { $stone }, outside the shaded { $side } × { $side } square.
duty-choose = { $player }: choose your colour. The stones stay, and { $turn } moves next.
duty-choose-declared =
    Black will have to offer { $count } fifth { $count ->
        [one] move
       *[other] moves
    }.
duty-declare = { $player }: say how many fifth moves Black must offer. Your opponent may then swap colours.
duty-offer = { $player }: offer fifth move { $number } of { $count }. White will keep one. No two may be mirror images.
duty-keep = { $player }: pick the offer that stays as Black’s fifth move. Then play White’s sixth.
stone-black = black one
stone-white = white one
take-black = Take Black
take-white = Take White
add-two = Add two stones instead
add-two-about = Then your opponent chooses a colour.
offer-ten = Offer ten fifth moves instead
offer-ten-about = You keep Black, and White picks one of them.
add-two-name = Add two stones
offer-ten-name = Offer ten fifth moves
declared-name = { $count } fifth { $count ->
        [one] move
       *[other] moves
    }
offer-withdraw = Click an offer again to withdraw it.
decided-swap = { $name } swapped, and took { $what }.
decided-no-swap = { $name } did not swap, and kept { $what }.
decided-count = { $name } declared { $what }.
decided-add-two = { $name } chose to add two stones.
decided-offer-ten = { $name } chose to offer ten fifth moves.
decided-offers = { $name } offered { $what }.
refused-zone = { $point } is in the shaded area
refused-twin = { $point } is the same move as the offer { $twin }, by symmetry
refused-not-offered = { $point } is not one of the offers
refused-not-due = Make the choice above first

## The 26 Renju openings

direct-1 = Cold Star (D1)
direct-2 = Stream Moon (D2)
direct-3 = Sparse Star (D3)
direct-4 = Flower Moon (D4)
direct-5 = Waning Moon (D5)
direct-6 = Rain Moon (D6)
direct-7 = Gold Star (D7)
direct-8 = Pine Moon (D8)
direct-9 = Hill Moon (D9)
direct-10 = New Moon (D10)
direct-11 = Lucky Star (D11)
direct-12 = Mountain Moon (D12)
direct-13 = Wandering Star (D13)
indirect-1 = Long Star (I1)
indirect-2 = Gorge Moon (I2)
indirect-3 = Constant Star (I3)
indirect-4 = Water Moon (I4)
indirect-5 = Shooting Star (I5)
indirect-6 = Cloud Moon (I6)
indirect-7 = Bay Moon (I7)
indirect-8 = Storm Moon (I8)
indirect-9 = Silver Moon (I9)
indirect-10 = Bright Star (I10)
indirect-11 = Slanting Moon (I11)
indirect-12 = Famous Moon (I12)
indirect-13 = Comet (I13)
