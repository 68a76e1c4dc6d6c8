// Package e2e tests the built api program from outside, with real processes,
// signals and Postgres servers. The tests run on Linux; docs/faults.md describes
// those that inject faults.
package e2e
