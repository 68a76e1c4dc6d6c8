package replay_test

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/replay"
)

// refusals holds documents that cannot be read, with the start of what Error
// says and any other words that it must have, split by " … ".
var refusals = map[string]string{
	// Syntax, and files that a tool has spoilt.
	" \n":                                      "malformed: line 2, column 1 … empty",
	clean[:20]:                                 "malformed: line 1, column 21 … cut short",
	pretty[:len(pretty)-2]:                     "malformed: line 4, column 19 … cut short",
	"{\r\n\"é\":1,\r\r\"é\":2,}":               "malformed: line 4, column 6 … trailing comma",
	"{\n// mine\n" + clean[1:]:                 "malformed: line 2, column 1 … no comments",
	clean + " /* mine */":                      "malformed: line 1, column 46 … nothing after … no comments",
	clean + ",":                                "malformed … nothing after the replay",
	with(`"\u0047ame":1`):                      `malformed: line 1, column 45 … "Game" is given twice`,
	with(`"claim":{"score":4,"Score":4}`):      `malformed … "Score" is given twice`,
	with(`"x":{"a":1,"b":1,"b":1,"a":1}`):      `malformed … "b" is given twice`,
	with(`"x":None`):                           "malformed … null, true and false",
	with(`"x":007`):                            "malformed … leading zero",
	with(`"x":1.`):                             "malformed … expected a digit",
	with(`"x" 1`):                              "malformed … colon",
	with(`"x":"C:\games"`):                     "malformed … backslash",
	with("\"x\":\"caf\xe9\""):                  "malformed … save the file as UTF-8",
	with("\"x\":\"\x1b\""):                     `malformed … control character "\x1b"`,
	withInputs("\"R7\nD6\""):                   "malformed … was wrapped",
	strings.ReplaceAll(clean, `"`, `'`):        "malformed … double quotes",
	strings.ReplaceAll(clean, `"`, "\u201c"):   "malformed … curly",
	strings.ReplaceAll(pretty, "  ", "\u00a0"): "malformed … invisible character",
	strings.ReplaceAll(clean, `"`, `\"`):       "malformed … escaped once too often",
	`"{\"board\":\"12x12\"}"`:                  "malformed … encoded as JSON twice",
	`{board:"12x12"}`:                          "malformed … a key in double quotes",
	inUTF16(clean, binary.LittleEndian):        "malformed … UTF-16 with no byte order mark",
	inUTF16(clean, binary.BigEndian):           "malformed … UTF-16 with no byte order mark",
	"\xff\xfe\x00\x00{\x00\x00\x00":            "malformed … UTF-32",
	`{\rtf1\ansi \{"board"\}}`:                 "malformed … rich text",
	"PK\x03\x04\x14\x00":                       "malformed … zip archive",
	"<!DOCTYPE html>":                          "malformed … HTML",
	gzipped(gzipped(clean)):                    "malformed … compressed twice",
	gzipped(clean)[:30]:                        "malformed … gzip data is cut short",
	"\x1f\x8b":                                 "malformed … gzip data is cut short",
	gzipped(clean)[:10] + "\xff\xff\xff":       "malformed … gzip data is damaged",

	// The order of the codes, whatever the order of the keys.
	`{"inputs":"?","game":0,"version":2,}`:       "malformed",
	`{"inputs":"?","game":0,"version":3}`:        "unsupported_version: version 3 … versions 1 and 2",
	`{"inputs":"?","board":12,"game":0}`:         "invalid_field: game is 0 … 1 to 4294967295",
	`{"inputs":"R?","board":12,"game":1}`:        "invalid_inputs",
	`{"game":0,"inputs":"R9999999U2","game":0,}`: "too_large … 10,000,000 ticks",

	// Fields.
	with(`"version":0`):         "unsupported_version",
	with(`"version":1e400`):     "unsupported_version",
	with(`"version":1.5`):       "invalid_field: version is 1.5 … number 1",
	with(`"version":true`):      "invalid_field: version is true",
	`{}`:                        `invalid_field: board is missing … "12x12"`,
	`{"board":""}`:              `invalid_field: board is ""`,
	`{"board":[12,12]}`:         "invalid_field: board is an array",
	`{"board":"12x12x12"}`:      "invalid_field: board … 6 to 96",
	`{"board":"12x4294967308"}`: "invalid_field: board",
	`{"board":12,"game":914.00000000000000001}`:            "invalid_field: game",
	`{"board":12,"game":18446744073709552530}`:             "invalid_field: game",
	`{"board":12,"game":"0x392"}`:                          "invalid_field: game",
	`{"board":12,"game":"9,14"}`:                           "invalid_field: game",
	`{"board":12,"game":-914}`:                             "invalid_field: game",
	withInputs(`{"1":0}`):                                  "invalid_field: inputs is an object … array",
	with(`"clock":120`):                                    `invalid_field: clock is 120 … "blitz"`,
	with(`"claim":{"apple_ticks":[8,]}`):                   "malformed … trailing comma",
	with(`"claim":{"apple_ticks":[8,09]}`):                 "malformed … leading zero",
	with(`"claim":{"apple_ticks":[8 9]}`):                  "malformed … a comma",
	with(`"claim":{"apple_ticks":[18446744073709551624]}`): "invalid_field: entry 1",
	with(`"claim":[4]`):                                    "invalid_field: claim is an array",
	with(`"claim":{"apple_ticks":{"1":8}}`):                "invalid_field: claim.apple_ticks is an object",
	with(`"claim":4`):                                      "invalid_field: claim is 4 … object",
	with(`"claim":{"ticks":false}`):                        "invalid_field: claim.ticks is false",
	with(`"claim":{"score":9007199254740992}`):             "invalid_field: claim.score",
	with(`"claim":{"apple_ticks":8}`):                      "invalid_field: claim.apple_ticks is 8 … array",
	with(`"claim":{"apple_ticks":[8,null]}`):               "invalid_field: entry 2 of claim.apple_ticks is null",
	with(`"clock":"\u202e` + longText + `"`):               `invalid_field: clock is "\u202eéé … é"...;`,
	with(`"claim":{"apple_ticks":` + many + `}`):           "invalid_field: claim.apple_ticks … 144 cells",

	// Rules.
	with(`"version":1,"rules":{}`):                `invalid_field: version 1 has no rules … "version":2`,
	`{"version":1,"board":"65x6"}`:                `invalid_field: board is "65x6" … "version":2`,
	with(`"rules":"wrap"`):                        `invalid_field: rules is "wrap" … object`,
	with(`"rules":{"growLate":true}`):             `invalid_field: rules has the unknown key "growLate" … grow_late`,
	with(`"rules":{"wrap":true,"Wrap":true}`):     `malformed … "Wrap" is given twice`,
	with(`"rules":{"wrap":1}`):                    "invalid_field: rules.wrap is 1 … true or false",
	with(`"rules":{"growth":17}`):                 "invalid_field: rules.growth is 17 … 1 to 16",
	with(`"rules":{"points":0}`):                  "invalid_field: rules.points is 0 … 1 to 10000",
	with(`"rules":{"points":false}`):              "invalid_field: rules.points is false",
	with(`"rules":{"tick_ms":66.7}`):              "invalid_field: rules.tick_ms is 66.7 … 10 to 1000",
	with(`"rules":{"snake":3}`):                   "invalid_field: rules.snake is 3 … head first",
	with(`"rules":{"snake":[]}`):                  "invalid_field: rules.snake … 1 to 32 cells",
	with(`"rules":{"snake":[4,6]}`):               "invalid_field: entry 1 of rules.snake is not a cell",
	with(`"rules":{"snake":[[12,6]]}`):            "invalid_field: rules.snake … (12,6) is off it",
	with(`"rules":{"snake":[[260,6]]}`):           "invalid_field: rules.snake … (260,6) is off it",
	with(`"rules":{"snake":[[4,6],[3,5]]}`):       "invalid_field: rules.snake … (3,5) is not next to (4,6)",
	with(`"rules":{"snake":[[4,6],[4,6],[3,6]]}`): "invalid_field: rules.snake … (4,6) comes twice",

	// Logs.
	withInputs(`"d3w2"`):           `invalid_inputs: inputs, character 3 … "w" … W/A/S/D`,
	withInputs(`"R3..U."`):         "invalid_inputs: inputs, character 3 … dots",
	withInputs(`"R3.5"`):           "invalid_inputs: inputs, character 3 … fraction",
	withInputs(`"R-3"`):            "invalid_inputs … negative",
	withInputs(`"R1,000"`):         "invalid_inputs: inputs, character 4 … second count",
	withInputs(`"R0 2"`):           "invalid_inputs … second count",
	withInputs(`"right 3"`):        "invalid_inputs … array form",
	withInputs(`"ArrowUp3"`):       "invalid_inputs … array form",
	withInputs(`"[\"R\"]"`):        "invalid_inputs … not inside a string",
	withInputs(`"R３"`):             `invalid_inputs … unexpected "３" … "R7D6"`,
	withInputs(`["R","w"]`):        `invalid_inputs: inputs, entry 2 … "w" … W/A/S/D`,
	withInputs(`["R7","D6"]`):      "invalid_inputs: inputs, entry 1 … text form",
	withInputs(`["R",["U",3]]`):    "invalid_inputs: inputs, entry 2 … text form",
	withInputs(`["R",[["U"]]]`):    "invalid_inputs: inputs, entry 2 … an array",
	withInputs(`["upup"]`):         `invalid_inputs … "ArrowUp"`,
	withInputs(`[{"tick":1},"R"]`): "invalid_inputs … an object",
	withInputs(`"RRRUU"`):          `no_ticks … "R3U2"`,
	withInputs(`"R0"`):             "no_ticks",
	withInputs(`{}`):               "no_ticks",
	withInputs(`[]`):               "no_ticks",
}

