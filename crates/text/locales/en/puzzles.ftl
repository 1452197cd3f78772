## Today

today = Today, { $date }
today-gomoku = Gomoku
today-blocks = Blocks
today-sprint = Sprint
today-gomoku-spoken = Today’s Gomoku puzzle
today-blocks-spoken = Today’s Blocks puzzle
today-sprint-spoken = Today’s Sprint
today-puzzle = Puzzle
today-solved = Solved
puzzle-of-day = Puzzle of { $date }

## Series

puzzles-rated = Rated puzzles
puzzles-rated-about = They find your level
puzzle-solved-count = Solved so far: { $count }
puzzle-your-rating = Your puzzle rating: { $rating }
puzzle-rated = Rated { $rating }
puzzle-defend = { $side } to move. Stop the other side’s win.
rush = Rush
rush-about = Three minutes
rush-standing = { $time } · Solved { $count } · Missed { $missed }/{ $most }
rush-over = Rush over. Solved { $count }; your best is { $best }.

## Themes

themes = Themes
themes-wins = Wins
themes-defences = Defences
theme-five = Make five
theme-open-four = Open four
theme-fork = Double threat
theme-trap = Renju trap
theme-vcf = Fours (VCF)
theme-vct = Threes (VCT)
theme-block-four = Block a four
theme-block-diagonal = Diagonal three
theme-block-straight = Straight three
theme-prevent-fork = Stop a fork
theme-stacking = Clean stacking
theme-t-spin = T-spins
theme-spin = Other spins
theme-dig = Digging
theme-combo = Combos
theme-perfect-clear = Perfect clears
