package replay

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
)

// Claim is what a client believes came of a run. A field that is nil or empty
// text is not claimed; each other one must equal the simulated value.
type Claim struct {
	Score, Length, Apples, Ticks, LastAppleTick *int

	Outcome engine.Outcome

	// AppleTicks lists the ticks on which apples were eaten. An empty list that
	// is not nil claims that there were none.
	AppleTicks []int
}

// IsZero reports whether nothing is claimed.
func (c Claim) IsZero() bool { return reflect.ValueOf(c).IsZero() }

// figureKeys names a claim's numbers, in canonical order.
var figureKeys = [...]string{"score", "length", "apples", "ticks", "last_apple_tick"}

// figures returns the fields that figureKeys names.
func (c *Claim) figures() [len(figureKeys)]**int {
	return [...]**int{&c.Score, &c.Length, &c.Apples, &c.Ticks, &c.LastAppleTick}
}

var outcomes = []engine.Outcome{engine.Won, engine.Wall, engine.Self, engine.Unfinished}

func fullClaim(r engine.Result, appleTicks []int) Claim {
	return Claim{&r.Score, &r.Length, &r.Apples, &r.Ticks, &r.LastAppleTick, r.Outcome, appleTicks}
}

// appendMember appends `,"claim":{...}`, or nothing if nothing is claimed.
func (c Claim) appendMember(b []byte) []byte {
	before := `,"claim":{`
	key := func(name string) []byte {
		b = append(strconv.AppendQuote(append(b, before...), name), ':')
		before = ","
		return b
	}
	for i, figure := range c.figures() {
		if *figure != nil {
			b = strconv.AppendInt(key(figureKeys[i]), int64(**figure), 10)
		}
	}
	if c.Outcome != "" {
		b = strconv.AppendQuote(key("outcome"), string(c.Outcome))
	}
	if c.AppleTicks != nil {
		b = append(key("apple_ticks"), '[')
		for i, tick := range c.AppleTicks {
			if i > 0 {
				b = append(b, ',')
			}
			b = strconv.AppendInt(b, int64(tick), 10)
		}
		b = append(b, ']')
	}
	if before == "," {
		b = append(b, '}')
	}
	return b
}

// check holds a claim that was put together in Go to what the reader demands.
func (c Claim) check(board engine.Board) *Error {
	for i, figure := range c.figures() {
		if *figure != nil && !isCount(int64(**figure)) {
			return wrongField("claim."+figureKeys[i], wantCount, strconv.Itoa(**figure))
		}
	}
	if c.Outcome != "" && !slices.Contains(outcomes, c.Outcome) {
		return wrongField("claim.outcome", wantOutcome, quote([]byte(c.Outcome)))
	}
	if len(c.AppleTicks) > board.Cells() {
		return tooManyAppleTicks(board)
	}
	for i, tick := range c.AppleTicks {
		if !isCount(int64(tick)) {
			return wrongAppleTick(i, strconv.Itoa(tick))
		}
	}
	return nil
}

// compare returns an error that gives both values of each field that differs.
func (c Claim) compare(simulated Claim) *Error {
	var differences []string
	differ := func(key string, claimed, actual any) {
		differences = append(differences, fmt.Sprintf("%s: claimed %v, simulated %v", key, claimed, actual))
	}
	actual := simulated.figures()
	for i, figure := range c.figures() {
		if *figure != nil && **figure != **actual[i] {
			differ(figureKeys[i], **figure, **actual[i])
		}
	}
	if c.Outcome != "" && c.Outcome != simulated.Outcome {
		differ("outcome", c.Outcome, simulated.Outcome)
	}
	if c.AppleTicks != nil && !slices.Equal(c.AppleTicks, simulated.AppleTicks) {
		i := 0
		for i < min(len(c.AppleTicks), len(simulated.AppleTicks)) && c.AppleTicks[i] == simulated.AppleTicks[i] {
			i++
		}
		differ(fmt.Sprintf("apple_ticks, first at apple %d", i+1),
			tickOf(c.AppleTicks, i), tickOf(simulated.AppleTicks, i))
	}
	if differences == nil {
		return nil
	}
	return refuse(ClaimMismatch, "the claim differs from the simulation (%s)", strings.Join(differences, "; "))
}

func tickOf(appleTicks []int, i int) string {
	if i >= len(appleTicks) {
		return "no such apple"
	}
	return "tick " + strconv.Itoa(appleTicks[i])
}
