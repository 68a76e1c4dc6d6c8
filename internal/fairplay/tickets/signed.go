package tickets

import (
	"crypto/hmac"
	"encoding/base64"
	"encoding/binary"
)

const macSize = 16

// sign writes a struct of fixed size as base64url of its fields and their HMAC.
// The HMAC also covers scope, so the text is valid only together with that.
func sign[T any](key []byte, scope string, value T) string {
	fields, _ := binary.Append(nil, binary.BigEndian, value) // it fails only on a type of no fixed size
	mac := keyedHash(key, append([]byte(scope), fields...))
	return base64.RawURLEncoding.EncodeToString(append(fields, mac[:macSize]...))
}

// open accepts only what [sign] wrote with the same key and scope.
func open[T any](key []byte, scope, text string) (value T, ok bool) {
	raw, err := base64.RawURLEncoding.DecodeString(text)
	if err == nil {
		_, err = binary.Decode(raw, binary.BigEndian, &value)
	}
	if err != nil || !hmac.Equal([]byte(sign(key, scope, value)), []byte(text)) {
		var none T
		return none, false
	}
	return value, true
}
