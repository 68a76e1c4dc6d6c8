// Package upgrade holds, in testdata, what users could have stored with each release: a database,
// replay files, a receipt and the public log. Its tests show that today's code still opens all of it whole.
//
// A release's folder is never changed. When a release adds a migration or a format, add a folder:
//
//	go test ./internal/testkit/upgrade -run Record -record NAME
package upgrade
