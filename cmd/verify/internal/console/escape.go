package console

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Escape makes a file's name or a server's words safe to print. Whatever could
// move the cursor, start a line or reorder the text is written as in Go source.
func Escape(text string) string {
	return replaceUnsafe(text, func(raw string, _ rune) string {
		return strings.Trim(fmt.Sprintf("%+q", raw), `"`)
	})
}

// JSON returns v as one line that is safe to print. Package json leaves some
// control characters as they are; here they are escaped too.
func JSON(v any) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return nil, err
	}
	escaped := replaceUnsafe(strings.TrimSuffix(line.String(), "\n"), func(_ string, r rune) string {
		if high, low := utf16.EncodeRune(r); high != utf8.RuneError {
			return fmt.Sprintf(`\u%04x\u%04x`, high, low)
		}
		return fmt.Sprintf(`\u%04x`, r)
	})
	line.Reset()
	line.WriteString(escaped)
	line.WriteByte('\n')
	return line.Bytes(), nil
}

func replaceUnsafe(text string, escape func(raw string, r rune) string) string {
	var out strings.Builder
	for {
		at := strings.IndexFunc(text, isUnsafe)
		if at < 0 && out.Len() == 0 {
			return text
		}
		if at < 0 {
			return out.String() + text
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		out.WriteString(text[:at] + escape(text[at:at+size], r))
		text = text[at+size:]
	}
}

func isUnsafe(r rune) bool {
	const nonJoiner, joiner = '\u200C', '\u200D' // Persian names and emoji need them
	if r < utf8.RuneSelf {
		return r < ' ' || r > '~'
	}
	return r == utf8.RuneError || !unicode.IsGraphic(r) && r != nonJoiner && r != joiner
}
