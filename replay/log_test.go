package replay_test

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/replay"
)

var (
	logGrammar = regexp.MustCompile(`^[UDLRudlr0-9\s\v,]*$`)
	twoCounts  = regexp.MustCompile(`[0-9][\s\v,]+[0-9]`)
	logToken   = regexp.MustCompile(`[UDLR]|[1-9][0-9]*`)
)

// FuzzParseLog holds the log reader against the grammar as regular expressions.
func FuzzParseLog(f *testing.F) {
	for _, text := range []string{
		"R7D6", "0R07,d6 ", "R1\n2", "RRR", "R10000001", "R99U99L99D10R1U20L3D40UL5",
		"R12U12L12D123R1U1L1D01", strings.Repeat("U9", 300), strings.Repeat("U99", 300),
	} {
		f.Add(text)
	}
	f.Fuzz(checkAgainstGrammar)
}

// A canonical log is read by a path of its own, so one odd byte is tried at every place in one.
func TestLogsThatAreNearlyCanonical(t *testing.T) {
	const log = "R99U9LD10R1U20L3D40UL5R7U77L1D"
	for size := len(log) - 8; size <= len(log); size++ {
		for at := range size {
			for _, c := range []byte("019/:@EMSTUu ,\x00\x10\x7f\xb0\xb9\xd5\xff") {
				checkAgainstGrammar(t, log[:at]+string([]byte{c})+log[at+1:size])
			}
		}
	}
}

func checkAgainstGrammar(t *testing.T, text string) {
	tokens := logToken.FindAllString(strings.ToUpper(text), -1)
	ticks, presses := new(big.Int), 0
	for _, token := range tokens {
		if count, isCount := new(big.Int).SetString(token, 10); isCount {
			ticks.Add(ticks, count)
		} else {
			presses++
		}
	}
	valid := logGrammar.MatchString(text) && !twoCounts.MatchString(text) &&
		ticks.Sign() > 0 && ticks.Cmp(big.NewInt(replay.MaxTicks)) <= 0

	log, err := replay.ParseLog(text)
	if valid != (err == nil) {
		t.Fatalf("%q: valid is %t, but ParseLog gives %v", text, valid, err)
	}
	if !valid {
		checkMessage(t, err.Error())
		return
	}
	var yielded []string
	for input := range log.All() {
		if input.Ticks == 0 {
			yielded = append(yielded, input.Key.String())
		} else {
			yielded = append(yielded, big.NewInt(int64(input.Ticks)).String())
		}
	}
	if log.String() != strings.Join(tokens, "") || int64(log.Ticks()) != ticks.Int64() ||
		log.Presses() != presses || !slices.Equal(yielded, tokens) {
		t.Errorf("got %s with %d ticks and %d presses, yielding %q; want %q",
			log, log.Ticks(), log.Presses(), yielded, tokens)
	}
}
