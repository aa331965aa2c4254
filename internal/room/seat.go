package room

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxName is the length of the longest name, in characters.
const MaxName = 40

// hashSecret returns what is kept of a seat's secret. Secrets are long and
// random, so they need neither salt nor a slow hash.
func hashSecret(secret string) []byte {
	hash := sha256.Sum256([]byte(secret))
	return hash[:]
}

func newSecret() string {
	var random [32]byte
	rand.Read(random[:])
	return base64.RawURLEncoding.EncodeToString(random[:])
}

// newID returns 80 random bits, in letters and digits that chat programs leave
// alone. Whoever knows a room's id can watch it, or take its free seat.
func newID() string { return strings.ToLower(rand.Text()[:16]) }

// newOccupant tidies a name, which is otherwise kept as it was typed.
func newOccupant(name, secret string) (Occupant, error) {
	name = strings.Map(func(r rune) rune {
		// These could reorder or hide the text round the name.
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, norm.NFC.String(name))
	name = strings.Join(strings.Fields(name), " ")
	if utf8.RuneCountInString(name) > MaxName {
		err := refusal(CodeNameTooLong, "a name may have up to %d characters", MaxName)
		err.Params = map[string]string{"limit": strconv.Itoa(MaxName)}
		return Occupant{}, err
	}
	return Occupant{Name: name, SecretHash: hashSecret(secret)}, nil
}
