package web

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// A gzip.Writer holds most of a megabyte of tables.
var gzipWriters = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	w := gzipWriters.Get().(*gzip.Writer)
	defer gzipWriters.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(content) // a Buffer never fails
	_ = w.Close()
	return packed.Bytes()
}

// acceptsGzip reads Accept-Encoding as RFC 9110 defines it: a weight of 0 refuses a coding, and "*"
// stands for those that are not named.
func acceptsGzip(r *http.Request) bool {
	wildcard := false
	for item := range strings.SplitSeq(strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ",")), ",") {
		coding, parameter, _ := strings.Cut(item, ";")
		accepted := true
		if weight, found := strings.CutPrefix(strings.TrimSpace(parameter), "q="); found {
			q, err := strconv.ParseFloat(weight, 64)
			accepted = err == nil && q > 0
		}
		switch strings.TrimSpace(coding) {
		case "gzip", "x-gzip":
			return accepted
		case "*":
			wildcard = accepted
		}
	}
	return wildcard
}

// writeBody sends plain, or what packed returns if the client accepts gzip.
func writeBody(w http.ResponseWriter, r *http.Request, status int, plain []byte, packed func() []byte) {
	body := plain
	if acceptsGzip(r) {
		body = packed()
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body)
}