var (
	longText = strings.Repeat("é", 1000)
	many     = "[" + strings.Repeat("1,", 144) + "1]"
)

func TestRefusalsNameTheCause(t *testing.T) {
	for document, want := range refusals {
		_, _, err := replay.Parse([]byte(document))
		if err == nil {
			t.Errorf("%.80q was read", document)
			continue
		}
		for i, words := range strings.Split(want, " … ") {
			if at := strings.Index(err.Error(), words); at < 0 || i == 0 && at > 0 {
				t.Errorf("%.80q\n got %v\nwant %s", document, err, want)
			}
		}
		checkMessage(t, err.Error())
		readBothWays(t, []byte(document))
	}
}

func TestParseTakesExactlyOneReplay(t *testing.T) {
	for document, want := range map[string]string{
		clean + "\n" + clean: "line 2, column 1: expected exactly one replay",
		"[" + clean + "]":    "found an array",
	} {
		if _, _, err := replay.Parse([]byte(document)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", document, err, want)
		}
	}
}

func TestEveryCutOfADocumentIsMalformed(t *testing.T) {
	whole := with(`"claim":{"score":4.0e0,"outcome":null,"apple_ticks":[8]},"by":"\u00e9é"`)
	for _, document := range []string{whole, gzipped(whole), gzipped(whole + "\n")} {
		for size := range len(document) {
			if got := readBothWays(t, []byte(document[:size])); got != string(replay.Malformed) {
				t.Errorf("%q reads as %s", document[:size], got)
			}
		}
	}
}
