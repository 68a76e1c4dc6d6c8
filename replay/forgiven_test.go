package replay_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/replay"
)

const fence = "```"

// Every mixture of the ways in which editors, shells and chat save a file.
func TestResavedFormsReadAlike(t *testing.T) {
	encodings := []func(string) string{
		func(s string) string { return s },
		func(s string) string { return "\ufeff" + s },
		func(s string) string { return inUTF16("\ufeff"+s, binary.LittleEndian) },
		func(s string) string { return inUTF16("\ufeff"+s, binary.BigEndian) },
	}
	for _, text := range []string{clean, pretty, strings.Replace(clean, "x", " × ", 1)} {
		for _, wrapping := range []string{
			"%s", "\n\n \t%s\n\n", fence + "json\n%s\n" + fence + "\n", fence + "%s" + fence, "~~~~ JSON\n%s\n~~~~",
		} {
			for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
				for _, encode := range encodings {
					saved := encode(strings.ReplaceAll(fmt.Sprintf(wrapping, text), "\n", lineEnd))
					for _, document := range []string{saved, gzipped(saved)} {
						if got := readBothWays(t, []byte(document)); got != canonical {
							t.Errorf("%q reads as %s", document, got)
						}
					}
				}
			}
		}
	}
}

func TestForgivenValues(t *testing.T) {
	documents := []string{
		with(`"VERSION":" 1.0 ","clock":"STEADY","claim":""`),
		with(`"version":"","claim":{}`),
		with(`"claim":[ ]`),
		withInputs(`[["R"],{},{ },{},{},{},{},["D"],{},{},{},{},{}]`),
		with(`"claim":{"score":"","Apple_Ticks":null,"outcome":null}`),
		with(`"notes":{"a":[1,-2.5e+3,true,false,null,"\ud83d\udc0d\ud83d \"}"],"A":{}}`),
		`{"\u0062oard":"12\u00d712","game":914,"inputs":"\u00527\tD6"}`,
		withInputs(`[" r ",[null,""],"","","","",[],["ARROWdown"],"","","","",""]`),
	}
	for _, game := range []string{`" #914 "`, `"914.0"`, `91400e-2`, `0.914E+3`, `"0914"`} {
		documents = append(documents, strings.Replace(clean, "914", game, 1))
	}
	for _, board := range []string{`"12X12"`, `" 12 x 12 "`, `"12"`, `12.0`} {
		documents = append(documents, strings.Replace(clean, `"12x12"`, board, 1))
	}
	for _, document := range documents {
		if got := readBothWays(t, []byte(document)); got != canonical {
			t.Errorf("%s reads as %s", document, got)
		}
	}
}

func TestCanonicalForm(t *testing.T) {
	const start = `{"version":1,"board":"6x64","game":4294967295,"clock":"blitz","inputs":"2RRUL3D","claim":`
	for claim, want := range map[string]string{
		`{"apple_ticks":[]}`: `{"apple_ticks":[]}`,
		`{"apple_ticks":{}}`: `{"apple_ticks":[]}`,
		`{"score":-0}`:       `{"score":0}`,
		`{"apple_ticks":["8",9.0],"outcome":" WALL","last_apple_tick":5,` +
			`"ticks":4,"apples":3,"length":"2","Score":1e0}`: `{"score":1,"length":2,"apples":3,` +
			`"ticks":4,"last_apple_tick":5,"outcome":"wall","apple_ticks":[8,9]}`,
	} {
		r := parse(`{"claim":` + claim +
			`,"inputs":["","",["RR","up","left"],"",""],"clock":"Blitz","game":4294967295,"board":"6x64"}`)
		r.Inputs = must(replay.ParseLog(r.Inputs.String() + " d0"))
		written := must(json.Marshal(r))
		if string(written) != start+want+"}" {
			t.Errorf("got %s", written)
		}
		var back replay.Replay
		if err := json.Unmarshal(written, &back); err != nil || !reflect.DeepEqual(back, r) {
			t.Errorf("%s reads back as %+v, %v", written, back, err)
		}
	}
}

func TestWarningsNameUnknownKeys(t *testing.T) {
	_, warnings, err := replay.Parse([]byte(with(
		`"clok":"blitz","claim":{"lastAppleTick":8,"ſcore":1,"\u001b[2J":0}`)))
	want := []string{
		`unknown key "clok" is ignored`,
		`unknown key "lastAppleTick" in claim is ignored`,
		`unknown key "ſcore" in claim is ignored`,
		`unknown key "\x1b[2J" in claim is ignored`,
	}
	if err != nil || !slices.Equal(warnings, want) {
		t.Errorf("got %q, %v", warnings, err)
	}

	_, warnings, err = replay.Parse([]byte(strings.Replace(clean, "inputs", "input", 1)))
	if err == nil || len(warnings) != 1 {
		t.Errorf("a misspelt key gives %q, %v; want a warning beside the error", warnings, err)
	}

	if _, warnings, err = replay.Parse([]byte(with(distinctKeys(50)))); err != nil || len(warnings) != 20 {
		t.Errorf("50 unknown keys give %d warnings, %v", len(warnings), err)
	}
}

func distinctKeys(n int) string {
	members := make([]string, n)
	for i := range members {
		members[i] = fmt.Sprintf(`"%x":0`, i)
	}
	return strings.Join(members, ",")
}

func TestReplayDoesNotReferToItsInput(t *testing.T) {
	data := []byte(clean)
	r, _, err := replay.Parse(data)
	clear(data)
	if got := reading(r, nil, err); got != canonical {
		t.Errorf("got %s", got)
	}
}
