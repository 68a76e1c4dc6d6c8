package evidence

import (
	"fmt"
	"strings"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/internal/model"
)

// The signs that raise a flag, each with the figures that follow its number in [model.Flag.Signs].
// These are stored for good, so neither the numbers nor the order of the figures may change.
// A "streak" is three figures: its first apple, its last apple, and how many between them were exceptions.
const (
	signLaps        = 1  // first tick, last tick, laps, cells
	signTour        = 2  // streak, steps between cells crossed before, those that went the other way
	signRoundabouts = 3  // streak, ticks
	signColumns     = 4  // streak, ticks
	signRows        = 5  // streak, ticks
	signNoPockets   = 6  // streak, ticks, length
	signQuickTurns  = 7  // streak, ticks, quick turns
	signReaction    = 8  // last apple, power of ten
	signCarried     = 9  // runs, power of ten
	signForesight   = 10 // last apple, power of ten
	signFollows     = 11 // streak
	signSamePath    = 12 // apples
)

// figures are those of one sign. Any that it does not have are 0.
type figures [5]int

const innocentCauses = "The innocent causes are a deal played before, " +
	"and a client that pauses or shows the apple early."

// Explain puts stored flags into words. It never returns nil.
func Explain(flags []model.Flag) []audit.Flag {
	explained := make([]audit.Flag, len(flags))
	for i, flag := range flags {
		sentences := []string{flag.Detail}
		for _, sign := range flag.Signs {
			sentences = append(sentences, sentence(sign, flag.RunID))
		}
		explained[i] = audit.Flag{Name: flag.Name, Detail: strings.TrimSpace(strings.Join(sentences, " "))}
	}
	return explained
}

func sentence(sign []int, runID string) string {
	if len(sign) == 0 {
		return ""
	}
	var n figures
	copy(n[:], sign[1:])
	switch sign[0] {
	case signLaps:
		return fmt.Sprintf("From tick %d to tick %d the snake made %d identical laps of one closed tour of %d cells.",
			n[0], n[1], n[2], n[3])
	case signTour:
		return fmt.Sprintf("For %s the snake kept to the order of one tour, shortcuts allowed: of %d steps between "+
			"cells that it had crossed before, %d went the other way, where chance would give half.",
			n.streak(), n[3], n[4])
	case signRoundabouts:
		return fmt.Sprintf("For %s (%d ticks) every step drove a 2x2 block as a one-way roundabout, "+
			"which forbids two of the four directions in each cell.", n.streak(), n[3])
	case signColumns, signRows:
		return fmt.Sprintf("For %s (%d ticks) the snake drove each %s one way only, and its neighbours the other way.",
			n.streak(), n[3], [...]string{"column", "row"}[sign[0]-signColumns])
	case signNoPockets:
		return fmt.Sprintf("For %s (%d ticks, up to length %d) the snake never once cut off a free cell or left one "+
			"as a dead end, as if it always had a tour of the whole board in hand.", n.streak(), n[3], n[4])
	case signQuickTurns:
		return fmt.Sprintf("From apple %d to apple %d, %d of %d ticks were a turn on the very tick after another turn.",
			n[0], n[1], n[4], n[3])
	case signReaction:
		return fmt.Sprintf("Up to apple %d, the move on the tick after eating depended on where the next apple had "+
			"fallen, sooner than a person can see it. Chance would show this in at most 1 run in %s. %s",
			n[0], powerOfTen(n[1]), innocentCauses)
	case signCarried:
		return fmt.Sprintf("Over %d of this player's runs, the move on the tick after eating depended on where the "+
			"next apple had fallen, sooner than a person can see it. Chance would show this for at most 1 player "+
			"in %s. %s", n[0], powerOfTen(n[1]), innocentCauses)
	case signForesight:
		return fmt.Sprintf("Up to apple %d, new apples kept falling near the head, as if the player knew where they "+
			"would fall. Chance would show this in at most 1 run in %s. "+
			"The innocent cause is a deal played or watched before.", n[0], powerOfTen(n[1]))
	case signFollows:
		return fmt.Sprintf("For %s the path is, cell for cell, that of the earlier run %s.", n.streak(), runID)
	case signSamePath:
		return fmt.Sprintf("The whole path, of %d apples, is cell for cell that of the earlier run %s.", n[0], runID)
	}
	return ""
}

func (n figures) streak() string {
	if n[2] == 0 {
		return fmt.Sprintf("apples %d to %d", n[0], n[1])
	}
	return fmt.Sprintf("all but %d of apples %d to %d", n[2], n[0], n[1])
}

func powerOfTen(power int) string {
	return [...]string{"1", "10", "100"}[power%3] + strings.Repeat(",000", power/3)
}
