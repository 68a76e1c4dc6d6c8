package replay

import "bytes"

// readUsualTicks reads the array that text starts with, if it is written as the
// canonical form writes apple_ticks. That checks its syntax too, in the same pass.
// For any other text, size is 0.
func readUsualTicks(text []byte) (ticks []int, size int) {
	const longest, maxDigits = 64 << 10, 9 // more than any true claim needs
	end := bytes.IndexByte(text[:min(len(text), longest)], ']')
	if end < 0 {
		return nil, 0
	}
	text = text[:end+1]
	ticks = make([]int, 0, bytes.Count(text, []byte(","))+1)
	for start := 1; start < len(text); {
		i, tick := start, 0
		for ; isDigit(text[i]); i++ {
			tick = tick*10 + int(text[i]-'0')
		}
		if i == start || i-start > maxDigits || text[start] == '0' || text[i] != ',' && i != end {
			return nil, 0
		}
		ticks, start = append(ticks, tick), i+1
	}
	return ticks, len(text)
}
